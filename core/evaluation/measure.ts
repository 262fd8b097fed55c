import type { Run } from '../run/run.ts';
import { byCredits, corrected, type Paired, reversed, type Verdict, verdictOf } from './paired.ts';

/** A measure takes two steps. Each run is scored alone, so only one need be in memory. Then the scores are judged. */
export interface Measure<Scores, Result> {
  score(run: Run): Scores;
  /** On the items that every one of them could score. None where those are too few for any result. */
  judge(all: Scores[]): Result[];
  pair(first: Scores, second: Scores): Paired;
  /** Whether they score the very same items, so that judging them together changes nothing. */
  areAlike(first: Scores, second: Scores): boolean;
  lowerIsBetter?: boolean;
}

/** A result, with each item's credit from 0 to 1. */
export interface Credited<Result> {
  result: Result;
  credits: number[];
}

/** How a measure judges on which every item counts for every run. */
export function onEveryItem<Result>(): Omit<Measure<Credited<Result>, Result>, 'score'> {
  return {
    judge: (all) => all.map(({ result }) => result),
    pair: (first, second) => byCredits(first.credits, second.credits),
    areAlike: () => true,
  };
}

/** A run against another. */
export interface Contest extends Paired {
  /** The p-value after Holm's correction over all pairs of the runs. The verdict goes by it. */
  corrected: number | null;
  verdict: Verdict;
}

export interface Judged<Result> {
  /** Its own, whatever other runs there are. */
  result: Result;
  /** On the items that all runs score. Null where all score the same ones. */
  shared: Result | null;
  /** [run] Null for itself. */
  against: (Contest | null)[];
}

/** One for each run, in their order. */
export function evaluateRuns<Scores, Result>(
  measure: Measure<Scores, Result>,
  runs: (() => Run)[],
): Judged<Result>[] {
  return judgeScores(
    measure,
    runs.map((open) => measure.score(open())),
  );
}

export function judgeScores<Scores, Result>(
  measure: Omit<Measure<Scores, Result>, 'score'>,
  all: Scores[],
): Judged<Result>[] {
  const results = all.map((scores) => measure.judge([scores])[0]);
  const shared = all.every((scores) => measure.areAlike(scores, all[0])) ? null : measure.judge(all);
  const against = contestsOf(all, measure);
  return results.map((result, run) => ({ result, shared: shared?.[run] ?? null, against: against[run] }));
}

function contestsOf<Scores>(
  all: Scores[],
  measure: Omit<Measure<Scores, unknown>, 'score'>,
): (Contest | null)[][] {
  const pairs = all.flatMap((scores, first) =>
    all.slice(0, first).map((other, second) => ({ first, second, paired: measure.pair(scores, other) })),
  );
  const pValues = corrected(pairs.map(({ paired }) => paired.pValue));
  const contests = all.map(() => all.map((): Contest | null => null));
  pairs.forEach(({ first, second, paired }, at) => {
    const contest = (each: Paired): Contest => ({
      ...each,
      corrected: pValues[at],
      verdict: verdictOf(each.difference, pValues[at], measure.lowerIsBetter),
    });
    [contests[first][second], contests[second][first]] = [contest(paired), contest(reversed(paired))];
  });
  return contests;
}
