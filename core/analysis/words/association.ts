/**
 * The 2×2 table of a verb and something that it takes, such as a noun in one slot: the verb with it, the verb
 * without it, other verbs with it, and other verbs without it.
 */
export type Cells = [both: number, verbOnly: number, itemOnly: number, neither: number];

export function cellsOf(both: number, ofVerb: number, ofItem: number, all: number): Cells {
  // Fractional counts may leave a trace below 0.
  const rest = (count: number) => Math.max(count - both, 0);
  return [both, rest(ofVerb), rest(ofItem), rest(all - rest(ofVerb) - rest(ofItem))];
}

/** 14 where the two occur only together, and 1 less for each halving (Rychlý 2008). */
export function logDice([both, verbOnly, itemOnly]: Cells): number {
  return 14 + Math.log2((2 * both) / (2 * both + verbOnly + itemOnly));
}

/** The log-likelihood ratio G² (Dunning 1993), below 0 where the two meet less often than by chance. */
export function signedG2([a, b, c, d]: Cells): number {
  const term = (count: number, row: number, column: number) =>
    count && count * Math.log((count * (a + b + c + d)) / (row * column));
  const half = term(a, a + b, a + c) + term(b, a + b, b + d) + term(c, c + d, a + c) + term(d, c + d, b + d);
  return Math.sign(a * d - b * c) * 2 * half || 0;
}
