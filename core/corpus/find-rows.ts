import { firstNotBefore } from '../base/binary-search.ts';
import { slotNames, type Tuple, type Tuples } from './tuples.ts';

export type TupleKey = Pick<Tuple, 'verb' | 'frame' | 'heads'>;

/**
 * The rows of a canonical table without pins that hold this tuple, by binary search. With `relevantSlots`,
 * the other slots may hold any head, so there can be several.
 */
export function findRows(
  tuples: Tuples,
  key: TupleKey,
  relevantSlots: readonly string[] | null = null,
): number[] {
  const headAt = (row: number, slot: number) => tuples.words[tuples.heads[tuples.firstHead[row] + slot]];
  const isFree = relevantSlots ? slotNames(key.frame).map((slot) => !relevantSlots.includes(slot)) : [];
  const sortedSlots = isFree.includes(true) ? isFree.indexOf(true) : key.heads.length;

  function compareTo(row: number): number {
    let order =
      compare(tuples.frames[tuples.frame[row]], key.frame) ||
      compare(tuples.verbs[tuples.verb[row]], key.verb);
    for (let slot = 0; order === 0 && slot < sortedSlots; slot++)
      order = compare(headAt(row, slot), key.heads[slot]);
    return order;
  }

  const low = firstNotBefore(tuples.count.length, compareTo);
  const rows: number[] = [];
  for (let row = low; row < tuples.count.length && compareTo(row) === 0; row++) {
    if (key.heads.every((head, slot) => isFree[slot] || headAt(row, slot) === head)) rows.push(row);
  }
  return rows;
}

/** [row of `other`] The row of a canonical table without pins that holds the same tuple, or -1. */
export function twinRows(table: Tuples, other: Tuples): Int32Array {
  const [frames, verbs, words] = (['frames', 'verbs', 'words'] as const).map((names) => {
    const numbers = new Map(table[names].map((name, at) => [name, at]));
    return Int32Array.from(other[names], (name) => numbers.get(name) ?? -1);
  });
  function compareRows(own: number, row: number): number {
    let order = table.frame[own] - frames[other.frame[row]] || table.verb[own] - verbs[other.verb[row]];
    for (
      let at = other.firstHead[row], i = table.firstHead[own];
      !order && at < other.firstHead[row + 1];
      at++
    )
      order = table.heads[i++] - words[other.heads[at]];
    return order;
  }
  const size = table.count.length;
  const twins = new Int32Array(other.count.length);
  // Mostly both tables go on with the same tuple.
  for (let row = 0, next = 0; row < twins.length; row++) {
    if (next >= size || compareRows(next, row) !== 0)
      next = firstNotBefore(size, (own) => compareRows(own, row));
    twins[row] = next < size && compareRows(next, row) === 0 ? next++ : -1;
  }
  return twins;
}

function compare(a: string, b: string): number {
  return a === b ? 0 : a < b ? -1 : 1;
}
