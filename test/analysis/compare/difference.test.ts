import { expect, test } from 'vitest';
import { ComparedSlot } from '../../../core/analysis/compare/compared-slot.ts';
import { differenceOf } from '../../../core/analysis/compare/difference.ts';
import { pageOfTuples } from '../../../core/analysis/scope-tuples.ts';
import { INTRANSITIVE, isAmong, TRANSITIVE } from '../../../core/corpus/slot-names.ts';
import { plantedData } from '../../support/planted.ts';
import { toyHierarchy, toyRun } from '../../support/toy-run.ts';
import { train } from '../../support/training.ts';

function side(run, owner) {
  const scope = { slot: 'obj', ...owner };
  return { scope, mix: ComparedSlot.of(run.model, scope), seeds: [] };
}

const differ = (a, b, options = {}) =>
  differenceOf(a, b, {
    measure: 'p',
    minSupport: 0,
    openings: [],
    focus: null,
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
])('two clusters differ by the hand-worked %s', (measure, expected) => {
  const difference = differ(side(toy, { clusters: [1] }), side(toy, { clusters: [0] }), { measure });
  const food = rowNamed(difference, 'food');
  expect(food.difference).toBeCloseTo(expected, 9);
  expect([food.own, food.real]).toEqual([{ a: true, b: false }, false]);
  expect([difference.summary.a[0].name, difference.summary.b[0].name]).toEqual(['food', 'drink']);
});

test('a verb mixes its clusters by p(c | v, f), and leads to its tuples', () => {
  // In the frame obj, sip has 1/8 in cluster 0 and 3/16 in cluster 1.
  const sip = side(toy, { verb: 'sip' });
  const drink = rowNamed(differ(sip, side(toy, { verb: 'eat' })), 'drink');
  expect(drink.a.value).toBeCloseTo((2 / 5) * (3 / 4) + (3 / 5) * (1 / 8), 6);
  const { items } = pageOfTuples(toy, { ...sip.scope, ...drink.named.head }, 0, 9);
  expect(items).toMatchObject([{ verb: 'sip', heads: ['tea'], count: 40, share: 1 }]);
});

test('different hierarchies are compared on nouns, by their spelling', () => {
  const other = toyRun({ hierarchy: toyHierarchy(['ale', 'tea', 'water']) });
  const difference = differ(side(toy, { clusters: [0] }), side(other, { clusters: [0] }));
  expect(difference.level).toBe('words');
  expect(rowNamed(difference, 'tea').masses).toMatchObject({
    a: { p: expect.closeTo(3 / 8) },
    b: { p: expect.closeTo(1 / 4) },
  });
  expect(rowNamed(difference, 'ale').a.value).toBe(0);
});

test('on WordNet, the rows under each parent add up to it on both sides', () => {
  const data = plantedData({ tokensInClass: 200 });
  const run = train(data, { clusters: 6, iterations: 15 });
  const sides = [side(run, { verb: 'eat' }), side(run, { verb: 'drive', slot: 'subj' })];
  const shut = differ(...sides).rows.filter(({ named, open }) => named?.kind === 'concept' && !open);
  const { rows } = differ(...sides, { openings: shut.map(({ id }) => [id, true]) });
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

test('a frame with a clause is neither transitive nor intransitive', () => {
  const frames = ['subj', 'subj:pp-in', 'subj:obj', 'subj:obj:pp-in', 'subj:that'];
  expect(frames.filter((frame) => isAmong(frame, INTRANSITIVE))).toEqual(frames.slice(0, 2));
  expect(frames.filter((frame) => isAmong(frame, TRANSITIVE))).toEqual(frames.slice(2, 4));
});
