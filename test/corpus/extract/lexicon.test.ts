import { expect, test } from 'vitest';
import { extractCorpus } from '../../../core/corpus/extract/extract.ts';
import { buildHierarchy } from '../../../core/hierarchy/build.ts';
import { bundledWordNet } from '../../../core/hierarchy/wordnet.ts';
import { conllu, corpusFiles, extracted } from '../support.ts';

function wordnet(language, list) {
  const words = list.split(' ').map((word) => ({ word, rank: 1 }));
  return buildHierarchy({
    name: 'Toy',
    language,
    concepts: [{ id: 'a', name: 'a', gloss: '', children: [], words }],
  }).hierarchy;
}

const languagesOf = async (text, hierarchy) =>
  (await extractCorpus(corpusFiles({ 'a.conllu': text }), { hierarchy })).languages;

test.for([
  ['de', 'Gast Zimmer', 'Gästezimmer>Gastzimmer', 'Zimmer'],
  ['de', 'Arbeit Zimmer', 'Arbeitszimmer', 'Zimmer'],
  ['de', 'Arbeit Zimmer Arbeitszimmer', 'Arbeitszimmer', 'Arbeitszimmer'],
  ['de', 'Mann Schaft', 'Mannschaft', 'Mannschaft'],
  ['de', 'Sucher', 'Messebesucher', 'Messebesucher'],
  ['de', 'Politik', 'Sozialpolitik', 'Politik'],
  ['de', 'Stimmung', 'Abstimmung', 'Abstimmung'],
  ['de', 'Ferien', 'Ferien>Ferie', 'Ferien'],
  ['sv', 'sommar stuga', 'sommarstugan>sommarstuga', 'stuga'],
  ['fi', 'kirja sanakirja', 'taskusanakirjan>tasku#sana#kirja', 'sanakirja'],
  ['zh', '岛', '该岛', '岛'],
  ['zh', '大学 学', '师范大学', '大学'],
  ['en', 'cafe', 'café', 'cafe'],
  ['en', 'ship friend', 'friendship', 'friendship'],
])('in %s, with the nouns %s, %s is %s', async ([language, nouns, word, head]) => {
  const options = { language, hierarchy: wordnet(language, nouns) };
  expect(await extracted(conllu(`v/VERB/0/root ${word}/NOUN/1/nsubj`), options)).toEqual([`v subj ${head}`]);
});

test('words that are written without a space make one noun', async () => {
  const sentence = conllu('研究/NOUN/2/compound 者/NOUN/4/nsubj が/ADP/2/case 来る/VERB/0/root');
  const subject = (nouns) => extracted(sentence, { language: 'ja', hierarchy: wordnet('ja', nouns) });
  expect(await subject('研究者')).toEqual(['来る subj 研究者']);
  expect(await subject('研究')).toEqual(['来る subj <PERSON>']);
});

test('the wordnet’s language is taken only where it holds the nouns', async () => {
  const russian = conllu('Врач>врач/NOUN/2/nsubj верит>верить/VERB/0/root другу>друг/NOUN/2/iobj/Case=Dat');
  expect(await extracted(russian, { hierarchy: bundledWordNet() })).toEqual(['верить subj:iobj врач друг']);
  expect(await languagesOf(russian, bundledWordNet())).toEqual([]);
  expect(await languagesOf(conllu('Goats>goat/NOUN/2/nsubj bleat/VERB/0/root'), bundledWordNet())).toEqual([
    'en',
  ]);
});

test('a language is not taken for a relative whose common words it shares', async () => {
  const catalan = conllu(
    'El/DET/2/det gos/NOUN/6/nsubj de/ADP/5/case la/DET/5/det veïna/NOUN/2/nmod dorm/VERB/0/root en/ADP/9/case un/DET/9/det racó/NOUN/6/obl',
  );
  expect(await languagesOf(catalan.repeat(50), bundledWordNet())).toEqual([]);
});
