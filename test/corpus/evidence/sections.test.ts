import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Evidence } from '../../../core/corpus/evidence/evidence.ts';
import { parseCondition } from '../../../core/corpus/subcorpus.ts';
import { format1Evidence } from '../../support/library-fixture.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { toyHierarchy } from '../../support/toy-run.ts';
import { FARM } from '../farm.ts';
import { conllu } from '../support.ts';
import { evidenceOf, tokensInOrder } from './support.ts';

const eats = (noun, ...comments) =>
  conllu(`Goats>goat/NOUN/2/nsubj eat/VERB/0/root ${noun}/NOUN/2/obj`, ...comments);
const verbless = (word, ...comments) => conllu(`${word}/INTJ/0/root`, ...comments);
const neighbours = (evidence) => tokensInOrder(evidence).map((token) => evidence.neighboursOf(token, 2));

test('a section is the sentences of a document that have the same metadata, with all their words', async () => {
  const { evidence } = await evidenceOf({
    'a.conllu':
      eats('hay', 'newdoc id = talk', 'meta::year = 1990', 'sent_id = talk-1', 'who = Ann') +
      verbless('Oh', 'sent_id = talk-2', 'who = Bob') +
      eats('grass', 'sent_id = talk-3', 'who = Ann') +
      eats('tin', 'newdoc id = talk', 'sent_id = other'),
    'b.conllu': verbless('Yes'),
  });
  const { document, words, values } = evidence.sections;
  expect([[...document], [...words]]).toEqual([
    [0, 0, 1, 2],
    [6, 1, 3, 1],
  ]);
  expect(Object.fromEntries(values)).toEqual({
    file: ['a.conllu', 'a.conllu', 'a.conllu', 'b.conllu'],
    document: ['talk', 'talk', 'talk', ''],
    year: ['1990', '1990', '', ''],
    who: ['Ann', 'Bob', '', ''],
  });
  const tokens = tokensInOrder(evidence);
  expect(tokens.map((token) => evidence.records.section[token])).toEqual([0, 0, 2]);
  expect(evidence.sentencesOf(tokens).map(({ id }) => id)).toEqual(['talk-1', 'talk-3', 'other']);
});

test('a key that differs for nearly each sentence makes no sections, and one that differs by document does', async () => {
  const timed = (from) =>
    Array.from({ length: 200 }, (_, i) => eats('hay', `time = ${from + i}`, `who = ${i % 2}`)).join('');
  const authors = Array.from({ length: 400 }, (_, i) => eats('hay', `newdoc id = d${i}`, `author = a${i}`));
  // It shows only in the second file.
  const { evidence } = await evidenceOf({
    'a.conllu': timed(0),
    'b.conllu': timed(200),
    'c.conllu': authors.join(''),
  });
  const { words, values } = evidence.sections;
  expect([evidence.sentenceKeys, [...values.keys()]]).toEqual([
    ['time'],
    ['file', 'document', 'who', 'author'],
  ]);
  expect([...words]).toEqual([300, 300, 300, 300, ...Array(400).fill(3)]);
  const tokens = tokensInOrder(evidence);
  expect([7, 399, 400].map((at) => evidence.ownMetadataOf(tokens[at]))).toEqual([
    [['time', '7']],
    [['time', '399']],
    [],
  ]);
  expect(values.get('who')![evidence.records.section[tokens[7]]]).toBe('1');
});

test('a token knows its verb’s ID and voice, and its text survives any script', async () => {
  const { evidence } = await evidenceOf({
    'a.conllu':
      conllu('𐐀größe/NOUN/3/nsubj:pass was>be/AUX/3/aux:pass eaten>eat/VERB/0/root', 'sent_id = ü𐐀') +
      eats('hay'),
  });
  const tokens = tokensInOrder(evidence);
  const { verbId, passive } = evidence.records;
  expect(tokens.map((token) => [verbId[token], passive[token]])).toEqual([
    [3, 1],
    [2, 0],
  ]);
  const [{ id, text, clauses }] = evidence.sentencesOf(tokens);
  expect([id, text, text.slice(clauses[0][1], clauses[0][2])]).toEqual(['ü𐐀', '𐐀größe was eaten', 'eaten']);
});

