import { expect, test } from 'vitest';
import { ComparedSlot } from '../../../core/analysis/compare/compared-slot.ts';
import { contrast } from '../../../core/analysis/compare/contrast.ts';
import { differenceOf } from '../../../core/analysis/compare/difference.ts';
import { documentError } from '../../../core/analysis/compare/sample.ts';
import { pageOfTuples } from '../../../core/analysis/scope-tuples.ts';
import { INTRANSITIVE, isAmong, TRANSITIVE } from '../../../core/corpus/slot-names.ts';
import { plantedData } from '../../support/planted.ts';
import { seeded } from '../../support/seeded.ts';
import { toyHierarchy, toyRun } from '../../support/toy-run.ts';
import { train } from '../../support/training.ts';

function side(run, owner) {
  const scope = { slot: 'obj', ...owner };
  return { scope, mix: ComparedSlot.of(run.model, scope), seeds: [], trained: null, countByDocument: null };
}

const differ = (a, b, options = {}) =>
  differenceOf(a, b, {
    measure: 'p',
    minSupport: 0,
    openings: [],
    focus: null,
    independent: false,
    ...options,
  });
const rowNamed = ({ rows }, name) => rows.find(({ named }) => named?.name === name);
const toy = toyRun();

// FOOD has 7/8 in cluster 1, 1/4 in cluster 0, and 1/2 a priori.
test.each([
  ['p', 7 / 8 - 1 / 4],
  ['diff', 7 / 8 - 1 / 4],
  ['div', 7 / 4 / (1 / 2)],
  ['skew', (7 / 8) * Math.log2(0.875 / 0.5375) - (1 / 4) * Math.log2(0.25 / 0.475)],
])('two clusters differ by the hand-worked %s', async (measure, expected) => {
  const difference = await differ(side(toy, { clusters: [1] }), side(toy, { clusters: [0] }), { measure });
  const food = rowNamed(difference, 'food');
  expect(food.difference).toBeCloseTo(expected, 9);
  expect([food.own, food.verdict]).toEqual([{ a: true, b: false }, 'unknown']);
  expect([difference.summary.a[0].name, difference.summary.b[0].name]).toEqual(['food', 'drink']);
});

test('a verb mixes its clusters by p(c | v, f), and leads to its tuples', async () => {
  // In the frame obj, sip has 1/8 in cluster 0 and 3/16 in cluster 1.
  const sip = side(toy, { verb: 'sip' });
  const drink = rowNamed(await differ(sip, side(toy, { verb: 'eat' })), 'drink');
  expect(drink.a.value).toBeCloseTo((2 / 5) * (3 / 4) + (3 / 5) * (1 / 8), 6);
  const { items } = pageOfTuples(toy, { ...sip.scope, item: drink.named.key }, 0, 9);
  expect(items).toMatchObject([{ verb: 'sip', heads: ['tea'], count: 40, share: 1 }]);
});

test('different hierarchies are compared on nouns, by their spelling', async () => {
  const other = toyRun({ hierarchy: toyHierarchy(['ale', 'tea', 'water']) });
  const difference = await differ(side(toy, { clusters: [0] }), side(other, { clusters: [0] }));
  expect(difference.level).toBe('words');
  expect(rowNamed(difference, 'tea').masses).toMatchObject({
    a: { p: expect.closeTo(3 / 8) },
    b: { p: expect.closeTo(1 / 4) },
  });
  expect(rowNamed(difference, 'ale').a.value).toBe(0);
});

test('on WordNet, the rows under each parent add up to it on both sides', async () => {
  const data = plantedData({ tokensInClass: 200 });
  const run = train(data, { clusters: 6, iterations: 15 });
  const sides = [side(run, { verb: 'eat' }), side(run, { verb: 'drive', slot: 'subj' })];
  const shut = (await differ(...sides)).rows.filter(({ named, open }) => named?.kind === 'concept' && !open);
  const { rows } = await differ(...sides, { openings: shut.map(({ id }) => [id, true]) });
  expect(rows.length).toBeGreaterThan(20);
  for (const parent of [
    { id: '0', masses: { a: { p: 1 }, b: { p: 1 } } },
    ...rows.filter(({ open }) => open),
  ]) {
    for (const name of ['a', 'b']) {
      const below = rows.filter(({ parentId }) => parentId === parent.id);
      expect(below.reduce((sum, row) => sum + row.masses[name].p, 0)).toBeCloseTo(parent.masses[name].p, 6);
    }
  }
  expect(rowNamed({ rows }, 'person').b.value).toBeCloseTo(
    sides[1].mix.p(rowNamed({ rows }, 'person').named.key),
    6,
  );
});

test.each([
  ['beyond', [0.5, 0.6], [0.2, 0.3], null],
  ['seeds', [0.5, 0.25], [0.2, 0.3], null],
  ['seeds', [0.5, 0.1], [0.2], null],
  ['unknown', [0.5, 0.6], [0.2], null],
  // The margin is 1.96 · √2 times the error, against a difference of .3.
  ['beyond', [0.5, 0.6], [0.2, 0.3], 0.1],
  ['sample', [0.5, 0.6], [0.2, 0.3], 0.12],
])('the verdict is %s for seeds %j and %j with the error %s', (verdict, inA, inB, error) => {
  const estimate = (ps) => ({ p: ps[0], q: 0.1, seeds: ps.map((p) => ({ p, q: 0.1 })), error });
  expect(contrast('p', estimate(inA), estimate(inB)).verdict).toBe(verdict);
  expect(contrast('p', estimate(inB), estimate(inA)).verdict).toBe(verdict);
});

test('the error over documents is what drawing them again gives', () => {
  const random = seeded(1);
  const documents = Array.from({ length: 60 }, () => 1 + random.below(30)).map((tokens) => ({
    tokens,
    hits: random.next() < 0.3 ? tokens : 0,
  }));
  const total = (some, name) => some.reduce((sum, document) => sum + document[name], 0);
  const shares = Array.from({ length: 4000 }, () => documents.map(() => random.pick(documents))).map(
    (drawn) => total(drawn, 'hits') / total(drawn, 'tokens'),
  );
  const mean = shares.reduce((sum, share) => sum + share) / shares.length;
  const deviation = Math.sqrt(shares.reduce((sum, share) => sum + (share - mean) ** 2, 0) / shares.length);
  const column = (name) => new Map(documents.map((document, at) => [at, document[name]]));
  expect(documentError(column('hits'), column('tokens')) / deviation).toBeCloseTo(1, 1);
});

test('a frame with a clause is neither transitive nor intransitive', () => {
  const frames = ['subj', 'subj:pp-in', 'subj:obj', 'subj:obj:pp-in', 'subj:that'];
  expect(frames.filter((frame) => isAmong(frame, INTRANSITIVE))).toEqual(frames.slice(0, 2));
  expect(frames.filter((frame) => isAmong(frame, TRANSITIVE))).toEqual(frames.slice(2, 4));
});
