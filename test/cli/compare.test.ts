import { readdirSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workplace } from '../support/command-line.ts';

const COMMON = 'tuples --hierarchy wordnet --iterations 5 --threads 1';
const SWEEP = `sweep ${COMMON} --clusters 2,3 --seed 1,2 -o grid`;
const model = (clusters, seed) => `clusters-${clusters}_seed-${seed}.verbscope`;

test('the shares of a sweep make up its grid, and its models are those of train', () => {
  const { succeed, fail, path, read } = workplace();
  succeed(`${SWEEP} --index 1 --shares 2`);
  expect(readdirSync(path('grid')).sort()).toEqual([model(2, 2), model(3, 2), 'summary.tsv']);
  const before = statSync(path(`grid/${model(2, 2)}`)).mtimeMs;
  const { stdout } = succeed(SWEEP);
  expect(statSync(path(`grid/${model(2, 2)}`)).mtimeMs).toBe(before);
  expect(String(read('grid/summary.tsv'))).toBe(stdout);
  expect(
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => line.split('\t').slice(1, 3).join()),
  ).toEqual(['clusters,seed', '2,1', '2,2', '3,1', '3,2']);

  succeed(`train ${COMMON} --clusters 3 --seed 2 -o single`);
  expect(read('single').equals(read(`grid/${model(3, 2)}`))).toBe(true);
  expect(fail(`${SWEEP} --min-count 10`)).toMatch(/other data or with other settings/);
  expect(fail(`${SWEEP} --start random`)).toMatch(/other settings \(--start sampled_verbs\)/);

  const same = JSON.parse(succeed(`compare single grid/${model(3, 2)} grid/${model(2, 1)} --json`).stdout);
  expect(same.pairs.map(({ a, b, similarity }) => [a, b, similarity])).toEqual([
    [0, 0, 1],
    [1, 1, 1],
    [2, 2, 1],
  ]);
  expect(same.more).toHaveLength(1);
  const { changes } = JSON.parse(succeed(`compare single grid/${model(2, 2)} --json`).stdout);
  expect(changes.grounds).toMatchObject({ kind: 'settings', searched: null });
  expect(new Set([...changes.verbs, ...changes.concepts].map(({ real }) => real))).toEqual(new Set([false]));
  expect(succeed('compare single --alternation dative --latex').stdout).toContain('the dative alternation');
  expect(succeed(`compare single grid/${model(2, 2)}`).stdout).toMatch(
    /Settings that differ\n +clusters +3 +2\n/,
  );
  expect(succeed('compare single single --table clusters').stdout).toMatch(/^relation\tA\t.*\nmatch\t0\t/);
  expect(fail('compare single')).toMatch(/at least two/);
}, 120_000);

test.each([
  ['--clusters 2,x', /--clusters must be a whole number.*"x"/],
  ['--iterations 1,000', /ambiguous/],
  ['--iterations 1,500', /write 1500 for one number, or 500,1 for two/],
  ['--seed 1,2 --index 2', /from 0 to 1/],
])('sweep refuses %s before it writes anything', (flags, message) => {
  const { fail, list } = workplace();
  expect(fail(`sweep tuples -o grid ${flags}`)).toMatch(message);
  expect(list()).not.toContain('grid');
});

test.each([
  ['--iterations 100,200', 2],
  ['--iterations 500,1', 2],
  ['--iterations 1500', 1],
  ['--iterations 20,100,200', 3],
  ['--clusters 20,100', 2],
])('sweep takes %s for %i models', (flags, count) => {
  expect(workplace().succeed(`sweep tuples -o grid --count ${flags}`).stdout).toBe(`${count}\n`);
});
