import { type Alternation, rankAlternations } from '../../analysis/compare/alternations.ts';
import { documentsOf } from '../../analysis/compare/documents.ts';
import { ruleOf, type WhichAlternation } from '../../analysis/compare/named-alternations.ts';
import type { ComparedRun } from '../../analysis/compare/pairing.ts';
import { holdsTuples } from '../../analysis/scope.ts';
import { UserError } from '../../base/user-error.ts';
import type { Evidence } from '../../corpus/evidence/evidence.ts';
import type { Model } from '../../model/model.ts';
import type { Run } from '../../run/run.ts';
import type { Stores } from '../library/stores.ts';

/** `seeds` names a run of the library, and then its other seeds. */
export function comparedRun(
  { library, evidence }: Pick<Stores, 'library' | 'evidence'>,
  [id, ...others]: string[],
  modelOf: (id: string) => Model = (other) => library.open(other).model,
): ComparedRun {
  const run = library.open(id);
  return {
    run,
    documents: documentsOf(run, evidence.of(id)),
    family: library.record(id).family,
    otherSeeds: others.map((other) => () => modelOf(other)),
  };
}

export function alternationsOf(run: Run, evidence: Evidence | null, which: WhichAlternation): Alternation[] {
  if (holdsTuples(run))
    return rankAlternations(run, ruleOf(which), documentsOf(run, evidence)?.tokens ?? null);
  throw new UserError('Alternations are ranked on the training tuples, and this model’s file holds none.');
}
