import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ListNumbers } from '../../../core/corpus/extract/list-numbers.ts';

test('lists get the numbers that a map of their spellings gives them', async () => {
  const lists = fc.array(fc.array(fc.nat(6), { maxLength: 5 }), { minLength: 600, maxLength: 900 });
  const property = fc.property(lists, (all) => {
    const numbers = new ListNumbers();
    const spellings = [...new Set(all.map(String))];
    expect(all.map((list) => numbers.number(Int32Array.of(...list, 9), list.length))).toEqual(
      all.map((list) => spellings.indexOf(String(list))),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 10 });
});
