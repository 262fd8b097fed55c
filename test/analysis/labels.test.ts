import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { summariseClusters } from '../../core/analysis/clusters/summaries.ts';
import { rankVerbs } from '../../core/analysis/clusters/verbs.ts';
import { highest } from '../../core/analysis/highest.ts';
import { buildPattern, patternText } from '../../core/analysis/pattern.ts';
import { slotPreference } from '../../core/analysis/preference.ts';
import { topConcepts } from '../../core/analysis/top-concepts.ts';
import { model, prior, priorOf, run, slotOf } from './kitchen.ts';

function topNames(somePrior, thetas) {
  const preference = slotPreference(somePrior, slotOf(somePrior, 'obj', [100], [thetas]), 0);
  return topConcepts(preference).map((node) => somePrior.hierarchy.conceptNames[node]);
}

test('each cluster reads as one line, largest first and empty last, under its own number', () => {
  expect(
    summariseClusters(run).map(({ cluster, label, tokens, empty }) => [cluster, label, tokens, empty]),
  ).toEqual([
    [1, '[subj] have rice', 75, false],
    [2, 'cook walk dog', 25, false],
    [0, '(empty)', 0, true],
  ]);
});

test('verbs rank by probability at λ = 1 and by lift at λ = 0', () => {
  const order = (lambda) => rankVerbs(model, 1, lambda).map(({ verb }) => verb);
  expect([order(1), order(0)]).toEqual([
    ['have', 'eat'],
    ['eat', 'have'],
  ]);
  // p(c|have) = .75·.625 / (.75·.625 + .25·.5)
  expect(rankVerbs(model, 1, 1, 1)).toEqual([
    { verb: 'have', probability: 0.625, membership: expect.closeTo(15 / 19) },
  ]);
});

test('a top concept may lie below the kept edges', () => {
  expect(topNames(prior, { 'ENTITY MATTER': 0.8 })).toEqual(['FOOD']);
});

test('the rule steps down once the children hold 60% of the skew', () => {
  // FOOD has 1.297 bits. PASTRY has .8θ·log2(.8θ / (.09 + .08θ)): .755 (58%) at θ = .55, and .798 (62%) at .57.
  const withPastry = (theta) =>
    topNames(prior, { 'ENTITY MATTER': 0.8, 'MATTER FOOD': 1, 'FOOD PASTRY': theta });
  expect([withPastry(0.55), withPastry(0.57)]).toEqual([['FOOD'], ['PASTRY']]);
});

test('a concept is split into several children only where its other children are preferred less', () => {
  const larder = priorOf({
    TOP: { FOOD: 0.1, other: 0.9 },
    FOOD: { MEAT: 0.4, FRUIT: 0.4, rice: 0.2 },
    MEAT: { ham: 1 },
    FRUIT: { fig: 1 },
  });
  expect(topNames(larder, { 'TOP FOOD': 0.9 })).toEqual(['FOOD']);
  expect(topNames(larder, { 'TOP FOOD': 0.9, 'FOOD MEAT': 0.5, 'FOOD FRUIT': 0.45 })).toEqual([
    'MEAT',
    'FRUIT',
  ]);
});

test('two separate preferences are both named, the stronger first; none is named where there is none', () => {
  const both = { 'ENTITY MATTER': 0.5, 'ENTITY BEING': 0.45, 'BEING ANIMAL': 0.99 };
  expect([topNames(prior, both), topNames(prior, {})]).toEqual([['FOOD', 'ANIMAL'], []]);
});

test('patterns put the verb after the subject, spell prepositions, and hide thin slots', () => {
  const slot = (name, names, thin = false) => ({
    name,
    thin,
    fillers: names.map((each) => ({ kind: 'concept', name: each })),
  });
  const text = (...slots) => patternText(buildPattern('put', slots));
  expect(text(slot('subj', ['a', 'b']), slot('obj', ['c', 'd']), slot('pp-in', ['e', 'f']))).toBe(
    'A put C/D in E/F',
  );
  expect(text(slot('subj', ['a', 'b']), slot('obj', ['c', 'd']))).toBe('A/B put C/D');
  expect(text(slot('subj', ['a'], true), slot('that', []))).toBe('[subj] put that [clause]');
  expect(text(slot('arg1', ['a']))).toBe('put A');
});

test('picking the highest agrees with a stable sort', async () => {
  const values = fc.array(fc.oneof(fc.integer({ min: -5, max: 5 }), fc.constant(-Infinity)), {
    size: 'medium',
  });
  const property = fc.property(values, fc.integer({ min: 1, max: 12 }), (list, count) => {
    const sorted = [...list.keys()].filter((at) => list[at] > -Infinity).sort((a, b) => list[b] - list[a]);
    expect(highest(list, count)).toEqual(sorted.slice(0, count));
  });
  await fc.assert(property, { seed: 1 });
});
