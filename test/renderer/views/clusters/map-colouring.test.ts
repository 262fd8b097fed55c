import { expect, test } from 'vitest';
import { byAlignment, byRates, TREND } from '../../../../renderer/views/clusters/map-colouring.ts';

/** Each group has its size in millions of words, and the clusters' tokens. */
const ratesOf = (groups) =>
  ({
    groups: Object.entries<number[]>(groups).map(([label, [millions, ...tokens]]) => ({
      label,
      size: millions * 1e6,
      rates: tokens.map((count) => count / millions),
    })),
  }) as any;
const shades = (colouring, count) =>
  Array.from({ length: count }, (_, at) => colouring.of(at)?.shade ?? null);

test('a value is set against all the rest, by rate, and a cluster with few tokens gets no colour', () => {
  const rates = ratesOf({
    Whig: [1, 100, 300, 20, 9],
    Tory: [1, 50, 100, 150, 1],
    none: [3, 350, 300, 250, 0],
  });
  const colouring = byRates(rates, 'party', 'Whig');
  expect(colouring.title).toBe('Rate in party Whig against the rest');
  expect(shades(colouring, 4)).toEqual([2, 4, 0, null]);
  expect(colouring.of(1)!.value).toBeCloseTo(300.5 / (400.5 / 4));
  expect(colouring.caveat).toContain('not tested');
});

test('an ordered key sets its later half against its earlier, and says where that begins', () => {
  const rates = ratesOf({
    '1900–1909': [1, 100, 100, 100],
    '1910–1919': [1, 100, 100, 100],
    '1920–1929': [2, 300, 140, 200],
    '1930–1939': [2, 300, 140, 200],
  });
  const colouring = byRates(rates, 'year', TREND);
  expect(colouring.title).toBe('Rate in year ≥ 1920 against year < 1920');
  expect(shades(colouring, 3)).toEqual([3, 1, 2]);
});

test('a second run shades a cluster by its match, and names the closest part of a split', () => {
  const pair = (a, b, similarity) => ({ a, b, similarity });
  const alignment = {
    pairs: [pair(0, 5, 0.9), pair(1, 6, 0.7), pair(2, 7, 0.6), pair(3, 8, 0.55)],
    splits: [{ whole: 3, parts: [pair(3, 8, 0.55), pair(3, 9, 0.4)], similarity: 0.85 }],
    merges: [],
    unmatched: { a: [pair(4, 5, 0.2)], b: [pair(5, 2, 0.1)] },
  } as any;
  const colouring = byAlignment(alignment, 'seed 2');
  expect(shades(colouring, 6)).toEqual([0, 1, 2, 3, 4, null]);
  expect(colouring.of(3)!.text).toMatch(/^Is split there.*cluster 8 /);
  expect(colouring.of(4)!.text).toMatch(/^No match.*cluster 5 /);
});
