import { setImmediate } from 'node:timers/promises';
import { highest } from './highest.ts';
import { type Key, sharesUnder } from './keys.ts';
import type { Takes } from './mixture.ts';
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

/** The nouns that put most mass into each row of a tree, by the row's id. It pauses for quicker queries. */
export async function nounsByRow(
  takes: Takes,
  nouns: ReadonlyMap<string, number>,
  rows: TreeRow[],
): Promise<[string, AttestedNoun[]][]> {
  const itemRows = rows.filter((row) => row.kind !== 'remainder');
  const sharesOf = sharesUnder(takes, [0, ...itemRows.map(({ item }) => item)]);
  const heads: (AttestedNoun & { shares: ReadonlyMap<Key, number> })[] = [];
  for (const [noun, count] of nouns) {
    const shares = count >= LEAST_COUNT && sharesOf(noun);
    if (shares && heads.push({ noun, count, shares }) % HEADS_BETWEEN_PAUSES === 0) await setImmediate();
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
