import { highest } from '../highest.ts';
import type { Hits, Source } from './line-list.ts';

export interface Sample {
  size: number;
  seed: number;
}

/**
 * A random sample, in the order that the lines have. Each line draws its own lot, so a larger sample holds the smaller,
 * and a line that leaves the selection changes no other's luck.
 */
export function sampled({ evidence }: Source, lines: Hits[], { size, seed }: Sample): Hits[] {
  if (lines.length <= size) return lines;
  const { sentence, clause } = evidence.records;
  const lots = lines.map(([{ token }]) => mixed(mixed(mixed(seed) + sentence[token]) + clause[token]));
  return highest(lots, size)
    .sort((a, b) => a - b)
    .map((at) => lines[at]);
}

/** The last step of MurmurHash3, after which each bit depends on all that came in. */
function mixed(number: number): number {
  let bits = Math.imul(number ^ (number >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}
