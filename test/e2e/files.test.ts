import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FARM } from '../corpus/farm.ts';
import { KITCHEN_HIERARCHY } from '../support/command-line.ts';
import { scratchFolder } from '../support/scratch.ts';
import { workbook } from '../support/workbook.ts';
import { inChromium } from './support/hosts.ts';
import { drop, field, pick, showView } from './support/steps.ts';

test('the window says how a table and a folder were read, and imports a dropped wordnet', async (context) => {
  const { page, problems } = await inChromium(context, { home: scratchFolder() });
  const shown = (locator) => expect.poll(() => locator.innerText(), { timeout: 60_000 });
  const data = page.getByRole('region', { name: 'Training data' });
  await showView(page, 'Train');

  const folder = join(scratchFolder(), 'farm');
  mkdirSync(folder);
  const files = { 'a.conllu': FARM, 'b.txt': FARM, 'c.pdf': '%PDF-1.4', 'd.wav': 'RIFF\0' };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  await pick(page, 'Choose a folder…', folder);
  await shown(data).toMatch(/3 files passed over[^]*b.txt\s+it is a copy of farm\/a.conllu[^]*it is a PDF/);

  const rows = [
    [null, 'Verb', 'Object', 'Subject', 'Rating', 'Frequency'],
    [0, 'eat', 'bread', 'girl', 5, 40],
    [1, 'drink', 'tea', 'boy', 3, 30],
  ];
  await drop(page, 'counts.xlsx', workbook({ Data: rows }));
  await shown(data).toMatch(/Object\s+head of obj[^]*Rating\s+passed over[^]*No tuple is pinned/);

  await drop(page, 'kitchen', Buffer.from(KITCHEN_HIERARCHY));
  await shown(field(page, 'Wordnet').locator('option:checked')).toBe('kitchen');
  await shown(data).toContain('counts.xlsx');

  await drop(page, 'old.txt', Buffer.from('2\tsow\tobj\tblé\n', 'latin1'));
  await field(page, 'Encoding').selectOption('latin1');
  await shown(data).toContain('1 line read');
  expect(problems).toEqual([]);
});
