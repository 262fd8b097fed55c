import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lscModel } from '../engine/support.ts';
import { scratchFolder } from '../support/scratch.ts';
import { eventually, lookUp, ODD_VERBS, options, trainLexicon } from './lexicon.ts';
import { inChromium, inElectron } from './support/hosts.ts';
import { button, clusterRows } from './support/steps.ts';

const heading = (page) => page.getByRole('heading', { level: 1 }).innerText();
const sentences = (page) => page.getByRole('listbox', { name: 'Lines' });

async function exported(app, path, action) {
  await app.saveTo(path, action);
  return readFileSync(path, 'utf8');
}

const byMenu = (page, name, item) => async () => {
  await button(page, name).click();
  await page.getByRole('menuitem', { name: item }).click();
};

test('by mouse, a verb becomes an entry: readings, sentences, names and an export', async (context) => {
  const home = scratchFolder();
  const app = await inElectron(context, { home });
  const { page } = app;
  await trainLexicon(page, home);

  await page.getByRole('combobox', { name: 'Search' }).fill('carr');
  await options(page, 'Matches')
    .filter({ hasText: /^verb carry/ })
    .click();
  const readings = options(page, 'Readings');
  await eventually(() => readings.count()).toBe(3);
  expect(await readings.filter({ hasText: 'suitcase' }).innerText()).toMatch(
    /^\d\s+\D+carry container\s+50%/,
  );

  await readings.filter({ hasText: 'malaria' }).click();
  await page
    .getByRole('region', { name: 'Reading' })
    .getByRole('button', { name: /^cholera/ })
    .click();
  await eventually(() => page.getByRole('region', { name: 'Concordance' }).innerText()).toContain('12 lines');
  await sentences(page).getByText('The flea will carry the cholera').first().waitFor();
  await page.getByRole('textbox', { name: /^Name of the reading/ }).fill('be a vector of');
  await readings.filter({ hasText: 'suitcase' }).click();
  await readings.filter({ hasText: 'be a vector of' }).waitFor();

  const table = await exported(
    app,
    join(home, 'carry.tsv'),
    byMenu(page, 'Export the entry of carry', 'Table as TSV'),
  );
  expect(table.split('\n')[0].split('\t').join(' ')).toBe(
    'verb reading cluster name note pattern share tokens frame slot fillers nouns examples left-out',
  );
  expect(table).toMatch(/^carry\t\d\t\d+\tbe a vector of\t\t.*carry [A-Z_ ]+\t0\.[45].*\tobj\t.*malaria/m);

  await page
    .getByRole('region', { name: 'Reading' })
    .getByRole('button', { name: /^\d+ ·/ })
    .first()
    .click();
  await options(page, 'Verbs').getByText('lift').click();
  await eventually(() => heading(page)).toBe('lift');
  await button(page, 'Back').click();
  await button(page, 'Back').click();
  await eventually(() => heading(page)).toBe('carry');
  expect(await readings.and(page.getByRole('option', { selected: true })).innerText()).toContain('suitcase');
  expect(app.problems).toEqual([]);
});

test('by keyboard alone, the same; and odd verbs and names stay text', async (context) => {
  const home = scratchFolder();
  const app = await inChromium(context, { home });
  const { page } = app;
  const press = (key) => page.keyboard.press(key);
  async function tabTo(target, key = 'Tab') {
    await target.waitFor();
    for (
      let presses = 0;
      !(await target.evaluate((element) => element === document.activeElement));
      presses++
    ) {
      expect(presses).toBeLessThan(60);
      await press(key);
    }
  }
  await trainLexicon(page, home);

  await lookUp(page, 'carry');
  await tabTo(page.getByRole('listbox', { name: 'Readings' }));
  await press('ArrowDown');
  await press('Enter');
  await sentences(page)
    .getByText(/will carry the/)
    .first()
    .waitFor();
  const name = ODD_VERBS.join(' ');
  await tabTo(page.getByRole('textbox', { name: /^Name of the reading/ }));
  await page.keyboard.type(name);
  await press('Enter');
  await options(page, 'Readings').filter({ hasText: name }).waitFor();
  await tabTo(button(page, 'Export the entry of carry'), 'Shift+Tab');
  await press('Enter');
  await page.getByRole('menuitem', { name: 'Figure as SVG' }).waitFor();
  const figure = await exported(app, join(home, 'carry.svg'), () => press('Enter'));
  await page.locator('[aria-label="Export the entry of carry"]:focus').waitFor();
  expect(figure).toContain('&lt;script&gt; =sum(a1) a50%_&amp;# __proto__');

  for (const verb of ODD_VERBS) {
    await lookUp(page, verb);
    await eventually(() => heading(page)).toBe(verb);
    await options(page, 'Readings').filter({ hasText: 'soup' }).first().waitFor();
  }
  await press('Alt+ArrowLeft');
  await eventually(() => heading(page)).toBe(ODD_VERBS.at(-2));
  await lookUp(page, '<script> =sum');
  await page.getByRole('region', { name: 'Reading' }).getByRole('heading', { name: /carry/ }).waitFor();

  await lookUp(page, 'eat stone');
  await tabTo(page.getByRole('textbox', { name: 'Tuples, one on each line' }));
  await press('End');
  await page.keyboard.type('\neat braed\n=sum(a1) bread\neat <script>');
  await page.getByText('2 tuples scored, 2 not scorable').waitFor();
  await eventually(() => options(page, 'Ranked as [subj]:obj').allInnerTexts()).toEqual([
    expect.stringMatching(/^1\s+=sum\(a1\) obj bread/),
    expect.stringMatching(/^2\s+eat obj stone/),
  ]);
  const scores = await exported(
    app,
    join(home, 'scores.tsv'),
    byMenu(page, 'Export the scores', 'Table as TSV'),
  );
  expect(scores).toMatch(
    /^eat braed\t\tnot scorable: this run does not know “braed”\t+\n"'=sum\(a1\) bread"/m,
  );

  await page.locator('[aria-label="Export the scores"]:focus').waitFor();
  expect(app.problems).toEqual([]);
});

test('a model without a hierarchy or tuples has its pages too', async (context) => {
  const home = scratchFolder();
  const file = join(home, 'lsc-model');
  writeFileSync(file, lscModel());
  const { page, problems } = await inChromium(context, { home, file });
  await clusterRows(page).first().waitFor();
  await lookUp(page, 'eat');
  await options(page, 'Readings').filter({ hasText: 'eat bread' }).click();
  await page.getByRole('treegrid').getByText('bread').click();
  await button(page, 'Open bread').click();
  await options(page, 'Verbs that select it').filter({ hasText: 'eat' }).waitFor();
  expect(problems).toEqual([]);
});
