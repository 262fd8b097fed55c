import { describe, expect, test } from 'vitest';
import { collectTuples } from '../../core/corpus/collect.ts';
import { filterTuples } from '../../core/corpus/filter.ts';
import { heldOut, heldOutMeasure } from '../../core/evaluation/held-out.ts';
import { evaluateRuns } from '../../core/evaluation/measure.ts';
import { listTuples, overlapOf } from '../../core/evaluation/overlap.ts';
import { splitTuples } from '../../core/evaluation/split.ts';
import { settingsSchema } from '../../core/training/settings.ts';
import { toyHierarchy, toyRun, tuple } from '../support/toy-run.ts';

const { model } = toyRun();

test('bits are the mean over the tokens that can be scored', () => {
  const tuples = collectTuples([
    tuple(3, 'eat', 'obj', 'tea'), // ¾ · ¾ · 1/16 = 9/256
    tuple(1, 'sip', 'adv:prt', '<UNKNOWN>', 'up'), // ¼ · 1 · ½ = ⅛
    tuple(2, 'eat', 'obj', 'xyzzy'),
    tuple(1, 'gulp', 'obj', 'tea'),
    tuple(1, 'eat', 'adv:prt', 'fast', 'up'), // known words, but in no one cluster
  ]);
  const bits = (3 * Math.log2(256 / 9) + 3) / 4;
  // Of three equal values and one more, the mean has a quarter of their difference as its standard error.
  const reach = (1.96 * (Math.log2(256 / 9) - 3)) / 4;
  expect(heldOut(model, tuples)).toMatchObject({
    bits: expect.closeTo(bits, 12),
    interval: [expect.closeTo(bits - reach, 3), expect.closeTo(bits + reach, 3)],
    perplexity: expect.closeTo(2 ** bits, 10),
    // p(eat) · p(obj) · p(tea | obj) = 9/16 · ⅞ · 3/28, and p(sip) · p(adv:prt) = 7/16 · ⅛
    baseline: expect.closeTo((3 * Math.log2(512 / 27) + Math.log2(128 / 7)) / 4, 12),
    tokens: 8,
    scoredTokens: 4,
    scoredShare: 0.5,
  });
});

test('with nothing scored there is no mean', () => {
  const result = heldOut(model, collectTuples([tuple(1, 'gulp', 'obj', 'tea')]));
  expect(result).toMatchObject({ bits: null, perplexity: null, scoredShare: 0 });
});

test('a run keeps its own figure, and is compared on the tokens that all score, with the same slots open', () => {
  const other = toyRun({ hierarchy: toyHierarchy(['<PERSON>', 'tea']) });
  const tuples = collectTuples([
    tuple(3, 'eat', 'obj', 'tea'),
    tuple(5, 'sip', 'obj', 'water'), // the other lacks it
    tuple(2, 'sip', 'obj', '<PERSON>'), // a word for the other, and open for the first
  ]);
  const results = evaluateRuns(heldOutMeasure(tuples), [toyRun, () => other]);
  const bits = expect.closeTo(Math.log2(256 / 9), 12);
  expect(results[0].result).toEqual(evaluateRuns(heldOutMeasure(tuples), [toyRun])[0].result);
  expect(results[0].result.comparedTokens).toBe(10);
  expect(results[0].against).toMatchObject([null, { difference: expect.closeTo(0, 12), items: 3 }]);
  expect(results.map(({ shared }) => shared)).toMatchObject([
    { bits, comparedTokens: 3, scoredShare: 1 },
    { bits, comparedTokens: 3, scoredShare: 0.5 },
  ]);
});

describe('a run that was trained on the test', () => {
  const whole = collectTuples(
    Array.from({ length: 3000 }, (_, rank) =>
      tuple(Math.ceil(300 / (rank + 1)), `v${rank % 37}`, rank % 5 ? 'obj' : 'subj', `n${rank}`),
    ),
  );
  const { training, test: held } = splitTuples(whole);
  const overlap = (tuples, chosen = {}, rest?) => {
    const settings = settingsSchema.parse(chosen);
    return overlapOf(
      { model, tuples: filterTuples(tuples, settings).tuples, settings },
      listTuples(held),
      rest,
    );
  };

  test.each([{}, { minCount: 2 }, { frames: 1 }, { minNounCount: 3 }, { relevantSlots: ['obj'] }])(
    'is told from one that was not, with the filters %j',
    (settings) => {
      expect(overlap(whole, settings).trainedOnTest).toBe(true);
      expect(overlap(training, settings, training).trainedOnTest).toBe(false);
    },
  );

  test('shows without the other part of the split, and on another split of the same data', () => {
    expect(overlap(training).trainedOnTest).toBe(false);
    expect(overlap(whole, {}, training)).toEqual({ seenShare: 1, trainedOnTest: true });
    expect(overlap(splitTuples(whole, 0.1, 2).training).trainedOnTest).toBe(true);
  });
});