test('neighbours are the true ones: verbless too, and none beyond a document’s end or a faulty sentence', async () => {
  const { evidence } = await evidenceOf({
    'a.conllu':
      verbless('One', 'newdoc') +
      verbless('Two') +
      verbless('Three') +
      eats('hay') +
      verbless('Four') +
      eats('grass', 'newdoc') +
      conllu('lost/VERB/9/root') +
      verbless('Five'),
  });
  expect(neighbours(evidence)).toEqual([
    { before: ['Two', 'Three'], after: ['Four'] },
    { before: [], after: [] },
  ]);
});

test('neighbours reach across batches, unless a whole batch between them was left out', async () => {
  const padding = `text = ${'x'.repeat(20_000)}`;
  const many = (noun, consent) => eats(noun, padding, `consent = ${consent}`).repeat(130);
  const { evidence } = await evidenceOf(
    { 'a.conllu': many('hay', 'yes') + many('tin', 'no') + many('grass', 'yes') },
    { where: [parseCondition('consent=yes')] },
  );
  const ends = neighbours(evidence).flatMap(({ after }, at) => (after.length === 0 ? [at] : []));
  expect(ends).toEqual([129, 259]);
});

test('nothing of a sentence that a condition or a split leaves out is in the file', async () => {
  const corpus = {
    'a.conllu':
      eats('hay', 'consent = yes') +
      verbless('HUSH', 'sent_id = HUSH', 'consent = no', 'who = HUSH') +
      eats('HUSH', 'consent = no') +
      eats('grass', 'consent = yes'),
  };
  for (const options of [{ where: [parseCondition('consent=yes')] }, { splitBy: 'consent' }]) {
    const { evidence, path } = await evidenceOf(corpus, options, 'splitBy' in options ? 'yes' : '');
    expect(readFileSync(path, 'latin1')).toMatch(/Goats eat grass/);
    expect(readFileSync(path, 'latin1')).not.toMatch(/HUSH/i);
    expect([...evidence.sections.values.keys(), ...evidence.sections.words]).toEqual([
      'file',
      'document',
      'consent',
      6,
    ]);
    expect(neighbours(evidence)).toEqual(Array(2).fill({ before: [], after: [] }));
  }
});

test('a file of 0.2.0 has the same sentences, documents and keys, and nothing else', async () => {
  const path = join(scratchFolder(), 'evidence');
  writeFileSync(path, format1Evidence());
  const [old, { evidence }] = [
    new Evidence(path),
    await evidenceOf({ 'farm.conllu': FARM }, { hierarchy: toyHierarchy(['ice_cream']) }),
  ];
  const tokens = tokensInOrder(evidence);
  expect([old.isFormat1, evidence.isFormat1]).toEqual([true, false]);
  expect(old.sentencesOf(tokens)).toEqual(evidence.sentencesOf(tokens));
  const keys = evidence.keysOf(tokens);
  expect([old.keysOf(tokens), new Set(keys).size]).toEqual([keys, 28]);
  expect([...old.findTokens([keys[5], '4.9.0.gone'], tokens)]).toEqual([[keys[5], tokens[5]]]);
  expect([...old.sections.values]).toEqual([...evidence.sections.values].slice(0, 2));
  expect([...old.sections.words]).toEqual(Array(12).fill(0));
  expect(old.neighboursOf(tokens[1], 2)).toEqual({ before: [], after: [] });
});

test('a token keeps its key in another subcorpus, and loses it when its sentence changes', async () => {
  const corpus = (noun) => ({ 'a.conllu': eats('hay', 'who = Ann') + eats(noun, 'who = Bob') });
  const lastKey = ({ evidence }) => evidence.keysOf(tokensInOrder(evidence)).at(-1);
  const key = lastKey(await evidenceOf(corpus('tin')));
  expect(lastKey(await evidenceOf(corpus('tin'), { where: [parseCondition('who=Bob')] }))).toBe(key);
  expect(lastKey(await evidenceOf(corpus('ivy')))).not.toBe(key);
});
