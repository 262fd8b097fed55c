import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { essayId, essays } from '../analysis/contrast/essays.ts';
import { workplace } from '../support/command-line.ts';
import { inChromium } from './support/hosts.ts';
import { button, field, pick, showView } from './support/steps.ts';

const eventually = (read) => expect.poll(read, { timeout: 15_000 });

test('a difference: two genres, the years and a spreadsheet’s key, how sure each is, and the sentences', async (context) => {
  const school = (at) => `${essayId(at)},${at < 3 ? 'Hill' : 'Vale'}\n`;
  const work = workplace({
    'essays.conllu': essays(),
    'schools.csv': `essay,school\n${Array.from({ length: 60 }, (_, at) => school(at)).join('')}lost,Hill\n`,
  });
  work.succeed('extract essays.conllu -o essays.tuples');
  work.succeed('train essays.tuples --clusters 3 --iterations 3 -o essays');
  const app = await inChromium(context, { home: work.path('home'), file: work.path('essays') });
  const { page, problems } = app;
  const rows = page.getByRole('listbox', { name: 'Differences' }).getByRole('option');
  const lines = page.getByRole('listbox', { name: 'Lines' }).getByRole('option');
  const lineCount = async () => Number(await lines.first().getAttribute('aria-setsize'));
  async function saved(name, action) {
    await app.saveTo(work.path(name), action);
    return readFileSync(work.path(name), 'utf8');
  }
  async function exported(name, item) {
    await button(page, 'Export the differences').press('Enter');
    return saved(name, () => page.getByRole('menuitem', { name: item }).press('Enter'));
  }

  await page.getByRole('tablist', { name: 'Views' }).waitFor();
  await showView(page, 'Compare');
  await eventually(() => rows.first().innerText()).toMatch(/^buy obj drink.*q [<=] \.0/is);
  await eventually(() => lines.first().innerText()).toMatch(/buy.*(beer|wine|milk|cider|lemonade)/s);
  const [heads, first] = (await exported('rows.tsv', 'Table as TSV'))
    .split('\n')
    .map((line) => line.split('\t'));
  const cell = (name) => first[heads.indexOf(name)];
  expect([cell('item'), cell('verdict')]).toEqual(['buy obj DRINK', 'finding']);
  expect(Number(cell('count A')) + Number(cell('count B'))).toBe(await lineCount());
  await page.getByRole('radio', { name: /genre=news/ }).click();
  await page.getByText('No lines').waitFor();
  expect(await exported('rows.svg', 'Figure as SVG')).toContain('buy obj DRINK');
  expect(await saved('methods.txt', () => button(page, 'Save a paragraph on methods').click())).toMatch(
    /permutation test whose unit was the document.*false discovery rate was controlled at 5%/,
  );

  await field(page, 'By').selectOption('year');
  await field(page, 'Show').selectOption('verb');
  await eventually(() => rows.first().innerText()).toMatch(/^eat\s+verb/);
  await field(page, 'Bins').selectOption('20');
  const point = page.getByRole('button', { name: /^1920–1939: / });
  await point.click();
  await eventually(lineCount).toBe(Number((await point.getAttribute('aria-label')).match(/(\d+) of/)[1]));

  await button(page, 'Add metadata…').click();
  await pick(page, 'Choose a spreadsheet…', work.path('schools.csv'));
  await page.getByText('Added school to 60 of 60 documents.').waitFor();
  await page.getByText('it names nothing in the corpus').waitFor();
  await button(page, 'Close').click();
  await field(page, 'By').selectOption('school');
  await page.getByText('Nothing can be tested.').waitFor();
  expect(await page.locator('[data-real=true]').count()).toBe(0);

  await button(page, 'Conditions of B…').click();
  await field(page, 'Key').selectOption('role');
  await field(page, 'guest').click();
  await button(page, 'Use these').click();
  await page.getByRole('radio', { name: /^B: school=Hill and role/ }).waitFor();

  await field(page, 'Show').selectOption('cluster');
  await button(page, 'Open the cluster').click();
  await field(page, 'Spread over').selectOption('genre');
  await page.getByRole('button', { name: /^blog: / }).click();
  await page.getByRole('dialog').getByRole('listbox', { name: 'Lines' }).waitFor();
  await page.keyboard.press('Escape');

  await showView(page, 'Compare');
  await field(page, 'Show').selectOption('verb');
  await button(page, 'Open the verb').click();
  await page.getByRole('group', { name: 'Spread over genre' }).waitFor();
  expect(problems).toEqual([]);
}, 120_000);
