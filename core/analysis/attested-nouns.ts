import { setImmediate } from 'node:timers/promises';
import { cached } from '../base/cached.ts';
import { shorteningOf } from '../model/modelled.ts';
import { type HeadShares, headShares, membersInFrame, type Trained } from './evidence.ts';
import type { SlotAddress } from './frames.ts';
import { highest } from './highest.ts';
import type { Item } from './items.ts';
import type { TreeRow } from './tree-rows.ts';

const MOST_NOUNS = 8;
const HEADS_BETWEEN_PAUSES = 500;
/** A noun that puts less expected count under a row is not listed there. */
const LEAST_COUNT = 0.2;

export interface AttestedNoun {
  noun: string;
  /** Its count, weighted by the cluster's share of each tuple and by the share of its senses under the row. */
  count: number;
}

/** A slot's heads with their expected counts in a cluster. */
const slotHeads = cached(
  8,
  (trained: Trained, cluster: number, frame: number, slot: number): AttestedNoun[] => {
    const { words, heads, firstHead, count } = shorteningOf(trained).rows;
    const counts = new Float64Array(words.length);
    for (const { row, share } of membersInFrame(trained, cluster, frame)) {
      counts[heads[firstHead[row] + slot]] += count[row] * share;
    }
    return words.flatMap((noun, word) =>
      counts[word] >= LEAST_COUNT ? [{ noun, count: counts[word] }] : [],
    );
  },
);

export function attestedNouns(trained: Trained, address: SlotAddress, rows: TreeRow[]) {
  const nouns = slotHeads(trained, address.cluster, address.frame, address.slot);
  return nounsByRow(nouns, (items) => headShares(trained.model, address, items), rows);
}

/** The nouns that put most mass into each row of a tree, by the row's id. It pauses for quicker queries. */
export async function nounsByRow(
  nouns: AttestedNoun[],
  sharesFor: (items: Set<Item>) => HeadShares,
  rows: TreeRow[],
): Promise<[string, AttestedNoun[]][]> {
  const itemRows = rows.filter((row) => row.kind !== 'remainder');
  const sharesOf = sharesFor(new Set([0, ...itemRows.map(({ item }) => item)]));
  const heads: (AttestedNoun & { shares: ReturnType<typeof sharesOf> })[] = [];
  for (const { noun, count } of nouns) {
    if (heads.push({ noun, count, shares: sharesOf(noun) }) % HEADS_BETWEEN_PAUSES === 0)
      await setImmediate();
  }

  return rows.map((row) => {
    const isRest = row.kind === 'remainder';
    const item = isRest ? (itemRows.find(({ id }) => id === row.parentId)?.item ?? 0) : row.item;
    const shownBeside = isRest ? itemRows.filter(({ parentId }) => parentId === row.parentId) : [];
    const counts = heads.map(({ count, shares }) => {
      let share = shares.get(item);
      if (share === undefined) return -Infinity;
      for (const shown of shownBeside) share -= shares.get(shown.item) ?? 0;
      return count * share >= LEAST_COUNT ? count * share : -Infinity;
    });
    return [row.id, highest(counts, MOST_NOUNS).map((at) => ({ noun: heads[at].noun, count: counts[at] }))];
  });
}
