import type { VerbEntry } from '../../analysis/words/entry.ts';
import type { Reading } from '../../analysis/words/reading.ts';

export interface NamedReading extends Pick<
  Reading,
  'id' | 'name' | 'note' | 'share' | 'tokens' | 'label' | 'frames' | 'slots'
> {
  /** The largest of `clusters`, or null for a reading without tokens. */
  cluster: number | null;
  /** Those that hold a good part of it. */
  clusters: number[];
  examples: { text: string; source: string }[];
}

/** An entry as it is exported. */
export interface NamedEntry extends Pick<VerbEntry, 'verb' | 'tokens' | 'leftOut'> {
  readings: NamedReading[];
  /** The share of the verb that is in none of them: its other uses, and the readings that its user hid. */
  unlisted: number;
}

export function quotedIn({ readings }: NamedEntry): number {
  return new Set(readings.flatMap(({ examples }) => examples.map(({ text }) => text))).size;
}
