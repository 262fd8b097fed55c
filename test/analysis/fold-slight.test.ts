import { expect, test } from 'vitest';
import { slotAt } from '../../core/analysis/mixture.ts';
import { preferenceTree } from '../../core/analysis/preference-tree.ts';
import { model } from './kitchen.ts';

const dogs = slotAt(model, { cluster: 2, frame: 0, slot: 1 });
const tree = (observed, openings = []) =>
  preferenceTree(dogs, { score: 'skew', minSupport: 0 }, openings, observed);
const slight = (rows) => rows.filter(({ kind, p, q }) => kind !== 'remainder' && Math.max(p, q) * 10 < 2.5);

test('rows that rest on a token or two go into the remainder, and the top rows still add up to 1', () => {
  expect([slight(tree(null)).length > 0, slight(tree(10))]).toEqual([true, []]);
  expect(tree(10).reduce((sum, { depth, p }) => sum + (depth === 0 ? p : 0), 0)).toBeCloseTo(1);
  expect(tree(1e6)).toEqual(tree(null));
});

test('asking for the remainder brings them back', () => {
  const top = (rows) => rows.filter(({ depth }) => depth === 0);
  expect(top(tree(10, [['0', 9]])).map(({ id }) => id)).toEqual(
    top(tree(null, [['0', 9]])).map(({ id }) => id),
  );
});
