import { sum } from '../../corpus/totals.ts';
import type { Arena, Region } from './arena.ts';
import { LANES, TABLE_FLOOR } from './records.ts';

/** A distribution over items for each cluster, as the kernels hold it. See the record `Table`. */
export interface TableLayout {
  address: number;
  clusterCount: number;
  rows: Region<Float32Array>;
  totals: Region<Float64Array>;
}

export function laneCountOf(clusterCount: number): number {
  return Math.ceil(clusterCount / LANES) * LANES;
}

/** `pseudoTotal` is shared among the items in proportion to their counts. */
export function layOutTable(
  arena: Arena,
  clusterCount: number,
  itemCounts: Float64Array,
  pseudoTotal: number,
): TableLayout {
  const laneCount = laneCountOf(clusterCount);
  const total = sum(itemCounts);
  const rows = arena.reserve(Float32Array, itemCounts.length * laneCount);
  const totals = arena.reserve(Float64Array, laneCount);
  const { address } = arena.record('Table', {
    itemCount: itemCounts.length,
    rowBytes: laneCount * Float32Array.BYTES_PER_ELEMENT,
    rows: rows.address,
    totals: totals.address,
    pseudoTotal,
    pseudoCounts: arena.copy(
      Float32Array,
      itemCounts.map((count) => count && (pseudoTotal * count) / total),
    ),
  });
  return { address, clusterCount, rows, totals };
}

/** [item × cluster] */
export function readTable({ rows, clusterCount }: TableLayout): Float32Array {
  const values = rows.values();
  const laneCount = laneCountOf(clusterCount);
  const probs = new Float32Array((values.length / laneCount) * clusterCount);
  for (let from = 0, to = 0; to < probs.length; from += laneCount) {
    for (let lane = 0; lane < clusterCount; lane++) probs[to++] = values[from + lane];
  }
  return probs;
}

/** `sourceItems` gives each item's row in `probs`. An item without one gets the floor in every cluster. */
export function writeTable(
  { rows, clusterCount }: TableLayout,
  probs: Float32Array,
  sourceItems: (number | undefined)[],
): void {
  const values = rows.values();
  const laneCount = laneCountOf(clusterCount);
  sourceItems.forEach((source, item) => {
    for (let lane = 0; lane < clusterCount; lane++) {
      const prob = source === undefined ? 0 : probs[source * clusterCount + lane];
      values[item * laneCount + lane] = prob > TABLE_FLOOR ? prob : TABLE_FLOOR;
    }
  });
}
