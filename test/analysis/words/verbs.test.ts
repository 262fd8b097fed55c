import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mixtureOf } from '../../../core/analysis/mixture.ts';
import { nounFit } from '../../../core/analysis/words/noun-fit.ts';
import { collectTuples } from '../../../core/corpus/collect.ts';
import { concept, model, prior, run } from '../kitchen.ts';
import { ask, bare, lsc, near } from './ask.ts';

// p(c | have) is .75 · .625 against .25 · .5.
const [HAVE_1, HAVE_2] = [15 / 19, 4 / 19];

const withTuples = (...lines) => ({
  ...run,
  tuples: collectTuples(
    lines.map(([count, verb, frame, heads, pin]) => ({ count, verb, frame, heads: heads.split(' '), pin })),
  ),
});

test('a verb’s preference mixes its clusters by p(c | v, f)', () => {
  const { p, q } = mixtureOf(model, { verb: 'have', slot: 'obj' });
  expect(p.reach(concept('FOOD'))).toEqual(near(HAVE_1 * 0.8 + (HAVE_2 * 0.2) / 7));
  expect(p.reach(concept('ANIMAL'))).toEqual(near(HAVE_1 * 0.05 + HAVE_2 * 0.81));
  expect(q.reach(concept('FOOD'))).toEqual(near(0.2));
  expect(mixtureOf(model, { verb: 'have', slot: 'ap' })).not.toHaveProperty('hierarchy');
  expect(mixtureOf(model, { verb: 'have', slot: 'pp-in' })).toBeNull();
});

