import { addTo, largestFirst } from '../../base/tally.ts';
import { sum } from '../../corpus/totals.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { leavesSlotOpen, pronounPlaceholder } from '../../hierarchy/look-up.ts';
import type { Filler } from '../keys.ts';
import { kindsInSlot } from './company.ts';
import { placeholderType, type PlainType, typeOfKind } from './types.ts';

const MOST_NOUNS = 3;
/** A noun with less of a token here belongs to another cluster. */
const LEAST_NOUN_COUNT = 0.5;
/** Shares of the slot's known heads. */
const MOST = 0.5;
const LEAST_SECOND_TYPE = 0.18;
/** What a type needs to stand among nouns. Beside nouns that hold `FEW`, it needs less. */
const AMONG_NOUNS = { usual: 0.25, few: 0.18 };
const FEW = 0.1;
const NOUNS_BEFORE_BROAD_TYPE = 0.2;
/** Shares of a type. An everyday concept that holds this much names it, and so do two nouns. */
const NEARLY_ALL = 0.75;
/** A noun is not shown beside one that is this many times as common. */
const MOST_ODDS = 6;

type Counted<What> = [what: What, count: number];

interface Held {
  type: PlainType;
  count: number;
  /** The commonest first. */
  heads: Counted<string>[];
}

export const typeFiller = ({ name, gloss }: PlainType): Filler => ({ kind: 'concept', name, gloss });

/**
 * What a line shows for a slot, from its counted heads: one or two types or everyday concepts where they hold most of
 * it, and else its commonest nouns. The weightiest comes first. Empty where no head is known.
 * In a sample, `standIns` are rare nouns whose counts stand for others too. They count for their types, and are not shown.
 */
export function plainFillers(
  hierarchy: Hierarchy | null,
  heads: ReadonlyMap<string, number>,
  standIns?: ReadonlySet<string>,
): Filler[] {
  const known = largestFirst(knownHeads(hierarchy, heads));
  const total = sum(known.map(([, count]) => count));
  const kinds = kindsInSlot(hierarchy, new Map(known));
  const byType = new Map<PlainType, Held>();
  for (const counted of known) {
    const [head, count] = counted;
    const kind = kinds.get(head);
    if (!kind) continue;
    const type = typeOfKind(kind);
    const held = byType.get(type) ?? byType.set(type, { type, count: 0, heads: [] }).get(type)!;
    held.count += count;
    held.heads.push(counted);
  }

  const isNoun = ([head]: Counted<string>) => !placeholderType(hierarchy, head);
  const nouns = known.filter(
    (head) => isNoun(head) && head[1] >= LEAST_NOUN_COUNT && !standIns?.has(head[0]),
  );
  const countOf = (some: Counted<string>[]) => sum(some.map(([, count]) => count));
  const nounsSayMore = countOf(nouns.slice(0, MOST_NOUNS)) >= total * NOUNS_BEFORE_BROAD_TYPE;
  const leading = [...byType.values()]
    .sort((a, b) => b.count - a.count)
    .slice(0, 2)
    .filter(({ count }, rank) => rank === 0 || count >= total * LEAST_SECOND_TYPE)
    .filter(({ type }, rank) => !type.broad || (rank === 0 && !nounsSayMore));

  const asWord = ([name, count]: Counted<string>): Counted<Filler> => [
    { kind: 'word', name, gloss: '' },
    count,
  ];

  /** Names and pronouns are no nouns to show. Where they lead a type with a good part of the slot, it stands for them. */
  function commonest(): Counted<Filler>[] {
    const ofNouns = countOf(nouns.slice(0, MOST_NOUNS));
    const least = total * AMONG_NOUNS[ofNouns < total * FEW ? 'few' : 'usual'];
    const types = [...byType.values()].filter(({ count, heads: own }) => count >= least && !isNoun(own[0]));
    const covered = new Set(types.flatMap((held) => held.heads.map(([head]) => head)));
    const others = nouns.filter(([head]) => !covered.has(head)).slice(0, MOST_NOUNS);
    return [
      ...types.map(({ type, count }): Counted<Filler> => [typeFiller(type), count]),
      ...others.map(asWord),
    ];
  }

  function nameOf({ type, count, heads: own }: Held): Counted<Filler>[] {
    const pair = own.slice(0, 2).filter((head) => nouns.includes(head));
    const nounsLead = pair[0] === own[0] && (countOf(pair) >= count * NEARLY_ALL || own[0][1] > total * MOST);
    if (nounsLead) return pair.map(asWord);
    const counts = new Map<PlainType, number>();
    for (const [head, its] of own) addTo(counts, kinds.get(head)!, its);
    const [[kind, ofKind]] = largestFirst(counts);
    return [[typeFiller(ofKind >= count * NEARLY_ALL ? kind : type), count]];
  }

  const holdsMost = sum(leading.map(({ count }) => count)) > total * MOST;
  const named = (holdsMost ? leading.flatMap(nameOf) : commonest()).sort((a, b) => b[1] - a[1]);
  return named
    .filter(([, count]) => count * MOST_ODDS >= named[0][1])
    .slice(0, MOST_NOUNS)
    .map(([filler, count]) => ({ ...filler, share: count / total }));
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
