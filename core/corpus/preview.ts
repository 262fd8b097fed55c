import type { Hierarchy } from '../hierarchy/hierarchy.ts';
import { coverageOf, type Coverage } from './coverage.ts';
import { filterTuples, type FilterCost, type Filters, judgeRows } from './filter.ts';
import { proposeClusters, smallCorpusWarning } from './proposals.ts';
import { commonestFirst, sum, totalsBy } from './totals.ts';
import type { Tuples } from './tuples.ts';

export interface Size {
  /** The summed counts. */
  tokens: number;
  types: number;
  verbs: number;
  frames: number;
}

/** What training would get. All of it is plain data. */
export interface Preview {
  /** Before and after the filters. */
  read: Size;
  kept: Size;
  costs: FilterCost[];
  /** For each filter that is off, what a usual value would remove of the kept tuples. */
  offers: (FilterCost & { value: number })[];
  /** The commonest, before the filters. */
  topFrames: { frame: string; tokens: number }[];
  topVerbs: { verb: string; tokens: number }[];
  /** After the filters. Null without a hierarchy. */
  coverage: Coverage | null;
  /** Settings that suit the data. */
  proposed: { clusters: number };
  /** A warning, where the kept tuples are too few to trust a model of them. */
  tooSmall: string | null;
}

const LISTED = 30;
const USUAL_MINIMA = [
  ['minCount', 2],
  ['minVerbCount', 5],
  ['minNounCount', 2],
] as const;

export function previewTuples(all: Tuples, hierarchy: Hierarchy | null, filters: Filters = {}): Preview {
  const table = filterTuples(all, { relevantSlots: filters.relevantSlots }).tuples;
  const { tuples, costs } = filterTuples(table, { ...filters, relevantSlots: null });
  const [frameTotals, verbTotals] = [totalsBy(all, 'frame'), totalsBy(all, 'verb')];
  const frames = commonestFirst(frameTotals).map((i) => ({ frame: all.frames[i], tokens: frameTotals[i] }));
  const verbs = commonestFirst(verbTotals).map((i) => ({ verb: all.verbs[i], tokens: verbTotals[i] }));
  return {
    read: sizeOf(all),
    kept: sizeOf(tuples),
    costs,
    offers: offersOf(table, filters, costs),
    topFrames: frames.slice(0, LISTED),
    topVerbs: verbs.slice(0, LISTED),
    coverage: hierarchy && coverageOf(tuples, hierarchy, filters.simpleSlots ?? []),
    proposed: { clusters: proposeClusters(all) },
    tooSmall: smallCorpusWarning(tuples),
  };
}

function offersOf(table: Tuples, filters: Filters, costs: FilterCost[]) {
  return USUAL_MINIMA.flatMap(([filter, value]) => {
    if (filters[filter]) return [];
    const raised = judgeRows(table, { ...filters, [filter]: value }).costs;
    const more = (size: 'types' | 'tokens') =>
      sum(raised.map((cost) => cost[size])) - sum(costs.map((cost) => cost[size]));
    return [{ filter, value, types: more('types'), tokens: more('tokens') }];
  });
}

function sizeOf({ count, verbs, frames }: Tuples): Size {
  return { tokens: sum(count), types: count.length, verbs: verbs.length, frames: frames.length };
}
