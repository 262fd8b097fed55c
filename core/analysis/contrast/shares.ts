/** Counts in the units that have any. No unit is listed twice. */
export interface ByUnit {
  units: ArrayLike<number>;
  counts: ArrayLike<number>;
}

/** Sums over some units of an item's counts y, and of the totals n that they are a share of. */
export interface Sums {
  y: number;
  yy: number;
  yn: number;
  n: number;
  nn: number;
}

export const noSums = (): Sums => ({ y: 0, yy: 0, yn: 0, n: 0, nn: 0 });

export interface Share {
  share: number;
  /** Its 95% interval. */
  low: number;
  high: number;
}

const Z = 1.959964;

/** How many units of equal size would tell as much (Kish). */
const effectiveUnits = (n: number, nn: number) => (n * n) / nn;

/** The variance of the share y / n, from how its units scatter: the sandwich estimate for a ratio. */
export function shareVariance(y: number, yy: number, yn: number, n: number, nn: number): number {
  const share = y / n;
  const units = Math.max(effectiveUnits(n, nn), 2);
  return (Math.max(yy - 2 * share * yn + share * share * nn, 0) / (n * n)) * (units / (units - 1));
}

/** How many tokens tell as much as one independent token would: at least 1. Null for a share of 0 or 1. */
export function designEffect({ y, yy, yn, n, nn }: Sums): number | null {
  const share = y / n;
  if (!(share > 0 && share < 1)) return null;
  return Math.max((shareVariance(y, yy, yn, n, nn) * n) / (share * (1 - share)), 1);
}

/**
 * Wilson's interval on the effective number of tokens, with Student's t for the effective number of units
 * (after Korn and Graubard 1998). `assumedEffect` serves where the item's own scatter cannot be seen.
 */
export function shareOf(sums: Sums, assumedEffect = 1): Share {
  if (sums.n === 0) return { share: 0, low: 0, high: 1 };
  const share = Math.min(sums.y / sums.n, 1);
  const size = sums.n / (designEffect(sums) ?? assumedEffect);
  const critical = studentCritical(Math.max(effectiveUnits(sums.n, sums.nn) - 1, 1));
  const pull = critical ** 2 / size;
  const reach = critical * Math.sqrt((share * (1 - share)) / size + pull / (4 * size));
  const low = share === 0 ? 0 : (share + pull / 2 - reach) / (1 + pull);
  return { share, low, high: Math.min((share + pull / 2 + reach) / (1 + pull), 1) };
}

/** The 97.5% point of t, by the Cornish-Fisher series (Abramowitz and Stegun 26.7.5). */
function studentCritical(freedom: number): number {
  return Z + 2.37227 / freedom + 2.8225 / freedom ** 2 + 2.55585 / freedom ** 3 + 1.58953 / freedom ** 4;
}

/**
 * log₂ of a's share over b's, with half a token for a side that has none (Hardie's log ratio). The interval
 * joins those of the two shares (Donner and Zou's MOVER), and is infinite towards a side that has none.
 */
export function logRatioOf(a: Sums, b: Sums): { logRatio: number; low: number; high: number } {
  if (a.n === 0 || b.n === 0 || a.y + b.y === 0) return { logRatio: 0, low: -Infinity, high: Infinity };
  const [first, second] = [shareOf(a, designEffect(b) ?? 1), shareOf(b, designEffect(a) ?? 1)];
  const [low, high] = [Math.log2(leastRatio(first, second)), -Math.log2(leastRatio(second, first))];
  const logRatio = Math.log2((a.y || 0.5) / a.n / ((b.y || 0.5) / b.n));
  return { logRatio, low: Math.min(low, logRatio), high: Math.max(high, logRatio) };
}

function leastRatio(over: Share, under: Share): number {
  if (over.low <= 0) return 0;
  const product = over.share * under.share;
  const above = over.low * (2 * over.share - over.low);
  const below = under.high * (2 * under.share - under.high);
  return above / (product + Math.sqrt(Math.max(product ** 2 - above * below, 0)));
}
