import { addTo } from '../../base/tally.ts';
import { sum } from '../../corpus/totals.ts';
import { edgesIntoNode } from '../../hierarchy/edges.ts';
import { lookUp } from '../../hierarchy/look-up.ts';
import { withAncestors } from '../items.ts';
import { isKnownHead, type Key } from '../keys.ts';
import { sharesThrough } from '../preference.ts';
import { THIN_COUNT } from '../ranking.ts';
import type { Trained } from '../scope.ts';
import { headCounts } from '../uses.ts';
import { ComparedSlot, levelBetween } from './compared-slot.ts';
import { information, type Level } from './keys.ts';
import type { SlotKind } from './slot-kinds.ts';
import { overlap, totalOf, weightedSum, type Weights } from './weights.ts';

const SHARED_NOUNS = 5;

export interface Alternation {
  verb: string;
  /** The overlap of the two slots, from 0 to 1. */
  likeness: number;
  /** The part of it that the rival slot does not share, times n / (n + 5) for the n known heads of the rarer slot. */
  score: number;
  tokens: [first: number, second: number];
  /** Seen in both slots, the commonest first. */
  nouns: string[];
}

/**
 * Ranks verbs by how alike two of their slots are. Clusters blur what one verb takes, so each slot is the verb's
 * own heads, spread over the concepts above them, and the model's preference adds only as much as five more heads.
 *
 * People call people, and people call: that is a dropped object, and no alternation. So what the second slot also
 * takes in the first one's frames (the rival: here the transitive subject) counts for nothing.
 */
export function rankAlternations(trained: Trained, kinds: SlotKind[]): Alternation[] {
  const { model, tuples } = trained;
  const rivalKind = { frame: kinds[0].frame, slot: kinds[1].slot };
  const hasRival =
    kinds[0].slot !== kinds[1].slot && kinds[0].frame !== kinds[1].frame && kinds[0].frame !== null;
  const fewest = (kind: SlotKind) => (kind === rivalKind ? 0 : THIN_COUNT);
  const above = new Map<string, ReadonlyMap<Key, number>>();

  /** A noun's senses are weighed by the a-priori model, so that it means the same in both slots. */
  function conceptsAbove({ preference }: ComparedSlot, head: string): ReadonlyMap<Key, number> {
    const { hierarchy, q } = preference!;
    if (!above.has(head)) {
      const leaf = lookUp(hierarchy, head);
      const concepts = withAncestors(
        hierarchy,
        edgesIntoNode(hierarchy, leaf).map((edge) => hierarchy.edgeParent[edge]),
      );
      above.set(head, sharesThrough(hierarchy, q, concepts)(leaf));
    }
    return above.get(head)!;
  }

  function slotOf(verb: string, kind: SlotKind) {
    const scope = { ...kind, verb };
    const all = [...headCounts(trained, scope)];
    const mix = sum(all.map(([, count]) => count)) >= fewest(kind) ? ComparedSlot.of(model, scope) : null;
    const heads = new Map(all.filter(([head]) => mix && isKnownHead(mix.takes, head)));
    return mix && totalOf(heads) >= fewest(kind) ? { mix, heads, tokens: totalOf(heads) } : null;
  }

  function fillersOf(
    { mix, heads, tokens }: NonNullable<ReturnType<typeof slotOf>>,
    level: Level,
  ): Weights<Key> {
    const counts = weightedSum([[mix.heavy(level), THIN_COUNT]]);
    for (const [head, count] of heads) {
      for (const [key, share] of level === 'concepts' ? conceptsAbove(mix, head) : [[head, 1] as const])
        addTo(counts, key, count * share);
    }
    const bitsOf = (key: Key) => (level === 'concepts' ? information(mix.q(key)) : 1);
    return new Map(
      Array.from(counts, ([key, count]) => [key, (count * bitsOf(key)) / (tokens + THIN_COUNT)]),
    );
  }

  return tuples.verbs
    .flatMap((verb): Alternation[] => {
      const first = slotOf(verb, kinds[0]);
      const second = first && slotOf(verb, kinds[1]);
      if (!first || !second) return [];
      const level = levelBetween(first.mix, second.mix);
      const [inFirst, inSecond] = [fillersOf(first, level), fillersOf(second, level)];
      const rival = hasRival ? slotOf(verb, rivalKind) : null;
      const inRival = rival && levelBetween(first.mix, rival.mix) === level ? fillersOf(rival, level) : null;
      let telling = 0;
      for (const [key, weight] of inFirst) {
        telling += Math.max(Math.min(weight, inSecond.get(key) ?? 0) - (inRival?.get(key) ?? 0), 0);
      }
      const fewer = Math.min(first.tokens, second.tokens);
      return [
        {
          verb,
          likeness: overlap(inFirst, inSecond),
          score:
            ((2 * telling) / (totalOf(inFirst) + totalOf(inSecond)) || 0) * (fewer / (fewer + THIN_COUNT)),
          tokens: [first.tokens, second.tokens],
          nouns: sharedNouns(first.heads, second.heads),
        },
      ];
    })
    .sort((x, y) => y.score - x.score);
}

function sharedNouns(first: Weights, second: Weights): string[] {
  const shared = (noun: string) => Math.min(first.get(noun) ?? 0, second.get(noun) ?? 0);
  return [...first.keys()]
    .filter((noun) => shared(noun) > 0)
    .sort((x, y) => shared(y) - shared(x))
    .slice(0, SHARED_NOUNS);
}
