import { expect, test } from 'vitest';
import { collectTuples } from '../../core/corpus/collect.ts';
import { classAgreement } from '../../core/evaluation/class-agreement.ts';
import { classesMeasure } from '../../core/evaluation/classes.ts';
import { clusterProfiles, frameProfiles } from '../../core/evaluation/frame-clusters.ts';
import { evaluateRuns } from '../../core/evaluation/measure.ts';
import { bareRun } from '../../core/run/run.ts';
import { plantedData } from '../support/planted.ts';
import { toyRun, tuple } from '../support/toy-run.ts';
import { train } from '../support/training.ts';

/** Each cluster lists its verbs, and each verb is the letters of its classes. */
const placed = (...clusters) =>
  clusters.flatMap((verbs, cluster) =>
    verbs.split(' ').map((verb) => ({ cluster, classes: verb.split('') })),
  );

test('one class for each verb', () => {
  // Of 28 pairs, 9 share a cluster, 7 a class, and 4 both.
  const chance = (9 * 7) / 28;
  expect(classAgreement(placed('a a a b', 'b b c', 'c'))).toEqual({
    purity: 5 / 8,
    accuracy: 6 / 8,
    f1: expect.closeTo(15 / 22, 12),
    adjustedRand: expect.closeTo((4 - chance) / (8 - chance), 12),
  });
});

test('a verb of several classes fits any, and a pair counts once', () => {
  // Of 6 pairs, 2 share a cluster, 3 a class, and 1 both.
  expect(classAgreement(placed('ab ab', 'b c'))).toMatchObject({
    purity: 2 / 4,
    accuracy: 5 / 6,
    adjustedRand: 0,
  });
});

test('planted classes get full marks, and chance does not', () => {
  const data = plantedData({ tokensInClass: 200 });
  const { model } = train(data, { clusters: 4, iterations: 25 });
  const gold = data.classes.flatMap(({ name, verbs }) => verbs.map((verb) => ({ verb, class: name })));
  const measure = classesMeasure([...gold, { ...gold[0], verb: 'EAT' }, { verb: 'xyzzy', class: 'food' }]);
  const [{ result }] = evaluateRuns(measure, [() => ({ ...bareRun(model), tuples: data.tuples })]);
  expect(result).toMatchObject({ f1: 1, adjustedRand: 1, scoredShare: 16 / 17, framesOnly: null });
  expect(result.random.f1).toBeLessThan(0.6);
  expect(Math.abs(result.random.adjustedRand)).toBeLessThan(0.1);
  expect(() => evaluateRuns(measure, [toyRun])).toThrow(/Fewer than two verbs/);
});

test('the frames-only baseline groups verbs by their frames', () => {
  const objectShares = { eat: 9, sleep: 1, see: 8, die: 2 };
  const tuples = collectTuples(
    Object.entries(objectShares).flatMap(([verb, count]) => [
      tuple(count, verb, 'obj', 'x'),
      tuple(10 - count, verb, 'subj', 'x'),
    ]),
  );
  const [eat, sleep, see, die] = clusterProfiles(frameProfiles(tuples, Object.keys(objectShares)), 2);
  expect([see, die]).toEqual([eat, sleep]);
  expect(eat).not.toBe(sleep);
});
