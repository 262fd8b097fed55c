import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeModelFile } from '../../core/formats/model-file.ts';
import { run } from '../analysis/kitchen.ts';
import { lscModel } from '../engine/support.ts';
import { scratchFolder } from '../support/scratch.ts';
import { lookUp } from './lexicon.ts';
import { inChromium } from './support/hosts.ts';
import { button, clusterRows, drop, field } from './support/steps.ts';

async function openKitchen(context) {
  const home = scratchFolder();
  const file = join(home, 'kitchen.verbscope');
  writeFileSync(file, writeModelFile(run));
  const app = await inChromium(context, { home, file });
  await app.page.getByRole('treegrid').waitFor();
  return app;
}

const eventually = (read) => expect.poll(read, { timeout: 30_000 });

const settledSlots = (page) => page.locator('[aria-label=Preferences][aria-busy=false]');
const slotShown = (page, name) => settledSlots(page).getByRole('tab', { name, selected: true }).waitFor();

test.for([
  ['a cluster', async () => {}],
  ['a verb', (page) => lookUp(page, 'eat')],
])(
  '%s stays on the slot that was chosen last, though the one before had not come yet',
  async ([, open], context) => {
    const { page } = await openKitchen(context);
    await open(page);
    const tabs = settledSlots(page).getByRole('tab');
    const first = await settledSlots(page).getByRole('tab', { selected: true }).locator('strong').innerText();
    await tabs.evaluateAll(async (all) => {
      const shown = all.find(({ ariaSelected }) => ariaSelected === 'true');
      for (const tab of [all.find((each) => each !== shown), shown]) {
        tab.dispatchEvent(new MouseEvent('mousedown', { bubbles: true }));
        await Promise.resolve();
      }
    });
    expect(await settledSlots(page).getByRole('tab', { selected: true }).locator('strong').innerText()).toBe(
      first,
    );
  },
);

test('the keyboard leads from a cluster through its tree to its tuples, and back', async (context) => {
  const { page, problems } = await openKitchen(context);
  const press = (key) => page.keyboard.press(key);
  const row = (name) => page.getByRole('row', { name: new RegExp(`^${name} `) });
  const tuples = () => page.getByRole('listbox', { name: 'Tuples' }).locator('i').allInnerTexts();

  await page.getByRole('tab', { name: /^subj/ }).focus();
  await press('ArrowRight');
  await slotShown(page, /^obj/);
  await row('FOOD').focus();
  await page.getByRole('tooltip').getByText('gloss of FOOD').waitFor();
  await press('ArrowRight');
  await row('PASTRY').waitFor();
  await press('ArrowDown');
  await press('Enter');
  await eventually(tuples).toEqual(['eat', 'cake']);
  await press('Alt+ArrowLeft');
  await eventually(tuples).toContain('rice');
  await row('PASTRY').waitFor();

  await page.getByRole('listbox', { name: 'Clusters' }).press('End');
  await page.getByText('Cluster 0 is empty').waitFor();
  await field(page, 'Filter clusters').fill('dog');
  await eventually(() => clusterRows(page).allInnerTexts()).toEqual([
    expect.stringMatching(/^2\s+cook walk dog/),
  ]);
  expect(problems).toEqual([]);
});

test('the map is searched, zoomed, exported and left by keyboard, and Back returns to it', async (context) => {
  const app = await openKitchen(context);
  const { page } = app;
  const map = page.getByRole('application', { name: /^Map/ });
  await page.getByRole('radio', { name: 'Map' }).click();
  await eventually(() => map.locator('[data-cluster] text:first-of-type').allTextContents()).toEqual([
    'have',
    'walk',
  ]);
  await field(page, 'Light up a verb or concept').fill('walk');
  await page.getByText('Ringed: 1 cluster for “walk”, of 2.').waitFor();
  await map.press('ArrowRight');
  await map.getByRole('status').getByText('100% of the verb “walk” is here').waitFor();
  await map.press('+');
  await button(page, 'All groups').waitFor();

  const path = join(scratchFolder(), 'map.svg');
  await button(page, 'Export the map').press('Enter');
  await app.saveTo(path, () => page.getByRole('menu').getByText('Figure as SVG').press('Enter'));
  const figure = readFileSync(path, 'utf8');
  for (const text of await map.locator('tspan').allTextContents()) expect(figure).toContain(`>${text}<`);
  expect(figure).toContain('Ringed: 1 cluster');

  await map.press('Enter');
  await page.getByRole('treegrid', { name: 'Preferences of cluster 2' }).waitFor();
  await page.keyboard.press('Alt+ArrowLeft');
  await page.getByText('Ringed: 1 cluster').waitFor();
  await map.press('Escape');
  await button(page, 'All groups').waitFor({ state: 'detached' });
  expect(app.problems).toEqual([]);
});

test('a run is renamed, deleted and brought back, and the theme is remembered', async (context) => {
  const { page, problems } = await openKitchen(context);
  const choose = async (menu, item) => {
    await button(page, menu).press('Enter');
    await page.getByRole('menu').getByText(item).press('Enter');
  };

  await choose('Actions for kitchen', 'Rename…');
  await page.getByRole('menu').waitFor({ state: 'detached' });
  await page.keyboard.type('<b>mine');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await eventually(() => page.locator(':focus').getAttribute('aria-label')).toBe('Actions for <b>mine');

  await choose('Actions for <b>mine', 'Delete');
  await button(page, 'Train a model').waitFor();
  await button(page, 'Undo').click();
  await page.getByRole('treegrid', { name: 'Preferences of cluster 1' }).waitFor();

  await choose('Theme', 'Dark');
  await page.reload();
  await page.getByRole('banner').getByText('<b>mine').waitFor();
  expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
  expect(problems).toEqual([]);
});

test('a dropped LSC model in Latin-1 asks for its encoding, and takes another try', async (context) => {
  const { page, problems } = await openKitchen(context);
  const model = lscModel('k_se');
  model[model.indexOf('_')] = 0xe4;
  await drop(page, 'alt.lsc', model);
  const dialog = page.getByRole('dialog', { name: 'Choose an encoding' });
  await field(dialog, 'Encoding').selectOption('utf-16le');
  await button(dialog, 'Open').click();
  await dialog.getByRole('alert').waitFor();
  await field(dialog, 'Encoding').selectOption('latin1');
  await button(dialog, 'Open').click();
  await clusterRows(page).filter({ hasText: 'käse' }).waitFor();
  expect(await dialog.count()).toBe(0);
  expect(problems).toEqual([]);
});
