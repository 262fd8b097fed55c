import { expect, test } from 'vitest';
import { findCorpusFiles } from '../../core/corpus/conllu/files.ts';
import { coverageOf } from '../../core/corpus/coverage.ts';
import { extractCorpus } from '../../core/corpus/extract/extract.ts';
import { readHierarchy } from '../../core/hierarchy/read.ts';
import { NON_NOMINAL_SLOTS } from '../../core/training/settings.ts';
import { outsideData } from '../support/needs.ts';

const extract = (context, name) =>
  extractCorpus(findCorpusFiles([outsideData(context, `corpora/${name}.conllu.gz`)]));

// The sizes were counted without Verbscope.
test.for([
  ['en-ewt-train', 'en', 12_544, 204_577],
  ['en-ewt-test', 'en', 2077, 25_094],
  ['en-gum', 'en', 13_263, 233_926],
  ['en-pud', 'en', 1000, 21_180],
  ['en-childes', 'en', 36_737, 226_470],
  ['en-craft', 'en', 30_830, 793_651],
  ['en-onestop-adv', 'en', 7182, 173_535],
  ['de-gsd-devtest', 'de', 1776, 28_979],
  ['de-merlin-learner', 'de', 10_939, 143_920],
])('reads all of %s', async ([name, language, sentences, tokens], context) => {
  const { parts, languages } = await extract(context, name);
  expect([languages, parts[0].sentences, parts[0].tokens]).toEqual([[language], sentences, tokens]);
});

test.for([
  ['ar_pud', 'wn-data-arb', 0.75],
  ['fi_tdt', 'wn-wikt-fin', 0.68],
  ['he_htb', 'wn-data-heb', 0.45],
  ['ko_gsd', 'wn-wikt-kor', 0.4],
])('tells the language of %s, and finds its nouns in %s', async ([name, wordnet, least]: any, context) => {
  const { hierarchy } = readHierarchy(outsideData(context, `treebanks/${wordnet}.tab.gz`));
  const files = findCorpusFiles([outsideData(context, `treebanks/${name}-ud-test.conllu.gz`)]);
  const { parts, languages } = await extractCorpus(files, { hierarchy });
  expect(languages).toEqual([name.slice(0, 2)]);
  expect(coverageOf(parts[0].tuples, hierarchy, NON_NOMINAL_SLOTS).share).toBeGreaterThan(least);
});

test('a corpus without lemmas is refused as such', async (context) => {
  await expect(extract(context, 'en-eslspok-no-lemmas')).rejects.toThrow('has no lemmas');
});

test('a part of a wordnet is read, and its links to the rest are reported', (context) => {
  const { hierarchy, notes } = readHierarchy(outsideData(context, 'wordnets/oewn-2021-noun.food.xml.gz'));
  expect(hierarchy.words).toContain('bread');
  expect(notes.join('\n')).toMatch(/Links to hypernyms that the file lacks were left out/);
});

test("the WN-LMF schema's own example is read", (context) => {
  expect(readHierarchy(outsideData(context, 'wordnets/gwa-example.xml')).hierarchy.words).toContain(
    'grandfather',
  );
});
