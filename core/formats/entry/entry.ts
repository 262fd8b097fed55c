import { examplesOf } from '../../analysis/readings/examples.ts';
import { holdsTuples } from '../../analysis/scope.ts';
import { verbEntry } from '../../analysis/words/entry.ts';
import type { Evidence } from '../../corpus/evidence/evidence.ts';
import { canonicalWord } from '../../hierarchy/words.ts';
import type { Run } from '../../run/run.ts';
import { forExport } from './for-export.ts';
import { type NamedEntry, quotedIn } from './named.ts';

export interface EntryOptions {
  /** Where the run's sentences are at hand. */
  evidence?: Evidence | null;
  /** Learns how many sentences the entry quotes. */
  onQuoted?: (sentences: number) => void;
}

/** A verb's entry as its user has edited it, with a few sentences for each reading. */
export function namedEntry(run: Run, typed: string, { evidence, onQuoted }: EntryOptions): NamedEntry {
  const entry = verbEntry(run, canonicalWord(typed));
  const examples = evidence && holdsTuples(run) ? examplesOf(run, evidence, entry.verb) : null;
  const named = forExport(run, entry, (reading) => examples?.get(reading) ?? []);
  onQuoted?.(quotedIn(named));
  return named;
}
