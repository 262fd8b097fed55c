import { expect, test } from 'vitest';
import { adjustedMutualInformation } from '../../core/evaluation/mutual-information.ts';
import { seededRandom } from '../../core/evaluation/statistics.ts';
import { PLANTED } from '../analysis/readings/planted.ts';
import { workplace } from '../support/command-line.ts';

const entropy = (labels) =>
  [...Map.groupBy(labels, (label) => label).values()].reduce(
    (total, { length }) => total - (length / labels.length) * Math.log(length / labels.length),
    0,
  );
const information = (a, b) => entropy(a) + entropy(b) - entropy(a.map((label, at) => `${label} ${b[at]}`));
const orders = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

test.for([
  ['aaabbb', 'xxyyzz'],
  ['aabbbcc', 'xyyyyzx'],
  ['aaaaab', 'xxxxxx'],
  ['aabb', 'xyxy'],
])('the adjusted mutual information of %s and %s is that of trying every order', ([first, second]) => {
  const [a, b] = [first.split(''), second.split('')];
  const all = orders(b).map((order) => information(a, order));
  const chance = all.reduce((total, each) => total + each) / all.length;
  const expected = (information(a, b) - chance) / ((entropy(a) + entropy(b)) / 2 - chance);
  expect(adjustedMutualInformation(a, b)).toBeCloseTo(expected, 10);
});

test('it is 1 for the same groups under other names, and 0 on average for groups by chance, however many', () => {
  expect(adjustedMutualInformation([1, 1, 2, 3], ['c', 'c', 'a', 'b'])).toBeCloseTo(1, 10);
  const random = seededRandom(1);
  const labels = (groups) => Array.from({ length: 40 }, () => Math.floor(groups * random()));
  for (const groups of [2, 12, 40]) {
    const all = Array.from({ length: 400 }, () => adjustedMutualInformation(labels(4), labels(groups)));
    expect(Math.abs(all.reduce((total, each) => total + each) / all.length)).toBeLessThan(0.01);
  }
});

test('evaluate --readings finds planted senses that frames miss, and nothing in shuffled ones', () => {
  const random = seededRandom(2);
  const shuffled = PLANTED.replace(/Sense=\w+/g, () => `Sense=${Math.floor(3 * random())}`);
  const { succeed, fail } = workplace({
    'a.conllu': PLANTED,
    'shuffled.conllu': shuffled,
    'plain.conllu': PLANTED.replace(/Sense=\w+/g, '_'),
  });
  succeed('extract a.conllu -o a.tuples');
  succeed('train a.tuples -o model --clusters 4 --iterations 3');
  const found = (corpus) => JSON.parse(succeed(`evaluate model --readings ${corpus} --json`).stdout).readings;
  const { ami, byVerb, scoredShare } = found('a.conllu');
  expect(byVerb).toMatchObject([
    { verb: 'fire', tokens: 42, frames: 0 },
    { verb: 'take', tokens: 52, readings: 4, ami: expect.closeTo(1, 10) },
  ]);
  expect([ami > 0.85, scoredShare]).toEqual([true, 1]);
  expect(Math.abs(found('shuffled.conllu').ami)).toBeLessThan(0.03);
  expect(fail('evaluate model --readings plain.conllu')).toContain('has a sense');
});
