import { describe, expect, test } from 'vitest';
import { testDifferences } from '../../../core/analysis/contrast/permutation.ts';
import { seededRandom } from '../../../core/evaluation/statistics.ts';

const dense = (counts) => ({ units: counts.map((_, unit) => unit), counts });
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

function poisson(random, mean) {
  let count = 0;
  for (let left = mean + Math.log(random()); left > 0; left += Math.log(random())) count++;
  return count;
}

/** Items from rare to common, and from even to bursty. Units with the same `topicOf` share their bursts. */
function corpus(random, lengths, { items = 60, topicOf = (unit) => unit, boost = (_item, _unit) => 1 } = {}) {
  const totals = dense(lengths);
  return times(items, (item) => {
    const rate = 0.01 / (1 + item / 3);
    const spread = [1, 0.5, 0.1][item % 3];
    const bursts = lengths.map(() => (random() < spread ? 1 / spread : 0));
    const counts = lengths.map((length, unit) =>
      poisson(random, length * rate * bursts[topicOf(unit)] * boost(item, unit)),
    );
    return { counts: dense(counts), totals };
  });
}

test('the statistic and the log ratio are those worked by hand', () => {
  const item = { counts: dense([10, 30, 10, 30, 20, 5, 5, 5, 5, 5]), totals: dense(times(10, () => 100)) };
  const { verdicts, units } = testDifferences([item], { sides: times(10, (unit) => Number(unit >= 5)) });
  expect(units).toEqual([5, 5]);
  expect(verdicts[0].logRatio).toBeCloseTo(2);
  // The counts sum to 125 and their squares to 2,525. The variance between all units is the largest of the three.
  const between = (2525 - 125) / (10 * 100 * 99) - 0.125 ** 2;
  expect(verdicts[0].z).toBeCloseTo(0.15 / Math.sqrt((0.125 * 0.875 * 2) / 500 + (between * 2) / 5), 6);
  // Of the 252 ways to choose five of ten, the true one and its mirror go as far.
  expect(verdicts[0].p).toBeCloseTo(2 / 252, 2);
  expect(verdicts[0].real).toBe(true);
});

test('with too few units nothing is tested, however large the difference', () => {
  const sides = times(24, (unit) => Number(unit >= 4));
  const item = { counts: dense(sides.map((side) => (side ? 1 : 90))), totals: dense(sides.map(() => 100)) };
  const { tooFew, verdicts } = testDifferences([item], { sides });
  expect(tooFew).toBe(true);
  expect(verdicts[0]).toMatchObject({ tested: false, real: false, q: 1 });
});

test("one unit's burst is no finding", () => {
  const sides = times(100, (unit) => Number(unit >= 8));
  const counts = dense(sides.map((_, unit) => (unit === 0 ? 900 : 1)));
  const [verdict] = testDifferences([{ counts, totals: dense(sides.map(() => 1000)) }], { sides }).verdicts;
  expect(verdict.z).toBeLessThan(1.1);
  expect(verdict.real).toBe(false);
});

describe('where nothing differs, few trials find anything', () => {
  const pairs = times(40, (unit) => unit ^ 1);
  test.each([
    ['equal sides', times(40, (unit) => unit % 2), () => 1000],
    ['a small side', times(60, (unit) => Number(unit >= 6)), () => 1000],
    ['few long against many short', times(60, (unit) => Number(unit >= 8)), (side) => (side ? 300 : 6000)],
    ['few short against many long', times(60, (unit) => Number(unit >= 8)), (side) => (side ? 3000 : 200)],
    ['units with both sides', times(40, (unit) => unit % 2), (side) => (side ? 400 : 2000), pairs],
  ])('%s', (_, sides, lengthOf, partners?) => {
    const random = seededRandom(7);
    const topicOf = (unit) => (partners ? unit & ~1 : unit);
    const found = times(40, (seed) => {
      const lengths = sides.map((side) => Math.ceil(lengthOf(side) * (0.2 + 1.6 * random())));
      const items = corpus(random, lengths, { items: 30, topicOf });
      return testDifferences(items, { sides, partners }, seed).verdicts.some(({ real }) => real);
    });
    expect(found.filter(Boolean).length).toBeLessThanOrEqual(4);
  });
});

test('planted differences are found, and the intervals cover the true ratios', () => {
  const sides = times(120, (unit) => unit % 2);
  const isPlanted = (item) => item < 30 && item % 3 === 0;
  const boost = (item, unit) => (isPlanted(item) && sides[unit] === 0 ? 2 : 1);
  const lengths = sides.map(() => 2000);
  const { verdicts } = testDifferences(corpus(seededRandom(1), lengths, { items: 200, boost }), { sides });
  expect(verdicts.filter(({ real }, item) => real && isPlanted(item)).length).toBeGreaterThanOrEqual(9);
  expect(verdicts.filter(({ real }, item) => real && !isPlanted(item)).length).toBeLessThanOrEqual(2);
  const covered = verdicts.filter(
    ({ low, high }, item) => low <= +isPlanted(item) && +isPlanted(item) <= high,
  );
  expect(covered.length).toBeGreaterThanOrEqual(184);
});

test('partners are compared with each other, however much the pairs differ', () => {
  const sides = times(40, (unit) => unit % 2);
  const counts = dense(sides.map((side, unit) => 20 * (unit >> 1) + (side ? 10 : 50)));
  const items = [{ counts, totals: dense(sides.map(() => 1000)) }];
  const partners = sides.map((_, unit) => unit ^ 1);
  expect(testDifferences(items, { sides, partners }).verdicts[0].real).toBe(true);
  expect(testDifferences(items, { sides }).verdicts[0].real).toBe(false);
});
