import { NONE } from '../hierarchy/words.ts';
import { TupleCollector } from './collect.ts';
import { commonestFirst, forEachNominalHead, isNoun, nounTotals, totalsBy } from './totals.ts';
import { slotNames, tupleAt, type Tuple, type Tuples } from './tuples.ts';

/** Fractional counts that are added in another order differ by less. */
const ROUNDING = 1e-6;

/** The training settings of the same names. One that is left out filters nothing. */
export interface Filters {
  relevantSlots?: readonly string[] | null;
  frames?: number | null;
  minCount?: number;
  minVerbCount?: number;
  minNounCount?: number;
  /** All slots whose heads are no nouns, the standard ones included: `minNounCount` spares them. */
  simpleSlots?: readonly string[];
}

export type LeftOut = [verb: string, tokens: number][];

/** What one filter removed of that which the filters before it had left. */
export interface FilterCost {
  filter: 'frames' | 'minCount' | 'minVerbCount' | 'minNounCount';
  types: number;
  tokens: number;
}

/**
 * Heads in slots that are not relevant become `<NONE>`. Then each filter judges by the counts in the whole
 * table, so the result does not depend on their order. `costs` lists the filters that are set, and
 * `leftOut` is there if any is.
 */
export function filterTuples(
  all: Tuples,
  filters: Filters,
): { tuples: Tuples; costs: FilterCost[]; leftOut?: LeftOut } {
  const table = filters.relevantSlots ? keepHeadsOf(all, filters.relevantSlots) : all;
  const { removed, costs } = judgeRows(table, filters);
  if (costs.length === 0) return { tuples: table, costs };
  const tuples = removed.includes(1)
    ? rewrite(table, (row) => (removed[row] ? null : tupleAt(table, row)))
    : table;
  return { tuples, costs, leftOut: tokensLeftOut(table, tuples) };
}

/** The tokens that each verb of `kept` has lost to the filters, where it has lost any. */
function tokensLeftOut(all: Tuples, kept: Tuples): LeftOut {
  const [before, after] = [totalsBy(all, 'verb'), totalsBy(kept, 'verb')];
  const totals = new Map(all.verbs.map((verb, at) => [verb, before[at]]));
  return kept.verbs
    .map((verb, at): [string, number] => [verb, totals.get(verb)! - after[at]])
    .filter(([, tokens]) => tokens > ROUNDING);
}

/** Marks the rows that the filters remove. It takes no notice of `relevantSlots`. */
export function judgeRows(table: Tuples, filters: Filters): { removed: Uint8Array; costs: FilterCost[] } {
  const { frames, minCount, minVerbCount, minNounCount, simpleSlots = [] } = filters;
  const removed = new Uint8Array(table.count.length);
  const costs: FilterCost[] = [];

  function remove(filter: FilterCost['filter'], fails: (row: number) => boolean): void {
    const cost = { filter, types: 0, tokens: 0 };
    for (let row = 0; row < removed.length; row++) {
      if (removed[row] || !fails(row)) continue;
      removed[row] = 1;
      cost.types++;
      cost.tokens += table.count[row];
    }
    costs.push(cost);
  }

  if (frames) {
    const kept = new Set(commonestFirst(totalsBy(table, 'frame')).slice(0, frames));
    remove('frames', (row) => !kept.has(table.frame[row]));
  }
  if (minCount) remove('minCount', (row) => table.count[row] < minCount);
  if (minVerbCount) {
    const totals = totalsBy(table, 'verb');
    remove('minVerbCount', (row) => totals[table.verb[row]] < minVerbCount);
  }
  if (minNounCount) {
    const totals = nounTotals(table, simpleSlots);
    const hasRareNoun = new Uint8Array(removed.length);
    forEachNominalHead(table, simpleSlots, (row, word) => {
      if (totals[word] < minNounCount && isNoun(table.words[word])) hasRareNoun[row] = 1;
    });
    remove('minNounCount', (row) => hasRareNoun[row] === 1);
  }
  return { removed, costs };
}

function keepHeadsOf(table: Tuples, slots: readonly string[]): Tuples {
  const relevant = table.frames.map((frame) => slotNames(frame).map((slot) => slots.includes(slot)));
  return rewrite(table, (row) => {
    const tuple = tupleAt(table, row);
    return { ...tuple, heads: tuple.heads.map((head, i) => (relevant[table.frame[row]][i] ? head : NONE)) };
  });
}

function rewrite(table: Tuples, tupleFor: (row: number) => Tuple | null): Tuples {
  const collector = new TupleCollector();
  for (let row = 0; row < table.count.length; row++) {
    const tuple = tupleFor(row);
    if (tuple) collector.add(tuple);
  }
  return collector.finish();
}
