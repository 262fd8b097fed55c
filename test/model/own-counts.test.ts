import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { nounFit } from '../../core/analysis/words/noun-fit.ts';
import { collectTuples } from '../../core/corpus/collect.ts';
import { readModelFile, writeModelFile } from '../../core/formats/model-file.ts';
import { clustersOnly, ownCountsOf } from '../../core/model/own-counts.ts';
import { OWN_WEIGHTS } from '../../core/model/own-weights.ts';
import { RunScorer } from '../../core/model/run-scorer.ts';
import { TupleScorer } from '../../core/model/scorer.ts';
import { furtherCourse, repeatedCourse } from '../../core/run/course.ts';
import { trainCourse, trainRun } from '../../core/run/train.ts';
import { settingsSchema } from '../../core/training/settings.ts';
import { model, prior, run as kitchen } from '../analysis/kitchen.ts';
import { tuple } from '../support/toy-run.ts';

const near = (value) => expect.closeTo(value, 7);
const nouns = prior.hierarchy.words;
/** Counts of 1, 4, 9 and 16 give up ½, 1, 1½ and 2. */
const ownWeights = { discount: 0.5, growth: 0.5, kin: 0.5 };
const runOn = (tuples, weights = ownWeights) => ({
  ...kitchen,
  tuples: collectTuples(tuples),
  ownWeights: weights,
});

describe('worked out by hand', () => {
  const run = runOn([
    tuple(4, 'eat', 'subj:obj', '<NONE>', 'cake'),
    tuple(5, 'eat', 'subj:obj', '<NONE>', 'xyzzy'),
    tuple(1, 'eat', 'ap', 'raw'),
  ]);
  const scorer = new RunScorer(run);
  const eat = (noun) => tuple(1, 'eat', 'subj:obj', '<NONE>', noun);
  // Cake gives up 1, of which PASTRY keeps ½, FOOD ¼ and MATTER ⅛. Half of that goes to kin.
  const rest = (1 - (0.5 * 7) / 8) / 4;
  const kin = (0.5 * (0.5 * 0.5 + 0.25 * 0.25 + 0.125 * 0.25)) / 4;
  const frame = (9 - 1.5) / 10 + (2 / 10) * 0.875;

  test('a seen noun has its discounted count, and a missing one counts for its frame alone', () => {
    expect(scorer.factors(eat('cake'))).toMatchObject({
      verb: near(0.75 * 0.375),
      frame: { count: 9, total: 10, own: near(0.75), kin: 0, rest: near(0.2), clusters: near(0.875) },
      heads: [
        null,
        { count: 4, total: 4, own: near(0.75), kin: near(kin), rest: near(rest), clusters: near(0.2) },
      ],
    });
    expect(scorer.probability(eat('cake')).probability).toEqual(
      near(0.75 * 0.375 * frame * (0.75 + kin + rest * 0.2)),
    );
  });

  test('an unseen noun gets the more, the closer it is to a seen one', () => {
    const fit = (noun) => nounFit(model, 'eat', 'obj', noun, ownCountsOf(run)).fit;
    // The clusters give pie and rice .2 each, and a plan .05.
    expect(['pie', 'rice', 'plan'].map(fit)).toEqual([
      near(kin + rest * 0.2),
      near((0.5 * (0.25 * 0.25 + 0.125 * 0.25)) / 4 + rest * 0.2),
      near(rest * 0.05),
    ]);
  });

  test('a typo has no probability, and a verb without tuples has that of the clusters', () => {
    expect(scorer.probability(eat('xyzzy'))).toMatchObject({ probability: 0, unknown: ['xyzzy'] });
    const walk = tuple(1, 'walk', 'subj:obj', 'cook', 'dog');
    expect(scorer.probability(walk).probability).toBeCloseTo(
      new TupleScorer(model).probability(walk).probability,
      12,
    );
  });

  test('the clusters alone score exactly as the model does', () => {
    const { probability } = new TupleScorer(model).probability(eat('cake'));
    expect(new RunScorer(clustersOnly(run)).probability(eat('cake')).probability).toBe(probability);
    expect(new RunScorer({ ...run, tuples: null }).probability(eat('cake')).probability).toBe(probability);
  });
});

