import { expect, test } from 'vitest';
import { pageOfTuples } from '../../core/analysis/scope-tuples.ts';
import { collectTuples } from '../../core/corpus/collect.ts';
import { clusterMethods } from '../../core/engine/api/clusters.ts';
import { scopeMethods } from '../../core/engine/api/scope.ts';
import { clusterHandlers } from '../../core/engine/clusters/handlers.ts';
import { scopeHandlers } from '../../core/engine/scope/handlers.ts';
import { concept, run } from './kitchen.ts';

const [KITCHEN, BARE] = ['a', 'b'].map((digit) => digit.repeat(20));
const openRun = (id) => (id === BARE ? { ...run, tuples: null } : run);
const handlers = { ...clusterHandlers(openRun), ...scopeHandlers(openRun) };
const methods = { ...clusterMethods, ...scopeMethods };
const ask = async (name, input) =>
  handlers[name](methods[name].input.parse({ run: KITCHEN, cluster: 1, clusters: [1], ...input }));
const lines = ({ items }) => items.map(({ verb, heads }) => [verb, ...heads].join(' '));
const near = (value) => expect.closeTo(value, 4);

// Cluster 1: .75 · .625 · (.8 · .25). Cluster 2: .25 · .5 · (.2/7 · .25).
const RICE_SHARE = 0.09375 / (0.09375 + 0.125 / 140);
// A chicken in cluster 1 is food with .8 · .25, and an animal with .05 · .5.
const FOOD_SENSE = 8 / 9;

test('a cluster’s tuples come by expected count, a page at a time', async () => {
  const all = await ask('listTuples', {});
  expect(lines(all)).toEqual(['have <NONE> rice', 'eat child chicken', 'eat <NONE> cake', 'eat raw']);
  expect(all.items[0]).toMatchObject({ count: 10, share: near(RICE_SHARE) });
  const page = await ask('listTuples', { offset: 1, limit: 2 });
  expect([page.total, page.expected, lines(page)]).toEqual([
    4,
    near(16 + 10 * RICE_SHARE),
    lines(all).slice(1, 3),
  ]);
});

test('tuples of placeholders alone come last, however common', () => {
  const tuples = collectTuples(
    [
      [50, '<NONE>'],
      [90, '<UNKNOWN>'],
      [1, 'cake'],
    ].map(([count, head]) => ({ count, verb: 'eat', frame: 'subj:obj', heads: ['<NONE>', head] })),
  );
  const { items } = pageOfTuples({ ...run, tuples }, { clusters: [1] }, 0, 9);
  expect(items.map(({ count }) => count)).toEqual([1, 90, 50]);
});

test('they narrow by verb, frame, concept and a simple slot’s word', async () => {
  expect(lines(await ask('listTuples', { verb: 'eat', frame: 0 }))).toEqual([
    'eat child chicken',
    'eat <NONE> cake',
  ]);
  expect(await ask('listTuples', { frame: 0, slot: 1, item: concept('ANIMAL') })).toMatchObject({
    items: [{ heads: ['child', 'chicken'], count: 9, share: near(1 - FOOD_SENSE) }],
    frameName: 'subj:obj',
    filler: { slot: 'obj', kind: 'concept', name: 'ANIMAL' },
  });
  expect(lines(await ask('listTuples', { frame: 1, slot: 0, item: 1 }))).toEqual(['eat raw']);
  expect(lines(await ask('listTuples', { frame: 1, slot: 0, item: 2 }))).toEqual([]);
});

test('attested nouns are weighted by the cluster’s share and the sense’s share', async () => {
  const place = { frame: 0, slot: 1 };
  const { rows } = await ask('getSlot', place);
  const nouns = new Map(await ask('listAttestedNouns', place));
  const under = (name) =>
    nouns.get(rows.find((row) => row.name === name).id).map(({ noun, count }) => [noun, count]);
  expect(under('FOOD')).toEqual([
    ['rice', near(10 * RICE_SHARE)],
    ['chicken', near(9 * FOOD_SENSE)],
    ['cake', near(5)],
  ]);
  expect([under('ANIMAL'), under('IDEA')]).toEqual([[['chicken', near(1)]], []]);
});

test('a cluster opens on its likeliest frame and that frame’s most selective slot', async () => {
  expect(await ask('getSlot', { cluster: 2 })).toMatchObject({
    frame: 0,
    slot: 1,
    observed: 20,
    kind: 'nominal',
  });
});

test('a simple slot’s words are scored against the slot over all clusters', async () => {
  const { total, items } = await ask('listSlotWords', { frame: 1, slot: 0, score: 'div' });
  expect([total, ...items.map(({ word, q, score }) => [word, q, score])]).toEqual([
    2,
    ['raw', near(0.75 * 0.75), near(4 / 3)],
    ['warm', near(0.25), near(1)],
  ]);
});

test('a model without tuples has none to list, and still has its tree', async () => {
  const bare = { run: BARE };
  expect([await ask('listTuples', bare), await ask('listAttestedNouns', bare)]).toEqual([null, null]);
  expect((await ask('getSlot', bare)).rows).toEqual((await ask('getSlot', {})).rows);
});

test.each([
  [{ clusters: [3] }, 'no cluster 3'],
  [{ frame: 2 }, 'no frame 2'],
  [{ slot: 0 }, 'needs its frame'],
  [{ frame: 1, slot: 1 }, 'ap has no slot 1'],
  [{ frame: 0, slot: 0, item: 999 }, 'no concept 999'],
])('%o is refused', async (input, message) => {
  await expect(ask('listTuples', input)).rejects.toThrow(message);
});
