import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PLANTED } from '../analysis/readings/planted.ts';
import { scratchFolder } from '../support/scratch.ts';
import { eventually, lookUp, options } from './lexicon.ts';
import { inChromium } from './support/hosts.ts';
import { button, chooseData, clusterRows, exportRun, field, showView, train } from './support/steps.ts';

const entryOf = async (page) =>
  (await options(page, 'Readings').allInnerTexts()).slice(1).map((text) => text.replace(/\s+/g, ' '));

const EDITED = [
  /^1 shoot PERSON fire FIREARM.* 43%/i,
  /^2 .*fire human.* 36%/i,
  /^3 launch .*fire cannon.* 17%/i,
  /^other uses 4.8%/,
].map((line) => expect.stringMatching(line));

test('an entry is drafted, edited and exported; its edits outlast a restart and reach another library', async (context) => {
  const home = scratchFolder();
  const app = await inChromium(context, { home });
  const { page } = app;
  const path = (name) => join(home, name);
  const reading = (text) => options(page, 'Readings').filter({ hasText: text });
  const name = page.getByRole('textbox', { name: /^Name of the reading/ });
  async function choose(menu, item) {
    await button(page, menu).click();
    await page.getByRole('menuitem', { name: item }).click();
    await page.getByRole('menu').waitFor({ state: 'detached' });
  }
  writeFileSync(path('planted.conllu'), PLANTED);
  await chooseData(page, path('planted.conllu'));
  await train(page, { Clusters: 4, Iterations: 5 });
  await page.getByRole('button', { name: /^planted.*4 clusters/ }).click();
  await showView(page, 'Clusters');
  await clusterRows(page).first().waitFor();

  await lookUp(page, 'fire');
  await reading(/fire human/).click();
  await options(page, 'Lines').filter({ hasText: 'editor' }).first().waitFor();
  await choose('Merge into', /fire (weapon|gun)/);
  await eventually(() => entryOf(page)).toEqual(
    ['95%', 'other uses'].map((text) => expect.stringContaining(text)),
  );
  await button(page, 'Undo the last edit of the entry of fire').click();
  await eventually(async () => (await entryOf(page)).length).toBe(3);

  await reading(/fire (weapon|gun)/).click();
  await page
    .getByRole('toolbar', { name: 'Nouns' })
    .getByRole('button', { name: /^cannon/ })
    .click();
  await eventually(() => options(page, 'Lines').count()).toBe(6);
  await choose('Move chosen to', 'A new reading');
  await page.getByRole('heading', { name: /fire cannon/ }).waitFor();
  await name.fill('launch');

  await reading(/fire human/).click();
  await options(page, 'Lines').filter({ hasText: 'clerk' }).first().click();
  await choose('Move line to', /launch/);
  await reading(/launch/).click();
  await eventually(() => options(page, 'Lines').count()).toBe(7);
  await options(page, 'Lines').filter({ hasText: 'clerk' }).click();
  await button(page, 'Example').click();
  await page.getByRole('region', { name: 'Examples' }).getByText('clerk').waitFor();

  await reading(/fire (weapon|gun)/).click();
  await button(page, 'Reword the pattern').click();
  await field(page, 'Pattern').fill('PERSON fire FIREARM');
  await page.keyboard.press('Enter');
  await page.locator('[aria-label="Reword the pattern"]:focus').waitFor();
  await name.fill('shoot');
  await page.keyboard.press('Enter');
  await eventually(() => entryOf(page)).toEqual(EDITED);

  await reading(/fire human/).click();
  await button(page, 'Hide this reading from the entry').click();
  await reading(/hidden/).waitFor();
  await app.saveTo(path('fire.tsv'), () => choose('Export the entry of fire', 'Table as TSV'));
  const table = readFileSync(path('fire.tsv'), 'utf8');
  expect(table).toMatch(/\tshoot\t\tPERSON fire FIREARM\t/);
  expect(table).toMatch(/^fire\t2\t\d\tlaunch\t.*will fire clerk/m);
  expect(table).not.toContain('editor');
  await button(page, 'Undo the last edit of the entry of fire').click();
  await eventually(() => entryOf(page)).toEqual(EDITED);
  await showView(page, 'Clusters');
  await exportRun(app, 'model', path('planted.verbscope'));
  expect(app.problems).toEqual([]);
  await page.close();
  await app.server.stop();

  for (const where of [{ home }, { home: scratchFolder(), file: path('planted.verbscope') }]) {
    const again = await inChromium(context, where);
    await again.page.getByRole('button', { name: /^planted.*4 clusters/ }).click();
    await again.page.getByRole('combobox', { name: 'Search' }).fill('launch');
    await options(again.page, 'Matches').filter({ hasText: 'of fire' }).click();
    await eventually(() => entryOf(again.page)).toEqual(EDITED);
    expect(await again.page.getByRole('textbox', { name: /^Name of the reading/ }).inputValue()).toBe(
      'launch',
    );
    if (where.home === home)
      await again.page.getByRole('region', { name: 'Examples' }).getByText('clerk').waitFor();
    expect(again.problems).toEqual([]);
  }
});
