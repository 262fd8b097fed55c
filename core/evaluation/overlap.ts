import { TupleCollector } from '../corpus/collect.ts';
import { filterTuples } from '../corpus/filter.ts';
import { twinRows } from '../corpus/find-rows.ts';
import { sum } from '../corpus/totals.ts';
import { slotNames, type Tuple, tupleAt, type Tuples, UNPINNED } from '../corpus/tuples.ts';
import { NONE } from '../hierarchy/words.ts';
import type { Run } from '../run/run.ts';

/** Another split of the same data leaves a tenth of the new tokens that a held-out test has. */
const SUSPECT_SHARE = 0.25;
/** A user may have struck a few tuples out of the training data. */
const FEW = 0.02;

export interface Overlap {
  /** The share of the test tokens whose tuple occurs in training too. Some do in any split by token. */
  seenShare: number;
  /** Whether the test tokens themselves seem to be among the training tokens. */
  trainedOnTest: boolean;
}

export function listTuples(tuples: Tuples): Tuple[] {
  return Array.from(tuples.count, (_, row) => tupleAt(tuples, row));
}

/** How often a table holds each tuple, pinned or not. Heads outside `relevantSlots` are disregarded. */
export function countsIn(table: Tuples, wanted: Tuple[], relevantSlots?: string[] | null): number[] {
  const disregarding = (tuple: Tuple) => {
    const slots = relevantSlots && slotNames(tuple.frame);
    return {
      ...tuple,
      heads: slots
        ? tuple.heads.map((head, i) => (relevantSlots.includes(slots[i]) ? head : NONE))
        : tuple.heads,
    };
  };
  const collector = new TupleCollector();
  for (const tuple of wanted) collector.add({ ...disregarding(tuple), count: 1, pin: UNPINNED });
  const places = new Int32Array(wanted.length);
  const distinct = collector.finish(places);
  const { tuples } = filterTuples(table, { relevantSlots });
  const counts = new Float64Array(distinct.count.length);
  twinRows(distinct, tuples).forEach((twin, row) => twin >= 0 && (counts[twin] += tuples.count[row]));
  return Array.from(places, (place) => counts[place]);
}

/** Null where the run holds no tuples. `rest` is what was left when the test was split off, if that is known. */
export function overlapOf({ tuples, settings }: Run, test: Tuple[], rest?: Tuples): Overlap | null {
  if (!tuples) return null;
  const trained = countsIn(tuples, test, settings?.relevantSlots);
  const tokensWhere = (holds: (row: number) => boolean) =>
    sum(test.map(({ count }, row) => (holds(row) ? count : 0)));
  const seenShare = tokensWhere((row) => trained[row] > 0) / tokensWhere(() => true);
  const inRest = rest && countsIn(rest, test, settings?.relevantSlots);
  if (trained.every((count, row) => count <= (inRest?.[row] ?? 0)))
    return { seenShare, trainedOnTest: false };

  // Tuples that the run's filters struck out cannot tell.
  const [verbs, frames, words] = [tuples.verbs, tuples.frames, tuples.words].map((names) => new Set(names));
  const passes = test.map(
    ({ count, verb, frame, heads }, row) =>
      count + (inRest?.[row] ?? 0) >= (settings?.minCount ?? 0) &&
      verbs.has(verb) &&
      frames.has(frame) &&
      (!settings?.minNounCount || heads.every((head) => words.has(head))),
  );
  const newShare =
    tokensWhere((row) => passes[row] && trained[row] < test[row].count) / tokensWhere((row) => passes[row]);
  // Good and Turing: of truly new tokens, about as many are unseen as training has tuples that occur once.
  const expectedShare = sum(tuples.count.filter((count) => count <= 1)) / sum(tuples.count);
  return { seenShare, trainedOnTest: !(newShare > Math.max(expectedShare * SUSPECT_SHARE, FEW)) };
}
