import { finish, type Steps } from '../../base/steps.ts';
import { type Design, drawLabellings } from './labellings.ts';
import { FALSE_DISCOVERY_RATE, PooledNull } from './pooled-null.ts';
import { type ByUnit, logRatioOf } from './shares.ts';
import { FEWEST_UNITS, Statistic } from './statistic.ts';

export { type ByUnit, type Design, FALSE_DISCOVERY_RATE, FEWEST_UNITS };

/** Something counted, such as a noun in a verb's slot, and what it is a share of, such as all heads of that slot. */
export interface Item {
  counts: ByUnit;
  /** Items that follow each other with the same object here share its work. */
  totals: ByUnit;
}

export interface Verdict {
  /** log₂ of A's share over B's. */
  logRatio: number;
  /** Its 95% interval, not corrected for the search. It is infinite towards a side that has no token. */
  low: number;
  high: number;
  /** The studentised difference, without its sign. It ranks items whose q is the same. */
  z: number;
  p: number;
  q: number;
  /** False if the item is in too few units, or a side has its totals in too few. p and q are then 1. */
  tested: boolean;
  real: boolean;
}

export interface Outcome {
  /** How many units A and B have. */
  units: [number, number];
  /** A side has fewer than FEWEST_UNITS. Nothing is then tested, and nothing is real. */
  tooFew: boolean;
  permutations: number;
  /** [item] */
  verdicts: Verdict[];
}

/** The null is pooled over the items, so many items need few permutations. */
const LABELLINGS = { fewest: 200, most: 1000 };
/** Counts times labellings. */
const AFFORDABLE = 2e7;

/**
 * The one test of differences between two sides. It permutes whole units, and controls the false discovery rate
 * over `items`. So pass all that was searched, and choose them without a look at the sides.
 */
export function testDifferences(items: Item[], design: Design, seed = 1): Outcome {
  return finish(testingDifferences(items, design, seed));
}

/** `testDifferences`, for callers that pause. */
export function* testingDifferences(items: Item[], design: Design, seed = 1): Steps<Outcome> {
  const sides = Array.from(design.sides);
  const [inA, inB] = [0, 1].map((side) => sides.filter((each) => each === side).length);
  const tooFew = Math.min(inA, inB) < FEWEST_UNITS;
  const size = items.reduce((sum, { counts }) => sum + counts.units.length, 10 * sides.length);
  const affordable = 100 * Math.floor(AFFORDABLE / size / 100);
  const count = tooFew ? 1 : Math.min(Math.max(affordable, LABELLINGS.fewest), LABELLINGS.most);
  const statistic = new Statistic(design, drawLabellings(design, count, seed));
  const pooled = new PooledNull(count);
  const verdicts: Verdict[] = [];
  for (const [at, { counts, totals }] of items.entries()) {
    if (totals !== items[at - 1]?.totals) statistic.setTotals(totals);
    const tested = statistic.measure(counts);
    pooled.add(statistic.z);
    verdicts.push({ ...logRatioOf(...statistic.sums()), z: statistic.z[0], p: 1, q: 1, tested, real: false });
    yield;
  }
  const judge = pooled.judge();
  for (const verdict of verdicts.filter(({ tested }) => tested)) {
    Object.assign(verdict, judge(verdict.z));
    verdict.real = verdict.q <= FALSE_DISCOVERY_RATE;
  }
  return { units: [inA, inB], tooFew, permutations: count - 1, verdicts };
}
