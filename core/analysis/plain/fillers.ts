import { addTo, largestFirst } from '../../base/tally.ts';
import { sum } from '../../corpus/totals.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { leavesSlotOpen, pronounPlaceholder } from '../../hierarchy/look-up.ts';
import type { Filler } from '../keys.ts';
import { kindsInSlot } from './company.ts';
import { placeholderType, type PlainType, typeOfKind } from './types.ts';

const MOST_NOUNS = 3;
/** Shares of the slot's known heads. */
const MOST = 0.5;
const LEAST_SECOND_TYPE = 0.18;
const NOUNS_BEFORE_BROAD_TYPE = 0.2;
/** Shares of a type. An everyday concept that holds this much names it, and so do two nouns. */
const NEARLY_ALL = 0.75;
/** A noun is not shown beside one that is this many times as common. */
const MOST_ODDS = 6;

interface Held {
  type: PlainType;
  count: number;
  /** The commonest first. */
  heads: [head: string, count: number][];
}

export const typeFiller = ({ name, gloss }: PlainType): Filler => ({ kind: 'concept', name, gloss });

/**
 * What a line shows for a slot, from its counted heads: one or two types or everyday concepts where they hold most of
 * it, and else its commonest nouns. The weightiest comes first. Empty where no head is known.
 */
export function plainFillers(hierarchy: Hierarchy | null, heads: ReadonlyMap<string, number>): Filler[] {
  const known = largestFirst(knownHeads(hierarchy, heads));
  const total = sum(known.map(([, count]) => count));
  const kinds = kindsInSlot(hierarchy, new Map(known));
  const byType = new Map<PlainType, Held>();
  for (const [head, count] of known) {
    const kind = kinds.get(head);
    if (!kind) continue;
    const type = typeOfKind(kind);
    const held = byType.get(type) ?? byType.set(type, { type, count: 0, heads: [] }).get(type)!;
    held.count += count;
    held.heads.push([head, count]);
  }

  const isNoun = ([head]: [string, number]) => !placeholderType(hierarchy, head);
  const countOf = (some: [string, number][]) => sum(some.map(([, count]) => count));
  const nounsSayMore = countOf(known.slice(0, MOST_NOUNS)) >= total * NOUNS_BEFORE_BROAD_TYPE;
  const leading = [...byType.values()]
    .sort((a, b) => b.count - a.count)
    .slice(0, 2)
    .filter(({ count }, rank) => rank === 0 || count >= total * LEAST_SECOND_TYPE)
    .filter(({ type }, rank) => !type.broad || (rank === 0 && !nounsSayMore));

  /** Names and pronouns count together with the nouns of their type. */
  function commonest(some: [string, number][]): [Filler, number][] {
    const pooled = new Set(some.map(([head]) => placeholderType(hierarchy, head)));
    const counts = new Map<string | PlainType, number>();
    for (const [head, count] of some) {
      const type = kinds.has(head) ? typeOfKind(kinds.get(head)!) : undefined;
      const isPooled =
        type &&
        pooled.has(type) &&
        byType
          .get(type)!
          .heads.slice(0, 2)
          .some((each) => !isNoun(each));
      if (isPooled || isNoun([head, count])) addTo(counts, isPooled ? type : head, count);
    }
    return largestFirst(counts)
      .slice(0, MOST_NOUNS)
      .map(([key, count]) => [
        typeof key === 'string' ? { kind: 'word', name: key, gloss: '' } : typeFiller(key),
        count,
      ]);
  }

  function nameOf({ type, count, heads: own }: Held): [Filler, number][] {
    const pair = own.slice(0, 2);
    if (pair.every(isNoun) && (countOf(pair) >= count * NEARLY_ALL || pair[0][1] > total * MOST))
      return commonest(pair);
    const counts = new Map<PlainType, number>();
    for (const [head, its] of own) addTo(counts, kinds.get(head)!, its);
    const [[kind, ofKind]] = largestFirst(counts);
    return [[typeFiller(ofKind >= count * NEARLY_ALL ? kind : type), count]];
  }

  const holdsMost = sum(leading.map(({ count }) => count)) > total * MOST;
  const named = (holdsMost ? leading.flatMap(nameOf) : commonest(known)).sort((a, b) => b[1] - a[1]);
  return named
    .filter(([, count]) => count * MOST_ODDS >= named[0][1])
    .slice(0, MOST_NOUNS)
    .map(([filler]) => filler);
}

/** Without those that leave their slot open, and with pronouns as their placeholders. */
export function knownHeads(
  hierarchy: Hierarchy | null,
  heads: ReadonlyMap<string, number>,
): Map<string, number> {
  const known = new Map<string, number>();
  for (const [spelled, count] of heads) {
    const head = (hierarchy && pronounPlaceholder(hierarchy, spelled)) ?? spelled;
    if (count > 0 && !leavesSlotOpen(head)) addTo(known, head, count);
  }
  return known;
}
