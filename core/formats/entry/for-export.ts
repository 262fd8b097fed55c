import { clustersOfReading } from '../../analysis/readings/clusters.ts';
import type { Example } from '../../analysis/readings/examples.ts';
import { holdsTuples } from '../../analysis/scope.ts';
import type { VerbEntry } from '../../analysis/words/entry.ts';
import { isListed, type Reading } from '../../analysis/words/reading.ts';
import { sum } from '../../corpus/totals.ts';
import type { Run } from '../../run/run.ts';
import type { NamedEntry, NamedReading } from './named.ts';

/** The readings that have a number in the entry, each with its clusters and the sentences that it is to quote. */
export function forExport(run: Run, entry: VerbEntry, quotedBy: (reading: string) => Example[]): NamedEntry {
  const { verb, readings } = entry;
  function clustersOf({ id, scope }: Reading): number[] {
    if ('clusters' in scope) return scope.clusters;
    return holdsTuples(run) ? clustersOfReading(run, verb, id).map(({ cluster }) => cluster) : [];
  }
  function exported(reading: Reading): NamedReading {
    const { id, name, note, share, tokens, label, frames, slots } = reading;
    const clusters = clustersOf(reading);
    const examples = quotedBy(id).map(({ text, file, id: sentence, line }) => ({
      text,
      source: `${file}, ${sentence || `line ${line}`}`,
    }));
    return {
      id,
      name,
      note,
      cluster: clusters.at(0) ?? null,
      clusters,
      share,
      tokens,
      label,
      frames,
      slots,
      examples,
    };
  }
  return {
    verb,
    tokens: entry.tokens,
    leftOut: entry.leftOut,
    readings: readings.filter(isListed).map(exported),
    unlisted: sum(readings.filter((reading) => !isListed(reading)).map(({ share }) => share)),
  };
}
