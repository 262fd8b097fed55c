import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tokensOf } from '../../../core/analysis/tokens.ts';
import { Evidence } from '../../../core/corpus/evidence/evidence.ts';
import { extractCorpus } from '../../../core/corpus/extract/extract.ts';
import { filterTuples } from '../../../core/corpus/filter.ts';
import { findRow } from '../../../core/corpus/find-rows.ts';
import { hashTuples } from '../../../core/corpus/hash.ts';
import { occurrences } from '../../support/occurrences.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { conllu, corpusFiles } from '../support.ts';

const eats = (noun, ...comments) =>
  conllu(
    `Goats>goat/NOUN/2/nsubj eat/VERB/0/root ${noun}/NOUN/2/obj up/ADP/2/compound:prt//SpaceAfter=No ./PUNCT/2/punct`,
    ...comments,
  );
const key = (noun) => ({ verb: 'eat_up', frame: 'subj:obj', heads: ['goat', noun] });
const ALL = { offset: 0, limit: 100 };

/** Extracts the corpus, and then deletes it. */
async function evidenceOf(contents, folder = scratchFolder()) {
  const path = join(folder, 'out.evidence');
  const files = corpusFiles(contents);
  const { parts } = await extractCorpus(files, { evidencePath: () => path });
  for (const file of files) rmSync(file.path);
  return { evidence: new Evidence(path), tuples: parts[0].tuples, path };
}

test('a tuple leads to its marked sentences and their sources, without the corpus', async () => {
  const { evidence, tuples } = await evidenceOf({
    'a.conllu': eats('hay', 'newdoc id = farm', 'sent_id = 7') + eats('grass') + eats('hay', 'sent_id = 7'),
    'b.conllu': eats('hay'),
  });
  const found = occurrences(evidence, key('hay'), ALL);
  expect(found.map(({ file, line, id, document }) => [file, line, id, document])).toEqual([
    ['a.conllu', 3, '7', 'farm'],
    ['a.conllu', 16, '7', 'farm'],
    ['b.conllu', 1, '', ''],
  ]);
  expect(found[0].text).toBe('Goats eat hay up.');
  expect(found[0].marks.map(({ role, start, end }) => `${role} ${found[0].text.slice(start, end)}`)).toEqual([
    'subj Goats',
    'verb eat',
    'obj hay',
    'verb up',
  ]);
  expect([evidence.tokenCount, evidence.about.documents]).toEqual([4, 2]);
  expect(['grass', 'tin'].map((noun) => occurrences(evidence, key(noun), ALL).length)).toEqual([1, 0]);
  const settings = { relevantSlots: ['subj'] };
  const pooled = filterTuples(tuples, settings).tuples;
  const { first } = tokensOf({ tuples: pooled, settings }, evidence);
  const row = findRow(pooled, key('<NONE>'));
  expect(first[row + 1] - first[row]).toBe(4);
  expect(evidence.about.hash).toBe(hashTuples(tuples));
});

test('pages run in the order of the corpus, across blocks', async () => {
  const sentences = Array.from({ length: 3000 }, (_, i) => eats(i % 3 ? 'hay' : 'grass', `sent_id = ${i}`));
  const { evidence } = await evidenceOf({ 'a.conllu': sentences.join('') });
  const ids = (page) => occurrences(evidence, key('grass'), page).map(({ id }) => id);
  expect(ids({ offset: 500, limit: 3 })).toEqual(['1500', '1503', '1506']);
  expect(ids({ offset: 999, limit: 3 })).toEqual(['2997']);
  expect(ids({ offset: 5000, limit: 3 })).toEqual([]);
});

test('a contraction is shown as it was written', async () => {
  const words = conllu(
    'Ich>ich/PRON/2/nsubj gehe>gehen/VERB/0/root zu/ADP/5/case dem/DET/5/det Arzt/NOUN/2/obl',
  );
  const { evidence } = await evidenceOf({
    'a.conllu': words.replace('3\tzu', `3-4\tzum${'\t_'.repeat(8)}\n3\tzu`),
  });
  const [{ text, marks }] = occurrences(
    evidence,
    { verb: 'gehen', frame: 'subj:pp-zu', heads: ['<PERSON>', 'Arzt'] },
    ALL,
  );
  expect([text, marks.at(-1)]).toEqual(['Ich gehe zum Arzt', { role: 'pp-zu', start: 13, end: 17 }]);
});

test('a failed extraction leaves the earlier evidence, and nothing else', async () => {
  const folder = scratchFolder();
  const { path } = await evidenceOf({ 'a.conllu': eats('hay') }, folder);
  await expect(evidenceOf({ 'a.conllu': eats('tin'), 'b.conllu': 'prose' }, folder)).rejects.toThrow(
    'b.conllu',
  );
  expect(readdirSync(folder)).toEqual(['out.evidence']);
  expect(occurrences(new Evidence(path), key('hay'), ALL)).toHaveLength(1);
});

test('a truncated or foreign file is refused', async () => {
  const { path } = await evidenceOf({ 'a.conllu': eats('hay') });
  writeFileSync(path, readFileSync(path).subarray(0, 300));
  expect(() => new Evidence(path)).toThrow('truncated');
  writeFileSync(path, eats('hay'));
  expect(() => new Evidence(path)).toThrow('not an evidence file');
});
