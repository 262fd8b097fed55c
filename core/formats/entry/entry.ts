import { pageOfTuples } from '../../analysis/scope-tuples.ts';
import { holdsTuples } from '../../analysis/scope.ts';
import { type Reading, verbEntry } from '../../analysis/words/entry.ts';
import type { Evidence } from '../../corpus/evidence/evidence.ts';
import { canonicalWord } from '../../hierarchy/words.ts';
import type { Run } from '../../run/run.ts';
import { type NamedEntry, quotedIn, withNames } from './named.ts';

const EXAMPLES = 2;
const CANDIDATES = 10;
/** Longer ones, in letters, are quoted only for want of others. */
const LONG_SENTENCE = 160;
/** A tuple shows a reading only if most of it belongs there. */
const LEAST_SHARE = 0.5;

export interface EntryOptions {
  /** Where the run's sentences are at hand. */
  evidence?: Evidence | null;
  /** Learns how many sentences the entry quotes. */
  onQuoted?: (sentences: number) => void;
}

/** A verb's entry with the user's names and notes, and a few sentences for each reading. */
export function namedEntry(run: Run, typed: string, options: EntryOptions): NamedEntry {
  const entry = verbEntry(run, canonicalWord(typed));
  const named = withNames(entry, run.notes ?? [], (reading) => examplesOf(run, entry.verb, reading, options));
  options.onQuoted?.(quotedIn(named));
  return named;
}

/** The shortest sentence of each of the reading's commonest tuples. */
function examplesOf(run: Run, verb: string, reading: Reading, { evidence }: EntryOptions) {
  if (!evidence || !holdsTuples(run)) return [];
  const scope = { verb, clusters: [reading.cluster], frame: reading.frames[0].name };
  const { items } = pageOfTuples(run, scope, 0, CANDIDATES);
  const shortest = items
    .filter(({ share }) => share >= LEAST_SHARE / reading.clusters.length)
    // An attached corpus may hold more than was counted, such as what was left out for want of consent.
    .filter((tuple) => evidence.count([tuple], run.settings?.relevantSlots).occurrences <= tuple.count)
    .flatMap((tuple) =>
      evidence
        .occurrences(tuple, { offset: 0, limit: CANDIDATES }, run.settings?.relevantSlots)
        .sort((a, b) => a.text.length - b.text.length)
        .slice(0, 1),
    )
    .sort((a, b) => Number(a.text.length > LONG_SENTENCE) - Number(b.text.length > LONG_SENTENCE));
  // Coordination gives one sentence several tuples.
  return [...new Map(shortest.map((each) => [each.text, each])).values()]
    .slice(0, EXAMPLES)
    .map(({ text, file, id, line }) => ({ text, source: `${file}, ${id || `line ${line}`}` }));
}
