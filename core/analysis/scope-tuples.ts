import { isNoun, sum } from '../corpus/totals.ts';
import { type Tuple, tupleAt, type Tuples } from '../corpus/tuples.ts';
import { LEAST_SHARE, posteriorsOf, type Use } from '../model/table-posteriors.ts';
import { conceptWeight, type HeadWeight, nounWeight } from './head-weights.ts';
import { highest } from './highest.ts';
import { isKnownHead, sharesUnder } from './keys.ts';
import { expectedIn } from './mixture.ts';
import { kindsOfSlot, liesInType } from './plain/slot-kinds.ts';
import type { HeadScope, Trained } from './scope.ts';
import { slotProfile } from './slot-profile.ts';
import { forEachHead, forEachUse } from './uses.ts';

export interface TupleRow extends Tuple {
  /** The part of its count that is in the scope: its share in the clusters, times that of its head's senses. */
  share: number;
}

/** A scope's tuples; with a slot, those that have a known head in it. Of several heads, the weightiest counts. */
export function usesOf(run: Trained, scope: HeadScope): Use[] {
  const uses: Use[] = [];
  function add(row: number, share: number): void {
    const last = uses.at(-1);
    if (last?.row === row) last.share = Math.max(last.share, share);
    else if (share >= LEAST_SHARE) uses.push({ row, share });
  }
  const weight = headWeight(run, scope);
  if (weight) forEachHead(run, scope, weight, (_word, row, share) => add(row, share));
  else forEachUse(run, scope, add);
  if (!scope.likeliest || !scope.clusters) return uses;
  const likeliest = posteriorsOf(run).likeliestClusters();
  return uses.flatMap(({ row }) => (scope.clusters!.includes(likeliest[row]) ? { row, share: 1 } : []));
}

function headWeight(run: Trained, scope: HeadScope): HeadWeight | null {
  const { model } = run;
  const { slot = null, noun = null, concept = null, type = null, item = null, basis } = scope;
  if (noun !== null) return nounWeight(model, noun);
  if (concept !== null) return conceptWeight(model, model.prior?.hierarchy.conceptIds.indexOf(concept) ?? -1);
  if (slot === null) return null;
  if (type !== null) {
    const kinds = kindsOfSlot(run, scope);
    return { of: (head) => Number(liesInType(kinds.get(head), type)) };
  }
  const takes = basis === 'attested' ? slotProfile(run, scope).takes : expectedIn(run, scope);
  if (item === null) return { of: (head) => Number(isKnownHead(takes, head)) };
  const sharesOf = sharesUnder(takes, [item]);
  return { of: (head) => sharesOf(head)?.get(item) ?? 0 };
}

function hasHead({ words, heads, firstHead }: Tuples, row: number): boolean {
  for (let at = firstHead[row]; at < firstHead[row + 1]; at++) if (isNoun(words[heads[at]])) return true;
  return false;
}

function spelledOut(tuples: Tuples, { row, share }: Use): TupleRow {
  return Object.assign(tupleAt(tuples, row), { share });
}

/** By the count that each gives. Tuples of placeholders alone say least, and come last. */
export function pageOfTuples(run: Trained, scope: HeadScope, offset: number, limit: number) {
  const { tuples } = run;
  const uses = usesOf(run, scope);
  const expected = uses.map(({ row, share }) => tuples.count[row] * share);
  const order = expected.map((count, at) => (hasHead(tuples, uses[at].row) ? count : -1 / count));
  const page = highest(order, offset + limit).slice(offset);
  return {
    total: uses.length,
    items: page.map((at) => spelledOut(tuples, uses[at])),
    expected: sum(expected),
  };
}
