import { tupleAt } from '../../corpus/tuples.ts';
import { type EvidenceRow, LEAST_SHARE, type Trained } from '../evidence.ts';
import { highest } from '../highest.ts';
import type { Key } from './keys.ts';
import { membersByHead } from './sample.ts';
import type { SlotChoice } from './slot-choice.ts';
import type { SlotMix } from './slot-mix.ts';

export interface SlotTuple extends EvidenceRow {
  /** Its head in the slot. */
  head: string;
}

/** The tuples with a known head in a slot, or with one under a key, by the count that each gives. */
export function slotTuples(
  trained: Trained,
  choice: SlotChoice,
  mix: SlotMix,
  { key, offset, limit }: { key: Key | null; offset: number; limit: number },
) {
  const sharesOf = mix.sharesOf(key === null ? [] : [key]);
  const members = [...membersByHead(trained, choice)]
    .flatMap(([head, rows]) => {
      const shares = sharesOf(head);
      const senses = shares && key === null ? 1 : (shares?.get(key ?? '') ?? 0);
      return rows.map(({ row, share }) => ({ row, head, share: share * senses }));
    })
    .filter(({ share }) => share >= LEAST_SHARE);
  const counts = members.map(({ row, share }) => trained.tuples.count[row] * share);
  return {
    total: members.length,
    expected: counts.reduce((sum, count) => sum + count, 0),
    items: highest(counts, offset + limit)
      .slice(offset)
      .map((at): SlotTuple => {
        const { row, ...rest } = members[at];
        return { ...tupleAt(trained.tuples, row), ...rest };
      }),
  };
}
