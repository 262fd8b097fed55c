import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { clause } from '../analysis/concordance/support.ts';
import { conllu } from '../corpus/support.ts';
import { workplace } from '../support/command-line.ts';
import { scratchFolder } from '../support/scratch.ts';
import { inChromium } from './support/hosts.ts';
import { button, field, showView } from './support/steps.ts';

const FOODS = ['rice', 'cake', 'pie'];
const CORPUS = Array.from({ length: 600 }, (_, i) => [
  conllu(`Day/NOUN/0/root ${i}/NUM/1/nummod`, `newdoc id = diary${i}`, `meta::year = ${2000 - i}`),
  clause(`The s:child v:eats o:${FOODS[i % 3]} at ${i === 400 ? '<dawn' : 'noon'} .`),
]).flat();
const eventually = (read) => expect.poll(read, { timeout: 30_000 });

test('lines are sorted, filtered, sampled, opened and exported, and a reload and Back return to them', async (context) => {
  const { succeed, path } = workplace({ 'diary.conllu': CORPUS.join('') });
  succeed('extract diary.conllu -o t');
  succeed('train t --method lsc --clusters 1 --iterations 1 -o m');
  const app = await inChromium(context, { home: scratchFolder(), file: path('m') });
  const { page } = app;
  const region = page.getByRole('region', { name: 'Concordance', exact: true });
  const lines = region.getByRole('listbox', { name: 'Lines' }).getByRole('option');
  const opened = region.getByRole('complementary', { name: 'Opened line' });
  const firstLine = () => lines.first().textContent();
  await page.getByRole('listbox', { name: 'Clusters' }).getByRole('option').first().click();
  await button(page, 'Concordance').click();
  await eventually(() => region.innerText()).toContain('600 lines from 600 documents');
  expect([await firstLine(), (await lines.count()) < 50]).toEqual([
    'diary0The child eats rice at noon.',
    true,
  ]);

  await field(region, 'Sort').selectOption('words to the right');
  await eventually(firstLine).toBe('diary400The child eats cake at <dawn.');
  await field(region, 'Sort').selectOption('metadata: year');
  await eventually(firstLine).toBe('1401The child eats pie at noon.');

  await lines.first().click();
  await page.keyboard.press('End');
  await eventually(() => opened.innerText()).toMatch(
    /^Day 0 The child eats rice[^]*diary.conllu[^]*year 2000/,
  );
  await page.keyboard.press('Escape');
  await opened.waitFor({ state: 'detached' });

  await region.getByRole('searchbox', { name: 'Filter lines' }).fill('!cake');
  await field(region, 'Sample').selectOption('25');
  await eventually(() => region.innerText()).toContain('Sample of 25, seed 1 · 400 of 600 lines');
  const drawn = await firstLine();
  await showView(page, 'Evaluate');
  await page.getByRole('button', { name: /^Back/ }).click();
  await page.reload();
  await eventually(firstLine).toBe(drawn);

  await button(region, 'Export the lines').click();
  const item = page.getByRole('menuitem', { name: 'Table as TSV, quoting 25 lines of the corpus' });
  await app.saveTo(path('lines.tsv'), () => item.click());
  const [header, ...rows] = readFileSync(path('lines.tsv'), 'utf8')
    .trimEnd()
    .split('\n')
    .map((row) => row.split('\t'));
  const [year, right] = ['year', 'right'].map((name) => rows[0][header.indexOf(name)]);
  expect([rows.length, `${year}The child eats ${right}`]).toEqual([25, drawn]);
  expect(rows.join()).not.toMatch(/cake|Day/);

  await page.getByRole('listbox', { name: 'Tuples' }).getByRole('option').filter({ hasText: 'pie' }).click();
  await eventually(() => region.innerText()).toContain('seed 1 · 200 lines');
  expect(app.problems).toEqual([]);
});
