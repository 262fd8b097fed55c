import { expect, test } from 'vitest';
import { kindsInSlot } from '../../core/analysis/plain/company.ts';
import { plainFillers } from '../../core/analysis/plain/fillers.ts';
import { INVENTORY } from '../../core/analysis/plain/inventory.ts';
import { natureOf, typeOfKind } from '../../core/analysis/plain/types.ts';
import { readLmf } from '../../core/hierarchy/formats/lmf.ts';
import { readOmw } from '../../core/hierarchy/formats/omw.ts';
import { packHierarchy, unpackHierarchy } from '../../core/hierarchy/pack.ts';
import { bundledWordNet } from '../../core/hierarchy/wordnet.ts';
import { plainName } from '../../core/hierarchy/words.ts';
import { prior } from './kitchen.ts';

const wordNet = bundledWordNet();
/** From "head head:count …". A head without a count has 1. */
const counted = (text) =>
  new Map(text.split(' ').map((each) => [each.split(':')[0], Number(each.split(':')[1] ?? 1)]));
const named = (text, hierarchy = wordNet) => plainFillers(hierarchy, counted(text)).map(plainName).join('/');
const typesOf = (hierarchy, heads) =>
  heads
    .split(' ')
    .map((head) => kindsInSlot(hierarchy, counted(head)).get(head))
    .map((kind) => (kind ? typeOfKind(kind).name : '-'))
    .join(' ');

test('the inventory names each concept once, as WordNet does, and uses none of its jargon', () => {
  const concepts = INVENTORY.flatMap(({ concepts, kinds = {} }) => [
    concepts,
    ...Object.values(kinds),
  ]).flatMap((list) => list.split(', '));
  const inWordNet = new Set(
    wordNet.conceptIds.map((id, at) => `${id.slice(0, 8)} ${wordNet.conceptNames[at]}`),
  );
  expect(concepts.filter((concept) => !inWordNet.has(concept))).toEqual([]);
  expect(new Set(concepts).size).toBe(concepts.length);
  const names = INVENTORY.flatMap(({ name, kinds = {} }) => [name, ...Object.keys(kinds)]);
  expect(new Set(names).size).toBe(names.length);
  const jargon =
    /attribute|feature|cognition|instrumentality|whole|relation|entity|abstraction|artifact|state$|group|object/;
  expect(names.filter((name) => jargon.test(name))).toEqual([]);
});

test('nouns, names and pronouns have their types', () => {
  expect(typesOf(wordNet, 'nurse he <PERSON> <ORGANISATION> <LOCATION> pizza beer truck dollar anger')).toBe(
    'human human human institution place food drink vehicle money emotion',
  );
  expect(typesOf(wordNet, 'it <NONE> <UNKNOWN> thing xyzzy')).toBe('- - - - -');
});

test('a noun is an agent, physical or abstract, and an unknown one is none of them', () => {
  const natures = ['<PERSON>', 'pizza', 'hypothesis', 'xyzzy'].map((head) =>
    Array.from(natureOf(wordNet, head), (share) => Math.round(3 * share)),
  );
  expect(natures).toEqual([
    [2, -1, -1],
    [-1, 2, -1],
    [-1, -1, 2],
    [0, 0, 0],
  ]);
});

test('company chooses among senses', () => {
  const typeOf = (noun, others) =>
    typeOfKind(kindsInSlot(wordNet, counted(`${noun} ${others}`)).get(noun)).name;
  expect(typeOf('mortar', 'gun rifle cannon missile')).toBe('weapon');
  expect(typeOf('mortar', 'cement plaster concrete sand')).toBe('material');
  expect(typeOf('table', 'chair desk sofa bed')).toBe('furniture');
  expect(typeOf('plant', 'tree flower shrub seed')).toBe('plant');
});

test.each([
  ['pizza bread soup apple cheese', 'FOOD'],
  ['rifle pistol revolver shotgun cannon', 'GUN'],
  ['pizza bread soup apple beer wine tea', 'FOOD/DRINK'],
  ['<PERSON>:9 she:3 nurse <UNKNOWN>:50', 'HUMAN'],
  ['head:20 hand:8 fist finger', 'head/hand'],
  ['place:30 pizza', 'place'],
  ['role:5 pizza:4 truck:3 anger:3 river:3 dollar:3 hat:3', 'role/pizza/truck'],
  ['<NONE> <UNKNOWN> it', ''],
])('%s is named %s', (heads, name) => expect(named(heads)).toBe(name));

test('a translation of WordNet gets the types, and keeps its own nouns', () => {
  const words = {
    '07679356': 'Brot',
    '07850329': 'Käse',
    '07583197': 'Suppe',
    '07873807': 'Pizza',
    '02958343': 'Auto',
  };
  const file = Object.entries(words).map(([offset, word]) => `${offset}-n\tdeu:lemma\t${word}\n`);
  const { hierarchy } = readOmw(file.join(''), 'German');
  expect([named('Brot Käse Suppe Pizza', hierarchy), named('Auto:9 Brot', hierarchy)]).toEqual([
    'FOOD',
    'Auto',
  ]);
});

test('a wordnet with its own graph gets them by its interlingual indices, also once it is stored', () => {
  const synset = (id, ili, parent) =>
    `<LexicalEntry id="w${id}"><Lemma writtenForm="${id}" partOfSpeech="n"/><Sense id="s${id}" synset="${id}"/></LexicalEntry>
     <Synset id="${id}" ili="${ili}" partOfSpeech="n">${parent ? `<SynsetRelation relType="hypernym" target="${parent}"/>` : ''}</Synset>`;
  const body = synset('Ding', '') + synset('Leute', 'i35562', 'Ding') + synset('Koch', '', 'Leute');
  const { hierarchy } = readLmf(
    `<LexicalResource><Lexicon id="x" label="x" language="de">${body}</Lexicon></LexicalResource>`,
    'x',
  );
  expect(typesOf(unpackHierarchy(packHierarchy(hierarchy)), 'Koch Ding')).toBe('human -');
});

test('a hierarchy without links, or none at all, falls back on nouns', () => {
  expect([named('cake:3 pie:2 rice', prior.hierarchy), named('<PERSON>:3 dog', null)]).toEqual([
    'cake/pie/rice',
    'HUMAN',
  ]);
});
