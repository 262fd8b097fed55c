import { expect, test } from 'vitest';
import { arrangeRuns, namesApart } from '../../renderer/shell/arrange-runs.ts';

const run = (name, created, family, seed, checkpointOf = null) => ({
  id: name,
  name,
  created,
  family,
  checkpointOf,
  settings: { seed, method: 'deep' },
});
const RUNS = [
  run('news 100 b', 4, 'x', 2),
  run('early', 3, null, 1, 'news 20'),
  run('news 20', 2, null, 1),
  run('news 100 a', 1, 'x', 1),
];
const names = (order, filter) =>
  arrangeRuns(RUNS, order, filter).map((family) => family.map(({ name }) => name));

test('a family stands together by seed, wherever the order puts it', () => {
  expect(names('newest', '')).toEqual([['news 100 a', 'news 100 b'], ['news 20']]);
  expect(names('name', '')).toEqual([['news 20'], ['news 100 a', 'news 100 b']]);
});

test('the filter wants all of its words, in the name or the settings', () => {
  expect(names('newest', ' DEEP 20')).toEqual([['news 20']]);
  expect(names('newest', 'lsc')).toEqual([]);
});

test('a copy of a run is numbered, and its original keeps its name', () => {
  const family: any[] = [run('copy', 5, 'x', 1), run('original', 1, 'x', 1), run('other', 2, 'x', 2)];
  expect(namesApart(family, ({ settings }) => `seed ${settings?.seed}`)).toEqual([
    'seed 1 (2)',
    'seed 1',
    'seed 2',
  ]);
});