test('the mixed walk and the scorer agree on every noun, and the nouns add up to 1', async () => {
  const { words, conceptCount } = prior.hierarchy;
  const property = fc.property(
    fc.double({ min: 0.01, max: 0.99, noNaN: true }),
    fc.constantFrom('subj', 'obj'),
    (size, slot) => {
      const resized = { ...model, clusterProb: Float64Array.of(0.2, 0.8 * size, 0.8 * (1 - size)) };
      const { p } = mixtureOf(resized, { verb: 'have', slot });
      const fits = words.map((noun) => nounFit(resized, 'have', slot, noun).fit);
      expect(words.map((_, at) => p.reach(conceptCount + at))).toEqual(fits.map(near));
      expect(fits.reduce((sum, fit) => sum + fit)).toEqual(near(1));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test('a noun’s fit and PMI, in a nominal and in a simple slot; an unknown or open noun has none', () => {
  const anyDog = 0.75 * 0.025 + 0.25 * 0.648;
  expect(nounFit(model, 'eat', 'obj', 'dog')).toEqual({
    fit: near(0.025),
    pmi: near(Math.log2(0.025 / anyDog)),
  });
  expect(nounFit(model, 'have', 'ap', 'raw').fit).toEqual(near(HAVE_1 * 0.75));
  expect(['xyzzy', '<UNKNOWN>'].map((noun) => nounFit(model, 'eat', 'obj', noun))).toEqual([null, null]);
});

test('a reading has its share, frames and nouns from the verb’s own tuples', async () => {
  const { tokens, readings } = await ask('getVerbEntry', { verb: 'eat' });
  expect(tokens).toBe(16);
  expect(readings[0]).toMatchObject({
    share: 9 / 16,
    frames: [{ name: 'subj:obj', share: 1 }],
    slots: [
      { name: 'subj', nouns: [{ noun: 'child', count: 9 }] },
      { name: 'obj', nouns: [{ noun: 'chicken', count: 9 }] },
    ],
  });
  expect(readings.at(-1)).toMatchObject({ id: 'other', share: 2 / 16, frames: [{ name: 'ap', share: 1 }] });
  expect(await ask('getVerbEntry', { verb: '__proto__' })).toBeNull();
});

test('a reading is named by the verb’s nouns and not its cluster’s, and never by one token', async () => {
  const source = withTuples(
    [20, 'have', 'subj:obj', '<NONE> plan', 1],
    [1, 'have', 'subj:obj', 'germ hope', 1],
    [8, 'have', 'subj:obj', '<NONE> dog', 2],
  );
  const { readings } = await ask('getVerbEntry', { verb: 'have' }, source);
  expect(readings.slice(0, 2).map(({ label }) => label)).toEqual(['[subj] have plan', '[subj] have dog']);
});

test('a reading links to each cluster that its tokens fall in, and each of those to it', async () => {
  const source = withTuples(
    [5, 'have', 'subj:obj', '<NONE> dog', 1],
    [8, 'have', 'subj:obj', '<NONE> dog', 2],
    [9, 'have', 'subj:obj', '<NONE> plan', 1],
  );
  const [dog, plan] = ['dog', 'plan'].map((noun) => `subj:obj obj ${noun}`);
  expect(await ask('listReadingClusters', { verb: 'have', reading: dog }, source)).toEqual([
    { cluster: 2, share: 8 / 13 },
    { cluster: 1, share: 5 / 13 },
  ]);
  expect(
    await Promise.all([1, 2].map((cluster) => ask('findReading', { verb: 'have', cluster }, source))),
  ).toEqual([plan, dog]);
});

test('without tuples, readings are the model’s, with or without a hierarchy', async () => {
  const shares = async (source) =>
    (await ask('getVerbEntry', { verb: 'have' }, source)).readings.map(({ label, share }) => [label, share]);
  expect(await shares(bare)).toEqual([
    ['cook/child have chicken/rice/pie', near(HAVE_1)],
    ['[subj] have dog/chicken', near(HAVE_2)],
  ]);
  expect(await shares(lsc)).toEqual([
    ['have bread/ice_cream', 0.75],
    ['have car', 0.25],
  ]);
  const { rows } = await ask('getVerbSlot', { verb: 'have', score: 'diff' }, lsc);
  expect(rows.map(({ name, p, q }) => [name, p, q])).toEqual([
    ['bread', 0.5625, 0.375],
    ['ice_cream', 0.1875, 0.125],
    ['car', 0.25, 0.5],
  ]);
  expect(await ask('listTuples', { verb: 'have' }, lsc)).toBeNull();
});

test('a slot’s tree is the verb’s heads with three of the model’s, or the model alone', async () => {
  const food = async (basis) => {
    const { rows, nouns, slot, observed } = await ask('getVerbSlot', { verb: 'eat', basis });
    const row = rows.find(({ name }) => name === 'FOOD');
    return [slot, observed, row.p, new Map(nouns).get(row.id)];
  };
  // A chicken is food with 8/9 here.
  const nouns = [
    { noun: 'chicken', count: near(8) },
    { noun: 'cake', count: near(5) },
  ];
  expect(await food('attested')).toEqual(['obj', 14, near((8 + 5 + 3 * 0.8) / 17), nouns]);
  expect(await food('model')).toEqual(['obj', 14, near(0.8), nouns]);
});

test('tuples narrow to a frame, a noun and a concept', async () => {
  const found = async (input) =>
    (await ask('listTuples', input)).items.map(({ heads, share }) => [heads.at(-1), share]);
  expect(await found({ verb: 'eat', frame: 'ap' })).toEqual([['raw', 1]]);
  expect(await found({ verb: 'eat', slot: 'subj', noun: 'cake' })).toEqual([]);
  expect(await found({ noun: 'Cake' })).toEqual([['cake', 1]]);
  expect(await found({ verb: 'eat', slot: 'obj', item: concept('ANIMAL') })).toEqual([
    ['chicken', near(1 / 9)],
  ]);
  await expect(found({ verb: 'eat', clusters: [3] })).rejects.toThrow('no cluster 3');
});

test('frames, collocations and similar verbs', async () => {
  const { frames } = await ask('getVerbSketch', { verb: 'eat' });
  const { collocations, similar } = await ask('getVerbKin', { verb: 'eat' });
  expect(frames).toEqual([
    { frame: 'subj:obj', observed: 14, probability: 0.875 },
    { frame: 'ap', observed: 2, probability: 0.125 },
  ]);
  // Each is a tenth or more of every concept but the root, so the slot's heads × its prior predict it.
  expect(collocations.map(({ noun, observed, expected }) => [noun, observed, expected])).toEqual([
    ['child', 9, near(9 * 0.075)],
    ['chicken', 9, near(14 * 0.15)],
    ['cake', 5, near(14 * 0.05)],
  ]);
  expect(collocations[2].g2).toEqual(near(2 * (5 * Math.log(5 / 0.7) - 4.3)));
  expect(similar).toEqual([{ verb: 'have', similarity: near(Math.sqrt(HAVE_1)) }]);
});

test('nouns that come as their prior predicts are no collocations', async () => {
  const source = withTuples(
    ...Object.entries({ plan: 20, hope: 20, chicken: 15, dog: 10, cake: 5 }).map(([noun, count]) => [
      count,
      'have',
      'subj:obj',
      `<NONE> ${noun}`,
    ]),
  );
  expect((await ask('getVerbKin', { verb: 'have' }, source)).collocations).toEqual([]);
});
