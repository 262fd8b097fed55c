import { addTo } from '../../base/tally.ts';

/** Amounts by name, most of them left out because they are 0. */
export type Weights<Name = string> = Map<Name, number>;

export function totalOf<Name>(weights: Weights<Name>): number {
  let total = 0;
  for (const weight of weights.values()) total += weight;
  return total;
}

export function weightedSum<Name>(parts: [weights: Weights<Name>, factor: number][]): Weights<Name> {
  const sum: Weights<Name> = new Map();
  for (const [weights, factor] of parts)
    for (const [name, weight] of weights) addTo(sum, name, weight * factor);
  return sum;
}

export function normalised<Name>(weights: Weights<Name>): Weights<Name> {
  return weightedSum([[weights, 1 / (totalOf(weights) || 1)]]);
}

/** The share of their weight that two sides have in common, from 0 to 1. Two empty sides are alike. */
export function overlap<Name>(a: Weights<Name>, b: Weights<Name>): number {
  let shared = 0;
  for (const [name, weight] of a) shared += Math.min(weight, b.get(name) ?? 0);
  return dice(shared, totalOf(a) + totalOf(b));
}

/** [row][column] `overlap` for all pairs. It visits only the names that a pair shares. */
export function overlaps(rows: Weights[], columns: Weights[]): Float64Array[] {
  const holders = new Map<string, { columns: number[]; weights: number[] }>();
  columns.forEach((weights, column) => {
    for (const [name, weight] of weights) {
      const held = holders.get(name) ?? { columns: [], weights: [] };
      if (held.columns.push(column) === 1) holders.set(name, held);
      held.weights.push(weight);
    }
  });
  const totals = columns.map(totalOf);
  return rows.map((weights) => {
    const shared = new Float64Array(columns.length);
    for (const [name, weight] of weights) {
      const held = holders.get(name);
      if (!held) continue;
      for (let at = 0; at < held.columns.length; at++)
        shared[held.columns[at]] += Math.min(weight, held.weights[at]);
    }
    const total = totalOf(weights);
    return shared.map((amount, column) => dice(amount, total + totals[column]));
  });
}

function dice(shared: number, bothTotals: number): number {
  return bothTotals > 0 ? Math.min((2 * shared) / bothTotals, 1) : 1;
}
