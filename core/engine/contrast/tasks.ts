import { type Census, censusOf } from '../../analysis/contrast/census.ts';
import { holdsTuples } from '../../analysis/scope.ts';
import { tokensOf } from '../../analysis/tokens.ts';
import { UserError } from '../../base/user-error.ts';
import type { Evidence } from '../../corpus/evidence/evidence.ts';
import type { Stores } from '../library/stores.ts';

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
