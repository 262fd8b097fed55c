import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { joinWithText } from '../../build/examples/join.ts';
import { editorsNotes, isTable } from '../../build/examples/not-speech.ts';
import { readPositions, writePositions } from '../../build/examples/positions.ts';
import { takePositions } from '../../build/examples/take-positions.ts';
import { collectTuples } from '../../core/corpus/collect.ts';
import { Evidence } from '../../core/corpus/evidence/evidence.ts';
import { extractCorpus } from '../../core/corpus/extract/extract.ts';
import { tupleAt } from '../../core/corpus/tuples.ts';
import { conllu } from '../corpus/conllu-text.ts';
import { occurrences } from '../support/occurrences.ts';
import { scratchFolder } from '../support/scratch.ts';

const address = (file, year, text) => ({
  file,
  text,
  metadata: { document: `${year} Mayor`, year, president: 'Mayor', party: 'none' },
});
const ADDRESSES = [
  address('a.txt', '1901', 'Naïve goats eat hay and oats . [Laughter] rings Bread was baked'),
  address('b.txt', '1902', 'Prices rose ...... Thanks !Goats eat hay'),
];
const PARSE = [
  conllu(
    `Naïve/ADJ/2/amod goats>goat/NOUN/3/nsubj eat/VERB/0/root hay/NOUN/3/obj and/CCONJ/6/cc
     oats>oat/NOUN/4/conj ./PUNCT/3/punct`,
    'newdoc id = a.txt',
  ),
  conllu(
    `[/PUNCT/2/punct//SpaceAfter=No Laughter>laughter/NOUN/4/nsubj//SpaceAfter=No ]/PUNCT/2/punct
     rings>ring/VERB/0/root`,
  ),
  conllu('Bread>bread/NOUN/3/nsubj:pass was>be/AUX/3/aux:pass baked>bake/VERB/0/root/Voice=Pass'),
  conllu('Prices>price/NOUN/2/nsubj rose>rise/VERB/0/root ....../PUNCT/2/punct', 'newdoc id = b.txt'),
  conllu('Thanks/NOUN/0/root !/PUNCT/1/punct'),
  conllu('Goats>goat/NOUN/2/nsubj eat/VERB/0/root hay/NOUN/2/obj'),
].join('');

async function counted(addresses = ADDRESSES) {
  const folder = scratchFolder();
  const parse = { name: 'parse.conllu', path: join(folder, 'parse.conllu') };
  writeFileSync(parse.path, PARSE);
  await extractCorpus([parse], { language: 'en', threads: 1, evidencePath: () => join(folder, 'extracted') });
  const { positions, tuples } = await takePositions(
    addresses,
    parse,
    new Evidence(join(folder, 'extracted')),
  );
  return { positions: readPositions(writePositions(positions)), tuples };
}

test('positions and text give the sentences back, with marks, metadata and neighbours', async () => {
  const { positions, tuples } = await counted();
  expect(JSON.stringify(positions)).not.toMatch(/goat|bread/i);
  const path = join(scratchFolder(), 'joined');
  joinWithText(positions, tuples, ADDRESSES, path);
  const evidence = new Evidence(path);
  const lines = Array.from(tuples.count.keys())
    .flatMap((row) => occurrences(evidence, tupleAt(tuples, row), { offset: 0, limit: 9 }))
    .map(({ id, text, marks }) => [
      id,
      ...marks.map(({ role, start, end }) => `${role}=${text.slice(start, end)}`),
    ]);
  // Neither the laughter rings nor the table's prices rise.
  expect(lines).toEqual([
    ['1901 Mayor-3', 'obj=Bread', 'verb=baked'],
    ['1901 Mayor-1', 'subj=goats', 'verb=eat', 'obj=hay'],
    ['1902 Mayor-3', 'subj=Goats', 'verb=eat', 'obj=hay'],
    ['1901 Mayor-1', 'subj=goats', 'verb=eat', 'obj=oats'],
  ]);
  expect([...evidence.records.passive]).toEqual([1, 0, 0, 0]);
  expect([...evidence.records.verbId]).toEqual([3, 3, 2, 3]);
  expect(evidence.sections.values.get('year')).toEqual(['1901', '1902']);
  expect([...evidence.sections.words]).toEqual([7 + 1 + 3, 2 + 3]);
  expect(evidence.neighboursOf(0, 5)).toEqual({
    before: ['Naïve goats eat hay and oats .', '[Laughter] rings'],
    after: [],
  });
  expect(evidence.neighboursOf(2, 5).before).toEqual(['Prices rose ......', 'Thanks !']);
});

test('another text, a missing one and other counts are refused, and leave no file', async () => {
  const { positions, tuples } = await counted();
  const folder = scratchFolder();
  const joining = (table, addresses) => () =>
    joinWithText(positions, table, addresses, join(folder, 'joined'));
  const changed = [ADDRESSES[0], { ...ADDRESSES[1], text: ADDRESSES[1].text.replace('hay', 'rye') }];
  expect(joining(tuples, changed)).toThrow(/b\.txt .* is not the text that/);
  expect(joining(tuples, ADDRESSES.slice(1))).toThrow(/a\.txt .* is missing/);
  expect(joining(collectTuples([tupleAt(tuples, 0)]), ADDRESSES)).toThrow(/other counts/);
  expect(readdirSync(folder)).toEqual([]);
  await expect(counted(changed)).rejects.toThrow(/b\.txt departs from its text at “Goats eat rye”/);
});

test('tables and editors’ notes are told from sentences with figures and from supplied words', () => {
  expect(isTable('Year - Goats 1870 - 1,200 1880 - 1,450')).toBe(true);
  expect(isTable('Hay rose from 8 1/2 cents on May 1, 1870, to 9 1/4 in 1871-72 and 10 3/4 in 1873.')).toBe(
    false,
  );
  const text = 'We fed [the] goats—(applause)—and won applause. [p.4] [Laughter]';
  const notes = editorsNotes(text).map(({ start, end }) => text.slice(start, end));
  expect(notes).toEqual(['(applause)', '[p.4]', '[Laughter]']);
});
