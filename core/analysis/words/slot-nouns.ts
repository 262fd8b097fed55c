import { cached } from '../../base/cached.ts';
import { sum } from '../../corpus/totals.ts';
import type { Tuples } from '../../corpus/tuples.ts';
import { leavesSlotOpen } from '../../hierarchy/look-up.ts';
import { positionsIn, type Trained } from '../scope.ts';
import { forEachHead } from '../uses.ts';
import { type Cells, cellsOf, logDice } from './association.ts';
import { slotShares } from './verb-slot.ts';

const MOST_SLOTS = 12;

export interface SlotNoun {
  noun: string;
  /** Among the heads of this slot. The first is the noun's count with the verb. */
  cells: Cells;
  logDice: number;
}

export interface SlotNouns {
  slot: string;
  /** Without those that leave the slot open. */
  heads: number;
  /** By logDice. */
  nouns: SlotNoun[];
}

/** [word] Its count in a slot, over all verbs. */
export const countsInSlot = cached(64, (tuples: Tuples, slot: string) => {
  const { words, frames, frame, count, heads, firstHead } = tuples;
  const positionsOf = positionsIn(frames, { slot });
  const positions = frames.map((_, at) => positionsOf(at));
  const counts = new Float64Array(words.length);
  for (let row = 0; row < count.length; row++) {
    const own = positions[frame[row]];
    for (let at = 0; at < own.length; at++) counts[heads[firstHead[row] + own[at]]] += count[row];
  }
  for (let word = 0; word < words.length; word++) if (leavesSlotOpen(words[word])) counts[word] = 0;
  return { counts, total: sum(counts) };
});

/** What was seen in each of a verb's commonest slots, the one with most heads first. */
export function slotNouns(run: Trained, verb: string): SlotNouns[] {
  const { words, count } = run.tuples;
  return slotShares(run, { verb })
    .slice(0, MOST_SLOTS)
    .map(([slot]) => {
      const { counts, total } = countsInSlot(run.tuples, slot);
      const own = new Map<number, number>();
      forEachHead(run, { verb, slot }, null, (word, row) => {
        if (counts[word] > 0) own.set(word, (own.get(word) ?? 0) + count[row]);
      });
      const heads = sum([...own.values()]);
      const nouns = Array.from(own, ([word, seen]) => {
        const cells = cellsOf(seen, heads, counts[word], total);
        return { noun: words[word], cells, logDice: logDice(cells) };
      });
      return { slot, heads, nouns: nouns.sort((a, b) => b.logDice - a.logDice) };
    })
    .filter(({ heads }) => heads > 0)
    .sort((a, b) => b.heads - a.heads);
}
