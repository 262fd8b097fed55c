import type { Run } from '../run/run.ts';

/**
 * A measure takes two steps. Each run is scored alone, so only one need be in memory. Then all are judged
 * together, on the items that every one of them could score.
 */
export interface Measure<Scores, Result> {
  score(run: Run): Scores;
  judge(all: Scores[]): Result[];
}

/** One result for each run, in their order. */
export function evaluateRuns<Scores, Result>(
  measure: Measure<Scores, Result>,
  runs: (() => Run)[],
): Result[] {
  return measure.judge(runs.map((open) => measure.score(open())));
}
