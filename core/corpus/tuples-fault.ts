import { numbersFault } from '../base/numbers-fault.ts';
import { slotNames, type Tuples, UNPINNED } from './tuples.ts';

/** What is wrong with a stored table, if its columns do not fit together. */
export function tuplesFault(tuples: Tuples, clusterCount: number): string | undefined {
  const { verbs, frames, words, count, firstHead, heads } = tuples;
  const size = count.length;
  return (
    numbersFault('the tuples’ frequencies', count, size, Number.MIN_VALUE, Number.MAX_VALUE) ??
    numbersFault('the tuples’ verbs', tuples.verb, size, 0, verbs.length - 1) ??
    numbersFault('the tuples’ frames', tuples.frame, size, 0, frames.length - 1) ??
    numbersFault('the tuples’ pins', tuples.pin, size, UNPINNED, clusterCount - 1) ??
    numbersFault('the tuples’ offsets', firstHead, size + 1, 0, heads.length) ??
    numbersFault('the tuples’ heads', heads, firstHead[size], 0, words.length - 1) ??
    headsFault(tuples)
  );
}

function headsFault({ frames, frame, firstHead }: Tuples): string | undefined {
  const arity = frames.map((name) => slotNames(name).length);
  const row = frame.findIndex((its, at) => firstHead[at + 1] - firstHead[at] !== arity[its]);
  return row < 0 ? undefined : `the heads of tuple ${row} do not match its frame`;
}
