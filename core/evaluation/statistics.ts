import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import { bisect, gammaln, sampleVariance } from 'simple-statistics';
import { sum } from '../corpus/totals.ts';

/** A 95% confidence interval. */
export type Interval = [low: number, high: number];

const Z = 1.959964;

export function seededRandom(seed: number): () => number {
  const generator = mersenne(seed);
  return () => uniformFloat64(generator);
}

/** Each value stands for `weights` independent tokens. The interval is the normal approximation. */
export function weightedMean(values: number[], weights: number[]) {
  const size = sum(weights);
  if (size === 0) return { mean: null, standardError: null, interval: null };
  const mean = sum(values.map((value, i) => value * weights[i])) / size;
  if (size <= 1) return { mean, standardError: null, interval: null };
  const variance = sum(values.map((value, i) => (value - mean) ** 2 * weights[i])) / (size - 1);
  const standardError = Math.sqrt(variance / size);
  return { mean, standardError, interval: around(mean, standardError) };
}

/** Wilson's score interval. Ties that count half make it a little wider than need be. */
export function shareInterval(share: number, size: number): Interval {
  const pull = Z ** 2 / size;
  const reach = Z * Math.sqrt((share * (1 - share)) / size + pull / (4 * size));
  return [(share + pull / 2 - reach) / (1 + pull), (share + pull / 2 + reach) / (1 + pull)];
}

/** By Fisher's z, with Bonett and Wright's (2000) variance for Spearman's ρ. */
export function spearmanInterval(rho: number, size: number): Interval | null {
  if (size <= 3 || Math.abs(rho) >= 1) return null;
  const [low, high] = around(Math.atanh(rho), Math.sqrt((1 + rho ** 2 / 2) / (size - 3)));
  return [Math.tanh(low), Math.tanh(high)];
}

/** For a share, from its values with each of several equal groups of the items left out in turn. */
export function jackknifeInterval(share: number, leftOut: number[]): Interval | null {
  const groups = leftOut.length;
  if (groups < 2) return null;
  const [low, high] = around(share, (groups - 1) * Math.sqrt(sampleVariance(leftOut) / groups));
  return [Math.max(low, 0), Math.min(high, 1)];
}

/** The exact two-sided binomial test on the items that just one of two systems gets right. */
export function signTest(wins: number, losses: number): number {
  const size = wins + losses;
  let tail = 0;
  for (let k = 0; k <= Math.min(wins, losses); k++) {
    tail += Math.exp(gammaln(size + 1) - gammaln(k + 1) - gammaln(size - k + 1) - size * Math.LN2);
  }
  return Math.min(2 * tail, 1);
}

/** Beyond this, Student's distribution hardly changes, and taking no more errs on the safe side. */
const MOST_FREEDOM = 2000;

/** The two-sided p-value of Student's t, by the series 26.7.3 and 26.7.4 of Abramowitz and Stegun. */
export function studentTest(t: number, freedom: number): number {
  const degrees = Math.min(freedom, MOST_FREEDOM);
  const angle = Math.atan(Math.abs(t) / Math.sqrt(degrees));
  const [cos, isOdd] = [Math.cos(angle), degrees % 2];
  let series = 0;
  for (let power = isOdd, term = cos ** isOdd; power <= degrees - 2; power += 2) {
    series += term;
    term *= (cos ** 2 * (power + 1)) / (power + 2);
  }
  const inside = Math.sin(angle) * series;
  return Math.max(1 - (isOdd ? ((angle + inside) * 2) / Math.PI : inside), 0);
}

export function studentCritical(freedom: number, level: number): number {
  return bisect((t: number) => studentTest(t, freedom) - level, 0, 100, 100, 1e-7);
}

function around(centre: number, standardError: number): Interval {
  return [centre - Z * standardError, centre + Z * standardError];
}
