import { expect, test } from 'vitest';
import { rankAlternations } from '../../../core/analysis/compare/alternations.ts';
import { changesBetween } from '../../../core/analysis/compare/changes.ts';
import { CAUSATIVE } from '../../../core/analysis/compare/slot-kinds.ts';
import { tupleAt } from '../../../core/corpus/tuples.ts';
import { seeded } from '../../support/seeded.ts';
import { corpusLines, nounsOf, trained } from './support.ts';

function family(lines, seeds) {
  const [first, ...others] = seeds.map((seed) => trained(lines, seed));
  return { ...first, otherSeeds: others.map(({ model }) => model), countByDocument: null };
}

test('a verb whose objects move from food to liquids ranks first, and alone beyond the noise', async () => {
  const { verbs } = await changesBetween(
    family(corpusLines(1), [1, 2, 3]),
    family(corpusLines(2, { swallow: 'liquid' }), [1, 2, 3]),
    true,
  );
  expect(verbs[0]).toMatchObject({ verb: 'swallow', slot: 'obj', verdict: 'beyond', tokens: [60, 60] });
  expect([verbs[0].named.name, verbs[0].instead.name].sort()).toEqual(['food', 'liquid']);
  expect(verbs.slice(1).filter(({ verdict, weight }) => verdict === 'beyond' && weight > 0.1)).toEqual([]);
});

test('between seeds of one corpus nothing is beyond the seeds’ range', async () => {
  // Too few clusters and independent starts, so that the seeds really disagree.
  const [a, b, c] = [1, 2, 3].map((seed) =>
    trained(corpusLines(1), seed, { clusters: 3, start: 'random_items' }),
  );
  const sideOf = (run, ...others) => ({
    ...run,
    otherSeeds: others.map(({ model }) => model),
    countByDocument: null,
  });
  const { verbs, concepts } = await changesBetween(sideOf(a, b, c), sideOf(b, a, c), false);
  expect(verbs.length).toBeGreaterThan(0);
  expect(new Set([...verbs, ...concepts].map(({ verdict }) => verdict))).toEqual(new Set(['seeds']));
});

test('of two equal changes, the one from a single document ranks lower', async () => {
  const changed = family(corpusLines(2, { eat: 'liquid', swallow: 'liquid' }), [1]);
  const countByDocument = (uses) => {
    const { verb, heads } = tupleAt(changed.tuples, uses[0].row);
    const documents =
      verb === 'eat' ? [0] : Array.from({ length: 10 }, (_, at) => 10 * Number(heads[1].at(-1)) + at);
    return new Map(documents.map((document) => [document, uses.length / documents.length]));
  };
  const { verbs } = await changesBetween(family(corpusLines(1), [1]), { ...changed, countByDocument }, true);
  const [first, second] = verbs;
  expect([first.verb, first.documents, first.verdict]).toEqual(['swallow', [null, 80], 'unknown']);
  expect([second.verb, second.documents]).toEqual(['eat', [null, 1]]);
  expect(second.weight).toBeLessThan(first.weight - 0.2);
});

test('a planted causative ranks above verbs that only drop their object', () => {
  const random = seeded(1);
  const uses = (verb, frame, ...kinds) =>
    Array.from({ length: 30 }, () => ({
      count: 1,
      verb,
      frame,
      heads: kinds.map((kind) => random.pick(nounsOf(kind))),
    }));
  const run = trained([
    ...uses('boil', 'subj:obj', 'person', 'liquid'),
    ...uses('boil', 'subj', 'liquid'),
    ...uses('eat', 'subj:obj', 'person', 'food'),
    ...uses('eat', 'subj', 'person'),
    ...uses('call', 'subj:obj', 'person', 'person'),
    ...uses('call', 'subj', 'person'),
    ...uses('drive', 'subj:obj', 'person', 'vehicle'),
  ]);
  const [boil, ...others] = rankAlternations(run, CAUSATIVE);
  expect(boil).toMatchObject({ verb: 'boil', tokens: [30, 30] });
  expect(boil.score).toBeGreaterThan(0.7);
  expect(others.map(({ verb }) => verb).sort()).toEqual(['call', 'eat']);
  for (const { score } of others) expect(score).toBeLessThan(0.1);
  expect(others.find(({ verb }) => verb === 'call').likeness).toBeGreaterThan(0.8);
});
