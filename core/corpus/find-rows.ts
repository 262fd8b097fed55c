import { firstNotBefore } from '../base/binary-search.ts';
import { type Tuple, type Tuples, UNPINNED } from './tuples.ts';

export type TupleKey = Pick<Tuple, 'verb' | 'frame' | 'heads'>;

/** The first row of a canonical table that holds this tuple, or -1. */
export function findRow(tuples: Tuples, key: TupleKey): number {
  const size = tuples.count.length;
  const byVerb = (row: number) =>
    compare(tuples.frames[tuples.frame[row]], key.frame) || compare(tuples.verbs[tuples.verb[row]], key.verb);
  function byHeads(row: number): number {
    let order = 0;
    for (let slot = 0; order === 0 && slot < key.heads.length; slot++)
      order = compare(tuples.words[tuples.heads[tuples.firstHead[row] + slot]], key.heads[slot]);
    return order;
  }
  // Heads are sorted only among the rows of one pin.
  for (let pin = UNPINNED; ;) {
    const row = firstNotBefore(size, (at) => byVerb(at) || tuples.pin[at] - pin || byHeads(at));
    if (row === size || byVerb(row) !== 0) return -1;
    if (byHeads(row) === 0) return row;
    pin = Math.max(pin + 1, tuples.pin[row]);
  }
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
