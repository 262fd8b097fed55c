import { score, SCORES } from '../../model/scores.ts';
import type { Masses } from '../keys.ts';

/** The probability itself, or a score against each side's own prior. */
export const QUANTITIES = ['p', ...SCORES] as const;
export type Quantity = (typeof QUANTITIES)[number];

export type Range = [low: number, high: number];

/** What one side knows of one concept. */
export interface Estimate extends Masses {
  /** The same in each seed that has the slot, this run included. */
  seeds: Masses[];
  /** The 95% interval of `p` over documents, where they were tested. */
  sample: Range | null;
}

/** An estimate in some measure. */
export interface Point {
  value: number;
  /** From the lowest seed to the highest. Null with one seed. */
  seeds: Range | null;
  sample: Range | null;
}

export interface Gap {
  a: Point;
  b: Point;
  /** A minus B, or for div A over B. */
  difference: number;
}

function measured(measure: Quantity, { p, q }: Masses): number {
  if (measure === 'p') return p;
  return q > 0 || measure !== 'div' ? score(measure, p, q) : 0;
}

export function gapBetween(measure: Quantity, inA: Estimate, inB: Estimate): Gap {
  const [a, b] = [pointOf(measure, inA), pointOf(measure, inB)];
  const ratio = a.value === b.value ? 1 : a.value / b.value;
  return { a, b, difference: measure === 'div' ? ratio : a.value - b.value };
}

function pointOf(measure: Quantity, { p, q, seeds, sample }: Estimate): Point {
  const rangeOf = (all: Masses[]): Range => {
    const values = all.map((masses) => measured(measure, masses));
    return [Math.min(...values), Math.max(...values)];
  };
  return {
    value: measured(measure, { p, q }),
    seeds: seeds.length > 1 ? rangeOf(seeds) : null,
    sample: sample && rangeOf([p, ...sample].map((end) => ({ p: end, q }))),
  };
}
