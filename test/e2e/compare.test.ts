import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';
import { inChromium } from './support/hosts.ts';
import { button, chooseData, clusterRows, field, queue, showView, train } from './support/steps.ts';

const FOOD = ['bread', 'cake', 'pasta', 'cheese', 'biscuit'];
const DRINKS = ['beer', 'wine', 'milk', 'cider', 'lemonade'];
const VEHICLES = ['car', 'truck', 'van', 'taxi', 'jeep'];

const corpus = (swallowed) =>
  Object.entries({
    eat: FOOD,
    bake: FOOD,
    drink: DRINKS,
    pour: DRINKS,
    drive: VEHICLES,
    '<b>park': VEHICLES,
    swallow: swallowed,
  })
    .flatMap(([verb, nouns]) => nouns.map((noun, at) => `${10 + at}\t${verb}\tsubj:obj\twoman\t${noun}\n`))
    .join('');

const eventually = (read) => expect.poll(read, { timeout: 60_000 });

test('seeds and two corpora: what recurs, what differs, and whether seeds differ as much', async (context) => {
  const home = scratchFolder();
  const app = await inChromium(context, { home });
  const { page, problems } = app;
  const tab = (name) => page.getByRole('radio', { name }).press('Space');
  const options = (name) => page.getByRole('listbox', { name }).getByRole('option');
  const runs = page.getByRole('navigation', { name: 'Runs' });
  const settings = { Clusters: 6, Iterations: 20 };

  /** The saved figure has each word and number of a row on the screen, and the caveat. */
  async function expectFigureOf(name, row, caveat) {
    const [path, shown] = [join(home, `${name}.svg`), await row.innerText()];
    await button(page, `Export ${name}`).press('Enter');
    await app.saveTo(path, () => page.getByRole('menuitem', { name: 'Figure as SVG' }).press('Enter'));
    const text = readFileSync(path, 'utf8')
      .replace(/<[^>]*>/g, ' ')
      .replace(/\s+/g, ' ')
      .toLowerCase();
    expect(
      shown
        .toLowerCase()
        .match(/[\w.]{2,}/g)
        .filter((word) => !text.includes(word)),
    ).toEqual([]);
    expect(text).toContain(caveat.toLowerCase());
  }

  writeFileSync(join(home, 'solid.txt'), corpus(FOOD));
  await chooseData(page, join(home, 'solid.txt'));
  await field(page, 'Number of seeds').fill('2');
  await button(page, 'Train 2 runs').waitFor();
  await train(page, settings);
  await runs.getByText(/^2 seeds/).waitFor();

  writeFileSync(join(home, 'liquid.txt'), corpus(DRINKS));
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Open a file').click(),
  ]);
  await chooser.setFiles(join(home, 'liquid.txt'));
  await page.getByRole('region', { name: 'Training data' }).getByText('liquid.txt').first().waitFor();
  await page.getByText(/Needs about .* of memory/).waitFor();
  await train(page, { ...settings, 'Number of seeds': 1 });
  await eventually(() => button(queue(page), 'Open').count()).toBe(3);

  await button(runs, 'solid deep 6 seed 1').click();
  await field(page, 'Sort').selectOption('recurrence');
  await eventually(() => clusterRows(page).first().innerText()).toContain('2/2 seeds');
  await showView(page, 'Compare');
  await eventually(() => page.getByRole('list', { name: 'Settings that differ' }).innerText()).toMatch(
    /seed 1 against 2/,
  );
  await page.getByRole('listbox', { name: 'Matched clusters' }).press('ArrowDown');
  await page.getByText(/A: .* 2 seeds\. B: .* 2 seeds/).waitFor();
  expect(await page.locator('[data-real=true]').count()).toBe(0);
  await button(page, 'Export matched clusters').press('Enter');
  await app.saveTo(join(home, 'pairs.svg'), () =>
    page.getByRole('menuitem', { name: 'Figure as SVG' }).press('Enter'),
  );
  expect(readFileSync(join(home, 'pairs.svg'), 'utf8')).toContain('B: solid deep 6 seed 2');

  await tab('Recurrence');
  await eventually(() => options('Clusters and their matches').first().innerText()).toContain('2 of 2');
  expect(await page.getByText('The runs differ in seed.').count()).toBe(1);

  await expectFigureOf(
    'recurrence',
    options('Clusters and their matches').first(),
    'The runs differ in seed.',
  );

  await button(runs, 'Actions for liquid deep 6').press('Enter');
  await page.getByRole('menuitem', { name: 'Train more seeds…' }).press('Enter');
  await field(page, 'More seeds').fill('1');
  await page.keyboard.press('Enter');
  await eventually(() => runs.getByText(/^2 seeds/).count()).toBe(2);
  await button(page, 'Choose runs…').click();
  await page.getByRole('checkbox', { name: 'liquid deep 6', exact: true }).click();
  await button(page, 'Align').click();
  for (const name of ['solid deep 6 seed 2', 'solid deep 6 seed 1']) {
    await button(runs, name).click();
    await page.getByText(`Cluster of ${name}`).waitFor();
    await page.getByText(/recur in all 3 runs/).waitFor();
  }

  await tab('What differs most');
  await field(page, 'B').selectOption({ label: 'liquid deep 6' });
  await page
    .getByText(/No documents are known for A and B, so nothing can be tested/)
    .first()
    .waitFor();
  await eventually(() => options('Largest differences').first().innerText()).toMatch(/^swallow obj/);
  expect(await page.locator('[data-real=true], [role=option] [data-pale=true]').count()).toBe(0);
  await expectFigureOf('what differs most', options('Largest differences').first(), 'nothing can be tested');

  await page.getByRole('row', { selected: true }).first().press('Enter');
  await page.getByRole('button', { name: 'Show the tuples of the whole slot' }).click();
  await eventually(() => options('Tuples of A').first().innerText()).toMatch(/swallow.*biscuit/s);
  await eventually(() => options('Tuples of B').first().innerText()).toMatch(/swallow.*lemonade/s);

  await tab('Two slots');
  await field(page, 'Verb').first().fill('<b>park');
  await page.getByRole('heading', { name: /<b>park · obj/ }).waitFor();
  expect(problems).toEqual([]);
}, 240_000);
