import { type Alternation, rankAlternations } from '../../analysis/compare/alternations.ts';
import type { CountByDocument } from '../../analysis/compare/sample.ts';
import type { SlotKind } from '../../analysis/compare/slot-kinds.ts';
import { FEWEST_DOCUMENTS } from '../../analysis/compare/thresholds.ts';
import { holdsTuples } from '../../analysis/scope.ts';
import { UserError } from '../../base/user-error.ts';
import type { Evidence } from '../../corpus/evidence/evidence.ts';
import type { Run } from '../../run/run.ts';

/** Null where there are no sentences, or too few documents to tell how documents differ. */
export function documentsOf(run: Run, evidence: Evidence | null): CountByDocument | null {
  if (!evidence || !holdsTuples(run) || evidence.about.documents < FEWEST_DOCUMENTS) return null;
  return (uses) => evidence.rowsByDocument(run.tuples, uses, run.settings?.relevantSlots);
}

/** Whether two runs were trained on the very same tuples. */
export function shareData(a: Run, b: Run): boolean {
  return a.data !== null && a.data.hash === b.data?.hash;
}

export function alternationsOf(run: Run, kinds: SlotKind[]): Alternation[] {
  if (holdsTuples(run)) return rankAlternations(run, kinds);
  throw new UserError('Alternations are ranked on the training tuples, and this model’s file holds none.');
}
