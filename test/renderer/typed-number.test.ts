import { expect, test } from 'vitest';
import { readNumber } from '../../renderer/ui/typed-number.ts';

test.each([
  ['1,500', 1500],
  [' 20 ', 20],
  ['0.005', 0.005],
  ['', null],
  ['1.000', NaN],
  ['0,005', NaN],
])('a field for one number reads %j as %s', (text, number) => {
  expect(readNumber(text)).toBe(number);
});
