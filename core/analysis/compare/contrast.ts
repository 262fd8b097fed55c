import { score, SCORES } from '../../model/scores.ts';
import type { Masses } from '../keys.ts';
import { MARGIN } from './thresholds.ts';

/** The probability itself, or a score against each side's own a-priori model. */
export const QUANTITIES = ['p', ...SCORES] as const;
export type Quantity = (typeof QUANTITIES)[number];

/** What one side knows of one concept. */
export interface Estimate extends Masses {
  /** The same in each seed that has the slot, this run included. */
  seeds: Masses[];
  /** The standard error of `p` over samples of the corpus. Null where it is unknown, or both sides share one sample. */
  error: number | null;
}

export type Range = [low: number, high: number];

/** An estimate in some measure. */
export interface Point {
  value: number;
  /** Null with one seed. */
  seeds: Range | null;
  /** 95% over samples. */
  sample: Range | null;
}

/**
 * 'seeds': the two ranges over seeds meet. 'sample': another sample of the corpus could undo the difference.
 * 'beyond': neither. 'unknown': nothing explains it away, but a side has only one seed.
 */
export type Verdict = 'seeds' | 'sample' | 'beyond' | 'unknown';

export interface Contrast {
  a: Point;
  b: Point;
  /** A minus B, or for div A over B. */
  difference: number;
  verdict: Verdict;
}

export function measured(measure: Quantity, { p, q }: Masses): number {
  if (measure === 'p') return p;
  return q > 0 || measure !== 'div' ? score(measure, p, q) : 0;
}

export function contrast(measure: Quantity, inA: Estimate, inB: Estimate): Contrast {
  const [a, b] = [pointOf(measure, inA), pointOf(measure, inB)];
  const ratio = a.value === b.value ? 1 : a.value / b.value;
  return { a, b, difference: measure === 'div' ? ratio : a.value - b.value, verdict: verdictOn(a, b) };
}

function pointOf(measure: Quantity, { p, q, seeds, error }: Estimate): Point {
  const rangeOf = (all: Masses[]): Range => {
    const values = [{ p, q }, ...all].map((masses) => measured(measure, masses));
    return [Math.min(...values), Math.max(...values)];
  };
  const reach = MARGIN * (error ?? 0);
  return {
    value: measured(measure, { p, q }),
    seeds: seeds.length > 1 ? rangeOf(seeds) : null,
    sample:
      error === null
        ? null
        : rangeOf([Math.max(p - reach, 0), Math.min(p + reach, 1)].map((end) => ({ p: end, q }))),
  };
}

function verdictOn(a: Point, b: Point): Verdict {
  const [low, high] = a.value < b.value ? [a, b] : [b, a];
  if ((low.seeds || high.seeds) && (low.seeds?.[1] ?? low.value) >= (high.seeds?.[0] ?? high.value))
    return 'seeds';
  const margin = Math.hypot(
    (low.sample?.[1] ?? low.value) - low.value,
    high.value - (high.sample?.[0] ?? high.value),
  );
  if (margin > 0 && high.value - low.value <= margin) return 'sample';
  return a.seeds && b.seeds ? 'beyond' : 'unknown';
}

export function isNoise(verdict: Verdict): boolean {
  return verdict === 'seeds' || verdict === 'sample';
}

export const VERDICT_NAMES: Record<Verdict, string> = {
  beyond: 'beyond the seeds’ range',
  seeds: 'within the seeds’ range',
  sample: 'within sampling error',
  unknown: 'seed variation unknown',
};
