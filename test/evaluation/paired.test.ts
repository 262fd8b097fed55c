import { probit } from 'simple-statistics';
import { describe, expect, test } from 'vitest';
import { collectTuples } from '../../core/corpus/collect.ts';
import { sensesCard } from '../../core/evaluation/cards.ts';
import { classesMeasure } from '../../core/evaluation/classes.ts';
import { withoutRatedPairs } from '../../core/evaluation/leave-out.ts';
import { withFrameArgument } from '../../core/evaluation/lsc-rival.ts';
import { judgeScores, onEveryItem } from '../../core/evaluation/measure.ts';
import { listTuples } from '../../core/evaluation/overlap.ts';
import { byCredits, byJackknife, byMeans, corrected, jackknifed } from '../../core/evaluation/paired.ts';
import { ratingsMeasure } from '../../core/evaluation/ratings.ts';
import { seededRandom, studentCritical, studentTest } from '../../core/evaluation/statistics.ts';
import { tuple } from '../support/toy-run.ts';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const near = (value, digits = 3) => expect.closeTo(value, digits);

test('Student’s t agrees with the printed tables', () => {
  expect([1, 2, 7, 10, 39, 1e6].map((freedom) => studentCritical(freedom, 0.05))).toEqual(
    [12.706, 4.303, 2.365, 2.228, 2.023, 1.961].map((value) => near(value)),
  );
  expect([studentTest(-3.169, 10), studentTest(Infinity, 9)]).toEqual([near(0.01, 4), near(0, 9)]);
});

test('a paired mean and its jackknife are those worked out by hand', () => {
  // Twenty differences of 1 and twenty of 0: the standard error is ½ / √39.
  const reach = (2.0227 * 0.5) / Math.sqrt(39);
  const expected = { difference: 0.5, interval: [near(0.5 - reach), near(0.5 + reach)], items: 40 };
  expect(byMeans([1, 0], [20, 20])).toMatchObject(expected);
  const meanOf = (of) =>
    jackknifed(
      times(40, (at) => [at]),
      (items) => items.filter(of).length / items.length,
    );
  expect(
    byJackknife(
      meanOf((at) => at < 30),
      meanOf((at) => at < 10),
      40,
    ),
  ).toMatchObject(expected);
  expect(byMeans([1, 0], [5, 5])).toEqual({ difference: 0.5, interval: null, pValue: null, items: 10 });
});

test('Holm’s correction is that worked out by hand', () => {
  expect(corrected([0.04, null, 0.01, 0.03])).toEqual([near(0.06), null, near(0.03), near(0.06)]);
});

test('the loser is called worse, and the winner better', () => {
  const scores = [40, 25].map((right) => ({ result: right, credits: times(50, (at) => Number(at < right)) }));
  const [first, second] = judgeScores(onEveryItem(), scores);
  const pValue = near(2 / 2 ** 15, 9);
  expect(first.against).toMatchObject([null, { difference: near(0.3), pValue, verdict: 'better' }]);
  expect(second.against).toMatchObject([{ difference: near(-0.3), pValue, verdict: 'worse' }, null]);
  const lost = { accuracy: 0.7, baseline: 0.69, pValue: 0.4, frameBaseline: 0.8, framePValue: 1e-5 };
  const notes = sensesCard({ ...lost, tokens: 9, scoredShare: 1, lemmas: [] }).notes.join(' ');
  expect(notes).toContain(
    'does not differ reliably from the most frequent sense (+1.0 points; sign test, p = 0.400)',
  );
  expect(notes).toContain('is worse than that by frame (−10.0 points; sign test, p < 0.001)');
});

describe('between two systems that are equally good, about one test in twenty finds a difference', () => {
  const random = seededRandom(1);
  const normal = () => probit(random());
  const credits = (hardness, lead = 0) => hardness.map((each) => Number(each + normal() + lead > 0));
  const ratings = times(120, (at) => ({
    verb: `v${at % 30}`,
    relation: 'obj',
    noun: `n${at}`,
    rating: normal(),
  }));
  const memberships = times(160, (at) => ({ verb: `v${1000 + at}`, class: `c${at % 8}` }));
  const [rated, classed] = [ratingsMeasure(ratings, {}), classesMeasure(memberships)];

  /** Each gives the first system a lead, which may be 0. */
  const tests = {
    bits: (lead) =>
      byMeans(
        times(200, () => normal() ** 3 + 2 * lead),
        times(200, () => 1),
      ),
    accuracy(lead) {
      const hardness = times(200, normal);
      return byCredits(credits(hardness, lead), credits(hardness));
    },
    // A system errs on all of a verb's pairs alike.
    ratings(lead) {
      const scores = (skill) => {
        const ofVerb = times(30, normal);
        return {
          fits: ratings.map(({ rating }, at) => Math.exp(skill * rating + ofVerb[at % 30] + normal())),
        };
      };
      return rated.pair(scores(1 + 3 * lead), scores(1));
    },
    classes(lead) {
      const scores = (skill) => ({
        places: times(160, (at) => ({ cluster: random() < skill ? at % 8 : Math.floor(8 * random()) })),
      });
      return classed.pair(scores(0.5 + 0.4 * lead), scores(0.5));
    },
  };

  test.each(Object.entries(tests))('in %s, where a real lead is found', (_, paired) => {
    const found = times(100, () => paired(0)).filter(({ pValue }) => pValue <= 0.05);
    expect(found.length).toBeLessThanOrEqual(10);
    const { difference, pValue } = paired(1);
    expect([difference > 0, pValue < 0.05]).toEqual([true, true]);
  });

  test('among all pairs of six runs together', () => {
    const hasFinding = () => {
      const hardness = times(200, normal);
      const judged = judgeScores(
        onEveryItem(),
        times(6, () => ({ result: 0, credits: credits(hardness) })),
      );
      return judged.some(({ against }) => against.some((contest) => contest?.verdict === 'better'));
    };
    expect(times(60, hasFinding).filter(Boolean).length).toBeLessThanOrEqual(6);
  });
});

test('rated pairs leave training in any spelling and frame, and all else stays', () => {
  const tuples = collectTuples([
    tuple(3, 'eat', 'subj:obj', 'child', 'egg'),
    tuple(2, 'eat', 'subj:obj:pp-with', 'cook', 'Egg', 'egg'),
    tuple(4, 'boil', 'subj:obj', 'cook', 'egg'),
  ]);
  const ratings = ['eggs', 'stone'].map((noun) => ({ verb: 'Ate', relation: 'obj', noun, rating: 1 }));
  const { training, ...counts } = withoutRatedPairs(tuples, ratings);
  expect(counts).toEqual({ pairs: 1, tokens: 5 });
  expect(listTuples(training)).toEqual([
    tuple(4, 'boil', 'subj:obj', 'cook', 'egg'),
    tuple(3, 'eat', 'subj:obj', 'child', '<UNKNOWN>'),
    tuple(2, 'eat', 'subj:obj:pp-with', 'cook', '<UNKNOWN>', 'egg'),
  ]);
});

test('LSC gets the frame as an argument, beside subject and object', () => {
  expect(withFrameArgument(tuple(2, 'go', 'subj:pp-to', 'cook', 'town'))).toEqual(
    tuple(2, 'go', 'frame:subj:obj', 'subj:pp-to', 'cook', '<NONE>'),
  );
});
