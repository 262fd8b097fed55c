import { sampleVariance } from 'simple-statistics';
import { sum } from '../corpus/totals.ts';
import {
  type Interval,
  shareInterval,
  signTest,
  studentCritical,
  studentTest,
  weightedMean,
} from './statistics.ts';

export const LEVEL = 0.05;
/** With fewer tokens or groups, a standard error is itself too uncertain to test by. */
const LEAST = { tokens: 30, groups: 8 };

/** One system against another, item by item, on the items that both score. */
export interface Paired {
  /** The first's figure less the second's. Null where they share no items. */
  difference: number | null;
  interval: Interval | null;
  /** Two-sided. Null where there are too few items to test. */
  pValue: number | null;
  items: number;
}

export type Verdict = 'better' | 'worse' | 'undecided';

/** What the first system is, beside the second. */
export function verdictOf(difference: number | null, pValue: number | null, lowerIsBetter = false): Verdict {
  if (!difference || pValue === null || pValue > LEVEL) return 'undecided';
  return difference < 0 === lowerIsBetter ? 'better' : 'worse';
}

/** What stands between the two systems' names. */
export function verdictWords(verdict: Verdict): string {
  return verdict === 'undecided' ? 'does not differ reliably from' : `is ${verdict} than`;
}

export function reversed({ difference, interval, ...rest }: Paired): Paired {
  return {
    ...rest,
    difference: difference && -difference,
    interval: interval && [0 - interval[1], 0 - interval[0]],
  };
}

/** The paired t-test. Each difference stands for `weights` tokens. */
export function byMeans(differences: number[], weights: number[]): Paired {
  const items = sum(weights);
  const { mean, standardError } = weightedMean(differences, weights);
  return tested(mean, items < LEAST.tokens ? null : standardError, Math.floor(items) - 1, items);
}

/** The exact sign test, on each item's credit from 0 to 1. */
export function byCredits(first: number[], second: number[]): Paired {
  const differences = first.map((credit, item) => credit - second[item]);
  const count = (sign: number) => differences.filter((each) => Math.sign(each) === sign).length;
  const ones = differences.map(() => 1);
  return { ...byMeans(differences, ones), pValue: signTest(count(1), count(-1)) };
}

/** Another system's accuracy on the same items, and the model against it. */
export interface Rival {
  accuracy: number;
  interval: Interval;
  paired: Paired;
}

export function rivalOf(own: number[], credits: number[]): Rival {
  const accuracy = sum(credits) / credits.length;
  return { accuracy, interval: shareInterval(accuracy, credits.length), paired: byCredits(own, credits) };
}

/** A figure that is no mean, on all items and then without each group of them. Null where it cannot be had. */
export interface Jackknifed {
  whole: number | null;
  without: (number | null)[];
}

export function jackknifed(groups: number[][], figureOf: (items: number[]) => number | null): Jackknifed {
  return {
    whole: figureOf(groups.flat()),
    without: groups.map((_, group) => figureOf(groups.filter((_items, at) => at !== group).flat())),
  };
}

/** Both figures leave out the same groups, so what the test's items do to both of them cancels. */
export function byJackknife(first: Jackknifed, second: Jackknifed, items: number): Paired {
  const minus = (a: number | null, b: number | null) => (a === null || b === null ? null : a - b);
  const groups = first.without.length;
  const without = first.without.flatMap((figure, group) => minus(figure, second.without[group]) ?? []);
  const canTest = groups >= LEAST.groups && without.length === groups;
  const standardError = canTest ? (groups - 1) * Math.sqrt(sampleVariance(without) / groups) : null;
  return tested(minus(first.whole, second.whole), standardError, groups - 1, items);
}

/** Deals things out to at most so many groups. */
export function dealt(things: number[][], most: number): number[][] {
  const groups = Array.from({ length: Math.min(most, things.length) }, (): number[] => []);
  things.forEach((items, at) => groups[at % groups.length].push(...items));
  return groups;
}

function tested(
  difference: number | null,
  standardError: number | null,
  freedom: number,
  items: number,
): Paired {
  if (difference === null || standardError === null)
    return { difference, interval: null, pValue: null, items };
  const reach = studentCritical(freedom, LEVEL) * standardError;
  const pValue = difference === 0 ? 1 : studentTest(difference / standardError, freedom);
  return { difference, interval: [difference - reach, difference + reach], pValue, items };
}

/** Holm's correction: the chance that any of these tests finds a difference that is none stays within the level. */
export function corrected(pValues: (number | null)[]): (number | null)[] {
  const order = [...pValues.keys()].filter((at) => pValues[at] !== null);
  order.sort((a, b) => pValues[a]! - pValues[b]!);
  const adjusted = [...pValues];
  let highest = 0;
  order.forEach((at, rank) => {
    highest = Math.max(highest, Math.min(pValues[at]! * (order.length - rank), 1));
    adjusted[at] = highest;
  });
  return adjusted;
}
