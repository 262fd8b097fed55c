import type { Reading, VerbEntry } from '../../analysis/words/entry.ts';
import { type Note, noteOfReading } from '../../run/notes.ts';

export interface NamedReading extends Omit<Reading, 'pattern'> {
  /** The user's own, or ''. */
  name: string;
  note: string;
  examples: { text: string; source: string }[];
}

export interface NamedEntry extends Omit<VerbEntry, 'readings'> {
  readings: NamedReading[];
}

export function withNames(
  entry: VerbEntry,
  notes: readonly Note[],
  examplesOf: (reading: Reading) => NamedReading['examples'] = () => [],
): NamedEntry {
  const readings = entry.readings.map((reading) => {
    const { name, note } = noteOfReading(notes, entry.verb, reading.clusters);
    const { pattern: _pattern, ...rest } = reading;
    return { name, note, ...rest, examples: examplesOf(reading) };
  });
  return { ...entry, readings };
}

export function quotedIn({ readings }: NamedEntry): number {
  return new Set(readings.flatMap(({ examples }) => examples.map(({ text }) => text))).size;
}
