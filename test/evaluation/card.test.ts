import { expect, test } from 'vitest';
import { formatValue } from '../../core/evaluation/card.ts';

test('a figure has a minus sign only where its digits are not all zero', () => {
  expect([-0.0004, -0.0006, 0.25].map((value) => formatValue(value, 'index'))).toEqual([
    '0.000',
    '−0.001',
    '0.250',
  ]);
});
