import { parentsOf, withAncestors } from '../items.ts';
import type { Key } from '../keys.ts';
import { sharesThrough } from '../preference.ts';
import { NEARLY_ALL } from '../top-concepts.ts';
import { type ComparedSlot, levelBetween } from './compared-slot.ts';
import { information } from './keys.ts';

/** Less probability than this is not worth a mention. */
const LEAST_AMOUNT = 0.03;
/** Beyond this, being rarer makes a concept no better a name: FOOD should not lose to the commonest dish. */
const MOST_BITS = 5;
/** With plain bits, ABSTRACTION and WHOLE would head most lists. */
const SPECIFICITY = 1.5;
/** What both slots have, but hardly more than the a-priori model, is no shared preference. */
const LEAST_LIFT = 1.25;

/** The keys that sum up two slots, the most telling first. */
export type Shifts = Record<'a' | 'shared' | 'b', Key[]>;

/**
 * What is stronger in either slot, and what both prefer. Each list takes the largest amount of probability
 * times a power of information, then the next that is neither above nor below one taken, and so on.
 * A side that has `real` differences names only those, however slight.
 */
export function shiftsBetween(a: ComparedSlot, b: ComparedSlot, count: number, real: Key[] = []): Shifts {
  const level = levelBetween(a, b);
  // Half, since a concept may gather its probability over two paths.
  const keys = new Set([a, b].flatMap((mix) => [...mix.heavy(level, LEAST_AMOUNT / 2).keys()]));
  for (const mix of [a, b]) for (const key of halfWays(mix, [...keys])) keys.delete(key);
  const candidates = [...new Set([...keys, ...real])].map((key) => ({
    key,
    isReal: real.includes(key),
    a: a.p(key),
    b: b.p(key),
    prior: (a.q(key) + b.q(key)) / 2,
  }));
  const hierarchy = a.preference?.hierarchy;
  const isBelow = (low: Key, high: Key) =>
    hierarchy &&
    typeof low === 'number' &&
    typeof high === 'number' &&
    withAncestors(hierarchy, [low]).has(high);

  function pick(amountOf: (candidate: (typeof candidates)[number]) => number, favoursReal = true): Key[] {
    const all = candidates.map((candidate) => ({ ...candidate, amount: amountOf(candidate) }));
    const found = all.filter(({ isReal, amount }) => favoursReal && isReal && amount > 0);
    const ranked = (found.length > 0 ? found : all.filter(({ amount }) => amount >= LEAST_AMOUNT))
      .map((each) => ({
        ...each,
        worth: each.amount * Math.min(information(each.prior), MOST_BITS) ** SPECIFICITY,
      }))
      .sort((x, y) => y.worth - x.worth);
    const picks: Key[] = [];
    for (const { key, amount } of ranked) {
      if (picks.length === count) break;
      if (picks.some((taken) => isBelow(key, taken) || isBelow(taken, key))) continue;
      // The lowest concept that holds nearly all of the amount is the better name: FOOD, not MATTER.
      const heirs = ranked.filter((other) => other.amount >= amount * NEARLY_ALL && isBelow(other.key, key));
      picks.push(heirs.reduce((lowest, heir) => (isBelow(heir.key, lowest) ? heir.key : lowest), key));
    }
    return picks;
  }
  const [inA, inB] = [pick((each) => each.a - each.b), pick((each) => each.b - each.a)];
  const isShared = ({ a: x, b: y, prior }: (typeof candidates)[number]) =>
    Math.min(x, y) >= Math.max(x / 2, y / 2, prior * LEAST_LIFT);
  const isTaken = (key: Key) => inA.includes(key) || inB.includes(key);
  return {
    a: inA,
    b: inB,
    shared: pick(
      (each) => (isTaken(each.key) || !isShared(each) ? 0 : Math.min(each.a, each.b) - each.prior),
      false,
    ),
  };
}

/** Concepts that are mostly one of the ways to a concept with several parents, as ORGANISM is to PERSON. */
function halfWays({ preference }: ComparedSlot, keys: Key[]): Key[] {
  if (!preference) return [];
  const { hierarchy, p } = preference;
  return keys.flatMap((key) => {
    if (typeof key === 'string' || parentsOf(hierarchy, key).length < 2 || p.reach(key) < LEAST_AMOUNT)
      return [];
    const shares = sharesThrough(hierarchy, p, withAncestors(hierarchy, [key]))(key);
    return [...shares]
      .filter(([above, share]) => share < 1 - 1e-9 && share * p.reach(key) > p.reach(above) * NEARLY_ALL)
      .map(([above]) => above);
  });
}
