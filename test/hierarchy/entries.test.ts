import { expect, test } from 'vitest';
import { readHierarchyFiles } from '../../core/hierarchy/read.ts';
import { sensesOf } from './support.ts';

/** A WN-LMF file with a root, and below it a synset for each [word, ili]. */
function lmf(language, entries) {
  const parts = entries.map(
    ([word, ili = ''], i) =>
      `<LexicalEntry id="e${i}"><Lemma writtenForm="${word}" partOfSpeech="n"/><Sense id="x${i}" synset="s${i}"/></LexicalEntry>
      <Synset id="s${i}" ili="${ili}" partOfSpeech="n"><SynsetRelation relType="hypernym" target="top"/></Synset>`,
  );
  const xml = `<LexicalResource><Lexicon id="t" label="Toy" language="${language}">${parts.join('')}
    <Synset id="top" ili="" partOfSpeech="n"/></Lexicon></LexicalResource>`;
  return readHierarchyFiles([{ name: 'toy.xml', bytes: Buffer.from(xml) }]);
}

test('the mark of a missing word is no word', () => {
  expect(lmf('it', [['pane'], ['GAP!'], ['PSEUDOGAP!']]).hierarchy.words).toEqual(['pane']);
});

test('a reused index is reported, and a placeholder goes to the synset that has its noun', () => {
  const { hierarchy, notes } = lmf('de', [
    ['Ort', 'i35580'],
    ['Zeit', 'i35580'],
    ['Neu', 'in'],
    ['Alt', 'in'],
  ]);
  expect(notes).toContain('Interlingual indices are used by several synsets (1): i35580 (Ort, Zeit).');
  expect(sensesOf(hierarchy, '<LOCATION>')).toEqual(['s0']);
});

test('Arabic words that differ only in their vowel marks are senses of one', () => {
  const { hierarchy } = lmf('ar', [['عِلْم'], ['عَلَم'], ['إِنْسان']]);
  expect(['علم', 'عَلَم', 'انسان'].map((word) => sensesOf(hierarchy, word))).toEqual([
    ['s0', 's1'],
    ['s0', 's1'],
    ['s2'],
  ]);
});

test('a pointed Hebrew word is found with the letters that stand for its vowels', () => {
  const { hierarchy } = lmf('he', [['שֻׁלְחָן'], ['סִפּוּר']]);
  expect(['שולחן', 'סיפור'].map((word) => sensesOf(hierarchy, word))).toEqual([['s0'], ['s1']]);
});

test('capitals are those of the wordnet’s language', () => {
  const { hierarchy } = lmf('az', [['sır'], ['sir'], ['İl']]);
  expect(['SIR', 'SİR', 'il'].map((word) => sensesOf(hierarchy, word))).toEqual([['s0'], ['s1'], ['s2']]);
});
