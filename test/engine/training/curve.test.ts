import { expect, test } from 'vitest';
import { extendCurve } from '../../../core/engine/training/curve.ts';

function iterationsKept(count) {
  let curve = [];
  for (let i = 1; i <= count; i++) curve = extendCurve(curve, i, { bits: 1, keptEdges: 0 });
  return curve.map(({ iteration }) => iteration);
}

test('a short curve keeps every iteration', () => {
  expect(iterationsKept(500)).toHaveLength(500);
});

test('a long curve keeps its first and last points, and is even between them', () => {
  expect(iterationsKept(3000)).toEqual([...Array.from({ length: 375 }, (_, i) => 1 + 8 * i), 3000]);
});
