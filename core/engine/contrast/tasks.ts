import { type Census, censusOf } from '../../analysis/contrast/census.ts';
import { keysOf } from '../../analysis/contrast/keys.ts';
import { holdsTuples } from '../../analysis/scope.ts';
import { tokensOf } from '../../analysis/tokens.ts';
import { UserError } from '../../base/user-error.ts';
import type { Evidence } from '../../corpus/evidence/evidence.ts';
import type { Stores } from '../library/stores.ts';
import { countAll, keepCounts } from './kept-counts.ts';

export const countsPath = ({ library }: Stores, run: string) => `${library.evidencePath(run)}.counts`;

export function sentencesOf({ evidence }: Stores, run: string): Evidence {
  const found = evidence.of(run);
  if (found) return found;
  throw new UserError('This run has no sentences. Attach its corpus first.');
}

export function censusOfRun(stores: Stores, id: string): Census {
  const run = stores.library.open(id);
  if (!holdsTuples(run)) throw new UserError('This run’s file holds no tuples, so nothing can be counted.');
  return censusOf(run, tokensOf(run, sentencesOf(stores, id)));
}

export const contrastTasks = {
  /** `ahead`: nobody has asked yet, so it is done only if the corpus has parts to compare. */
  keepCounts(stores: Stores, { run, ahead }: { run: string; ahead: boolean }): void {
    if (ahead && !keysOf(sentencesOf(stores, run).sections)[0].isTestable) return;
    const census = censusOfRun(stores, run);
    // It has to weigh all tuples anyway, and a cluster's lines need the same.
    if (!ahead) stores.library.keepShares(run);
    countAll(census);
    keepCounts(countsPath(stores, run), census);
  },
};
