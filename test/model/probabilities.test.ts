import { expect, test } from 'vitest';
import { tupleAt } from '../../core/corpus/tuples.ts';
import { buildHierarchy } from '../../core/hierarchy/build.ts';
import { checkModel } from '../../core/model/check.ts';
import { evenPrior } from '../../core/model/even-prior.ts';
import { TupleScorer } from '../../core/model/scorer.ts';
import { score } from '../../core/model/scores.ts';
import { LEAST_SHARE, posteriorsOf } from '../../core/model/table-posteriors.ts';
import { priorReach, slotReach } from '../../core/model/walk.ts';
import { METHODS } from '../../core/training/settings.ts';
import { insideOutside, rule } from '../support/oracle.ts';
import { randomWorld } from '../support/random-world.ts';
import { train } from '../support/training.ts';

const SEEDS = Array.from({ length: 15 }, (_, seed) => seed);

function* allHeads(slots, nouns) {
  if (slots.length === 0) return yield [];
  for (const rest of allHeads(slots.slice(1), nouns))
    for (const word of slots[0].words ?? nouns) yield [word, ...rest];
}

function totalProbability(model, nouns) {
  const scorer = new TupleScorer(model);
  let total = 0;
  for (const { name: frame, slots } of model.frames) {
    for (const heads of allHeads(slots, nouns)) {
      for (const verb of model.verbs) total += scorer.probability({ verb, frame, heads }).probability;
    }
  }
  return total;
}

test.each(METHODS)(
  'after training with %s, the probabilities of all tuples of real words sum to 1',
  (method) => {
    for (const seed of SEEDS) {
      const world = randomWorld(seed, { frames: ['subj', 'subj:obj', 'subj:obj:obj', 'subj:ap'] });
      const { model } = train(world, { method, clusters: 3, iterations: 8, mdlWeight: 0.05, seed });
      expect(totalProbability(model, world.hierarchy.words)).toBeCloseTo(1, 5);
    }
  },
);

test("a tuple's posterior matches the oracle's, alone and in a table", async () => {
  for (const seed of SEEDS) {
    const { model, tuples } = randomWorld(seed);
    const scorer = new TupleScorer(model);
    const posteriors = posteriorsOf({ model, tuples });
    if (seed % 2) await posteriors.prepare(1, null);
    const shares = new Map(posteriors.inCluster(1, null).map(({ row, share }) => [row, share]));
    tuples.count.forEach((_, row) => {
      const tuple = { ...tupleAt(tuples, row), count: 1 };
      const oracle = insideOutside(model, [tuple]);
      const share = oracle.count(rule.cluster(1));
      expect(shares.get(row) ?? 0).toBeCloseTo(share >= LEAST_SHARE ? share : 0, 5);
      expect(scorer.posterior(tuple).clusterProb![1]).toBeCloseTo(oracle.count(rule.cluster(1)), 10);
      const expected = tuple.heads.includes('not-a-noun') ? 0 : 1;
      expect(scorer.probability(tuple).probability / oracle.probabilities[0]).toBeCloseTo(expected, 10);
    });
  }
});

test('whatever the model cannot generate gives 0, and is named', () => {
  const scorer = new TupleScorer(randomWorld(0).model);
  const scored = (verb, frame, ...heads) => scorer.probability({ verb, frame, heads });
  expect(scored('v0', 'subj:ap', 'xyzzy', 'plugh')).toEqual({ probability: 0, unknown: ['xyzzy', 'plugh'] });
  expect(scored('frob', 'obj', 'w1')).toEqual({ probability: 0, unknown: ['frob', 'obj'] });
  expect(scored('v0', 'subj', '<UNKNOWN>').probability).toBeGreaterThan(
    scored('v0', 'subj', 'w1').probability,
  );
});

test("a concept's probability sums over all paths to it", () => {
  const concept = (id, children, ...words) => ({ id, name: id, gloss: '', children, words });
  const { hierarchy } = buildHierarchy({
    name: 'diamond',
    language: 'xx',
    concepts: [
      concept('root', ['agent', 'organism']),
      concept('agent', ['person'], { word: 'drug', rank: 1 }),
      concept('organism', ['person'], { word: 'fern', rank: 1 }, { word: 'cook', rank: 2 }),
      concept('person', [], { word: 'cook', rank: 1 }),
    ],
  });
  const prior = { hierarchy, edgeProb: evenPrior(hierarchy) };
  const names = [...hierarchy.conceptIds, ...hierarchy.words];
  const named = (reach) =>
    Object.fromEntries(names.map((name, node) => [name, Number(reach[node].toFixed(6))]));
  // Of "cook", ⅘ goes to its first sense, and that in halves to both parents: agent has 1.4 of 3 words.
  const third = 0.333333;
  expect(named(priorReach(prior))).toEqual({
    root: 1,
    agent: 0.466667,
    organism: 0.533333,
    person: 0.266667,
    cook: third,
    drug: third,
    fern: third,
  });

  const toAgent = hierarchy.edgeChild.indexOf(names.indexOf('agent'));
  const slot: any = { firstKept: [0, 1], keptEdge: [toAgent], keptProb: [0.84] };
  // person: 0.84 · 0.4/1.4 + 0.16 · 0.4/1.6
  expect(named(slotReach(prior, slot, 0))).toEqual({
    root: 1,
    agent: 0.84,
    organism: 0.16,
    person: 0.28,
    cook: 0.3,
    drug: 0.6,
    fern: 0.1,
  });
});

test('the three scores', () => {
  expect(score('diff', 0.5, 0.125)).toBe(0.375);
  expect(score('div', 0.5, 0.125)).toBe(4);
  // 0.5 · log2(0.5 / 0.1625)
  expect(score('skew', 0.5, 0.125)).toBeCloseTo(0.81074, 5);
  expect(score('skew', 0, 0.125)).toBe(0);
});

test('the check names each distribution that does not sum to 1', () => {
  const { model } = randomWorld(3);
  expect(checkModel(model)).toEqual([]);
  model.verbProb[1] += 0.01;
  model.frames[0].slots[0].keptProb[0] = 1.5;
  expect(checkModel(model)).toEqual([
    expect.stringMatching(/^p\(verb\) in cluster 1 sums to 1\.0[01]/),
    expect.stringMatching(/^slot subj of subj in cluster \d at concept c0 sums to/),
  ]);
});
