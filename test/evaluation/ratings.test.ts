import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { collectTuples } from '../../core/corpus/collect.ts';
import { evaluateRuns } from '../../core/evaluation/measure.ts';
import { extractProperties, propertiesOfTuples } from '../../core/evaluation/noun-properties.ts';
import { ratingsMeasure } from '../../core/evaluation/ratings.ts';
import { secondOrderSchema } from '../../core/evaluation/second-order-options.ts';
import { SecondOrderModel } from '../../core/evaluation/second-order.ts';
import { COMPARERS } from '../../core/evaluation/similarity.ts';
import { toyHierarchy, toyRun, tuple } from '../support/toy-run.ts';
import { corpusFile } from './support.ts';

const vector = (entries) => new Map<string, number>(Object.entries(entries));
const tally = (rows) => new Map(Object.entries(rows).map(([key, row]) => [key, vector(row)]));
const rated = (verb, noun, rating) => ({ verb, relation: 'obj', noun, rating });
const together = (ratings, ...runs) =>
  evaluateRuns(ratingsMeasure(ratings, secondOrderSchema.parse({})), runs);
const evaluate = (ratings, run) => together(ratings, run).map(({ result }) => result);

describe('correlations', () => {
  // "eat" is in cluster 1 alone, so its fits are 21/32, 7/32 and 2/32. Only the first pair is in training.
  const ratings = [rated('Eat', 'apple', 3), rated('eat', 'bread', 1), rated('eat', 'tea', 2)];

  test('match the figures worked out by hand', async () => {
    const [result] = evaluate([...ratings, rated('eat', 'xyzzy', 0), rated('gulp', 'tea', 9)], toyRun);
    const logs = [21, 7, 2].map((fit) => Math.log(fit) - Math.log(21 * 7 * 2) / 3);
    expect(result).toMatchObject({
      scoredShare: 0.6,
      spearman: expect.closeTo(0.5, 12),
      pearson: expect.closeTo(14 / Math.sqrt(2 * (11 ** 2 + 3 ** 2 + 8 ** 2)), 12),
      logPearson: expect.closeTo(Math.log(3) / Math.SQRT2 / Math.hypot(...logs), 12),
      baseline: { spearman: expect.closeTo(Math.sqrt(3) / 2, 12) },
    });
  });

  test('of several runs are each one’s own, beside those on the pairs that all score', async () => {
    const lacking = () => toyRun({ hierarchy: toyHierarchy(['tea', 'milk']) });
    const more = [...ratings, rated('eat', 'water', 9)];
    const both = together(more, toyRun, lacking);
    expect(both[0].result).toEqual(evaluate(more, toyRun)[0]);
    expect(both[0].result.comparedPairs).toBe(4);
    expect(both.map(({ shared }) => shared)).toMatchObject([
      { scoredShare: 1, comparedPairs: 3, spearman: expect.closeTo(0.5, 12) },
      { scoredShare: 0.75, comparedPairs: 3 },
    ]);
  });

  test('are none where nothing varies, and refused for a slot that the model lacks', async () => {
    const level = ratings.map((pair) => ({ ...pair, rating: 1 }));
    expect(evaluate(level, toyRun)).toMatchObject([{ spearman: null, pearson: null }]);
    expect(() => evaluate([{ ...ratings[0], relation: 'amod' }], toyRun)).toThrow(/amod.*no such slot/);
  });
});

describe('the second-order model', () => {
  const adj = tally({ coffee: { hot: 100, fluid: 30 }, tea: { hot: 60, fluid: 15 }, stone: { hot: 1 } });
  const fillers = tally({ drink: { coffee: 50, tea: 5 }, brew: { tea: 2 } });
  const { log } = Math;

  test.each([
    ['frequency', 1575],
    ['log', log(50) * log(30) + log(5) * log(15)],
    ['probability', (50 / 55) * (30 / 130) + (5 / 55) * (15 / 75)],
    // Both verbs take tea, so it weighs nothing.
    ['tf-idf', (50 / 55) * log(2) * (30 / 130) * log(3 / 2)],
  ])('describes the report’s example by %s', (weighting, expected) => {
    const model = new SecondOrderModel({ adj }, secondOrderSchema.parse({ kinds: ['adj'], weighting }));
    expect(model.describer(fillers)('drink').get('adj fluid')).toBeCloseTo(expected, 10);
  });

  test.each([
    ['cosine', 4 / 5 / Math.SQRT2],
    ['skew', 2 ** -(0.5 * Math.log2(0.5 / (0.9 * (4 / 7) + 0.05)) + 0.5 * Math.log2(10))],
    ['jaccard', 1 / 3],
  ])('compares by %s', (name, expected) => {
    expect(COMPARERS[name](vector({ a: 3, b: 4 }), 4)(vector({ b: 1, c: 1 }))).toBeCloseTo(expected, 12);
  });

  test('Kendall’s τ equals the count over all pairs', async () => {
    const dense = fc.array(fc.nat(3), { minLength: 8, maxLength: 8 });
    const sparse = (values) => new Map(values.flatMap((value, i) => (value ? [[`${i}`, value]] : [])));
    const agrees = fc.property(dense, dense, (a, b) => {
      let sum = 0;
      for (let i = 0; i < 8; i++) for (let j = 0; j < i; j++) sum += Math.sign((a[i] - a[j]) * (b[i] - b[j]));
      expect(COMPARERS.tau(sparse(a), 8)(sparse(b))).toBeCloseTo(sum / 28, 12);
    });
    await fc.assert(agrees, { seed: 1 });
  });

  test('takes properties from CoNLL-U', async () => {
    const file = corpusFile(
      'she/PRON/2/nsubj pour/VERB/0/root hot/ADJ/4/amod tea/NOUN/2/obj into/ADP/6/case cup/NOUN/2/obl of/ADP/8/case clay/NOUN/6/nmod',
    );
    expect((await extractProperties({ files: [file] })).properties).toEqual({
      adj: tally({ tea: { hot: 1 } }),
      verb: tally({ tea: { pour: 1 } }),
      vp: tally({ cup: { 'pour into': 1 } }),
      prep: tally({ cup: { into: 1 }, clay: { of: 1 } }),
    });
  });

  test('takes properties from tuples', () => {
    const tuples = collectTuples([tuple(2, 'pour', 'subj:obj:pp-into', 'cook', '<UNKNOWN>', 'cup')]);
    expect(propertiesOfTuples(tuples)).toEqual({
      adj: tally({}),
      verb: tally({}),
      vp: tally({ cup: { 'pour into': 2 } }),
      prep: tally({ cup: { into: 2 } }),
    });
  });
});
