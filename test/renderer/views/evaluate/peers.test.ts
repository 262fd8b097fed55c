import { expect, test } from 'vitest';
import { traitsOf } from '../../../../renderer/views/evaluate/peers.ts';

const keysOf = (...all) =>
  traitsOf(all.map((settings): any => ({ settings, clusterCount: 5 }))).map(({ key }) => key);

test('the start is an axis only where runs of one method differ in it', () => {
  const deep = { method: 'deep', start: 'similar_verbs' };
  expect(keysOf(deep, { method: 'nps', start: 'random_items' })).toEqual(['method']);
  expect(keysOf(deep, { method: 'deep', start: 'random_items' })).toEqual(['start']);
});