test('all tuples sum to 1, an open slot to its heads, and a fit to 1, whatever the counts and weights', async () => {
  const [verb, noun] = [
    fc.constantFrom(...model.verbs),
    fc.constantFrom(...nouns, 'xyzzy', '<NONE>', 'Cake'),
  ];
  const count = fc.constantFrom(0.25, 1, 2, 7, 1000);
  const row = fc.oneof(
    fc.tuple(count, verb, fc.constant('subj:obj'), noun, noun),
    fc.tuple(count, verb, fc.constant('ap'), fc.constantFrom('raw', 'fast', 'blue')),
  );
  const share = fc.integer({ min: 1, max: 10 }).map((tenths) => tenths / 10);
  const weights = fc.record({ discount: share, growth: share, kin: share });
  const total = (items, of) => items.reduce((sum, item) => sum + of(item), 0);
  const isProper = fc.property(fc.array(row, { minLength: 1, maxLength: 20 }), weights, (rows, chosen) => {
    const run = runOn(
      rows.map((each) => tuple(...each)),
      chosen,
    );
    const scorer = new RunScorer(run);
    const p = (...words) => scorer.probability(tuple(1, ...words)).probability;
    const withObject = (each, object) => total(nouns, (subject) => p(each, 'subj:obj', subject, object));
    const ofVerb = (each) =>
      total(nouns, (object) => withObject(each, object)) +
      total(['fast', 'raw', 'warm'], (word) => p(each, 'ap', word));
    expect(total(model.verbs, ofVerb)).toBeCloseTo(1, 6);
    expect(p('have', 'subj:obj', '<UNKNOWN>', 'dog')).toBeCloseTo(withObject('have', 'dog'), 9);
    expect(total(nouns, (each) => nounFit(model, 'have', 'obj', each, ownCountsOf(run)).fit)).toBeCloseTo(
      1,
      6,
    );
  });
  await fc.assert(isProper, { seed: 1, numRuns: 40 });
});

describe('which runs use their counts', () => {
  const tuples = collectTuples([
    tuple(6, 'break', 'subj:obj', 'child', 'plan'),
    tuple(3, 'break', 'subj:obj:pp-with', 'child', 'plan', 'dog'),
    tuple(4, 'break', 'subj', 'cake'),
    tuple(5, 'eat', 'subj:obj', 'cook', 'rice'),
  ]);
  const trained = (method) =>
    trainRun(
      { name: '', tuples },
      prior.hierarchy,
      settingsSchema.parse({ method, clusters: 2, iterations: 2 }),
      { threads: 1 },
    );

  test('a new deep run does, after saving too, and keeps subjects apart by transitivity', () => {
    const run = readModelFile(writeModelFile(trained('deep')));
    expect(run.ownWeights).toEqual(OWN_WEIGHTS);
    const subject = (...words) => new RunScorer(run).factors(tuple(1, 'break', ...words)).heads[0];
    expect(subject('subj:obj', 'child', 'pie')).toMatchObject({ count: 9, total: 9 });
    expect(subject('subj', 'child')).toMatchObject({ count: 0, total: 4 });
  });

  test('the report’s methods do not, nor an earlier run that is continued or repeated', () => {
    expect(trained('eps-b').ownWeights).toBeUndefined();
    const run = trained('deep');
    const sequels = (from) =>
      [furtherCourse(from, null, 1), repeatedCourse(from, { seed: 2 })].map(
        (course) => trainCourse(course, { threads: 1 }).ownWeights,
      );
    expect(sequels(readModelFile(writeModelFile(clustersOnly(run))))).toEqual([undefined, undefined]);
    expect(sequels(run)).toEqual([OWN_WEIGHTS, OWN_WEIGHTS]);
  });
});
