import { expect, test } from 'vitest';
import { nounFit } from '../../core/analysis/words/noun-fit.ts';
import { collectTuples } from '../../core/corpus/collect.ts';
import { clusterMethods } from '../../core/engine/api/clusters.ts';
import { clusterHandlers } from '../../core/engine/clusters/handlers.ts';
import { slotDifference } from '../../core/engine/compare/slot-difference.ts';
import { concept, model as kitchen, run as kitchenRun } from './kitchen.ts';
import { ask, near } from './words/ask.ts';

const simple = (name, words, probs) => ({
  kind: 'simple',
  name,
  words,
  wordProb: Float32Array.from(probs),
  observed: Float64Array.of(10),
});

// One cluster that has learnt these ten tokens by heart.
const frame = 'subj:pp-in:pp-in';
const sleeping = {
  ...kitchenRun,
  tuples: collectTuples([
    { count: 7, verb: 'sleep', frame, heads: ['cat', 'bed', 'morning'] },
    { count: 2, verb: 'sleep', frame, heads: ['cat', 'bed', 'basket'] },
    { count: 1, verb: 'sleep', frame, heads: ['cat', 'basket', 'basket'] },
  ]),
  model: {
    clusterCount: 1,
    clusterProb: Float64Array.of(1),
    tokenCount: 10,
    verbs: ['sleep'],
    verbProb: Float32Array.of(1),
    frameProb: Float32Array.of(1),
    prior: null,
    frames: [
      {
        name: frame,
        slots: [
          simple('subj', ['cat'], [1]),
          simple('pp-in', ['basket', 'bed'], [0.1, 0.9]),
          simple('pp-in', ['basket', 'morning'], [0.3, 0.7]),
        ],
      },
    ],
  },
};

const inClusters = (run, name, input) =>
  clusterHandlers(() => run)[name](clusterMethods[name].input.parse({ run: 'a'.repeat(20), ...input }));

async function inWords(run, scope, name, basis = 'model') {
  const { rows } = await ask('getVerbSlot', { ...scope, basis }, run);
  return rows.find((row) => row.name === name).p;
}

async function inCompare(run, scope, name) {
  const library: any = {
    open: () => ({ run, documents: null, family: null, otherSeeds: [] }),
    otherSeeds: () => [],
  };
  const options = { measure: 'p', minSupport: 0, openings: [], focus: null, withNoise: true };
  const { rows, support } = await slotDifference(library, [scope, scope], options);
  return { p: rows.find(({ named }) => named?.name === name).a.value, heads: support.a.tokens };
}

test('a slot that a frame has twice counts twice, in Clusters, Words and Compare alike', async () => {
  // The first pp-in is never "morning", and the second is in 7 of 10 tokens: 7 of 20 heads.
  const scope = { verb: 'sleep', slot: 'pp-in' };
  const byPosition = [1, 2].map((slot) => {
    const { items } = inClusters(sleeping, 'listSlotWords', { cluster: 0, frame: 0, slot });
    return items.find(({ word }) => word === 'morning')?.p ?? 0;
  });
  expect(byPosition).toEqual([0, near(0.7)]);
  expect(await inWords(sleeping, scope, 'morning')).toEqual(near(0.35));
  expect(await inWords(sleeping, scope, 'morning', 'attested')).toEqual(near((7 + 3 * 0.35) / 23));
  expect(nounFit(sleeping.model, 'sleep', 'pp-in', 'morning').fit).toEqual(near(0.35));
  expect(await inCompare(sleeping, scope, 'morning')).toEqual({ p: near(0.35), heads: 20 });
  expect(await inCompare(sleeping, { clusters: [0], frame: 0, slot: 2 }, 'morning')).toEqual({
    p: near(0.7),
    heads: 10,
  });
  expect(await ask('getVerbSlot', scope, sleeping)).toMatchObject({ observed: 20 });
});

test('a tuple is listed once, though it has the noun in both places', async () => {
  const found = await ask('listTuples', { verb: 'sleep', slot: 'pp-in', noun: 'basket' }, sleeping);
  expect(found).toMatchObject({ total: 2, expected: 3 });
});

test('a pattern, and a tuple typed in full, keep the two places apart', async () => {
  const { readings } = await ask('getVerbEntry', { verb: 'sleep' }, sleeping);
  expect(readings[0].label).toBe('cat sleep in bed in morning/…');
  const text = `sleep ${frame} cat basket basket`;
  expect(await ask('scoreTuples', { text }, sleeping)).toMatchObject([{ score: { observed: 1 } }]);
});

test('a concept has one probability, and one list of tuples, however its scope is named', async () => {
  const { rows } = inClusters(kitchenRun, 'getSlot', { cluster: 1, frame: 0, slot: 1 });
  const numbered = { verb: 'eat', clusters: [1], frame: 0, slot: 1 };
  const named = { ...numbered, frame: kitchen.frames[0].name, slot: 'obj' };
  const figures = [
    rows.find(({ name }) => name === 'FOOD').p,
    await inWords(kitchenRun, named, 'FOOD'),
    (await inCompare(kitchenRun, named, 'FOOD')).p,
  ];
  expect(figures).toEqual([0.8, 0.8, 0.8].map(near));
  // Five cakes, and nine chickens that are food with 8/9.
  for (const scope of [numbered, named, { verb: 'eat', frame: 'transitive frames', slot: 'obj' }])
    expect(await ask('listTuples', { ...scope, item: concept('FOOD') })).toMatchObject({
      total: 2,
      expected: near(13),
    });
});
