import { displayWord, itemTitle } from '../../hierarchy/words.ts';
import { type Table, tableOf } from '../table.ts';
import type { ClusterDigest, Digest } from './digest.ts';

/** The tables that a paper would print of a run. */
export function paperTables({ clusters, score }: Digest): Table[] {
  const overview = tableOf('Clusters, the largest first, with their most relevant verbs.', clusters, [
    ['Cluster', (row) => row.cluster],
    clusters.some(({ name }) => name !== '') && ['Name', (row) => row.name],
    ['Pattern', (row) => displayWord(row.label)],
    ['p(c)', (row) => row.probability],
    ['Verbs', (row) => row.verbs.map(({ verb }) => displayWord(verb)).join(', ')],
  ]);
  const prefers = `What each slot prefers, by ${score}: p is the probability in the slot, and q that a priori.`;
  const preferences = tableOf(prefers, clusters.flatMap(preferenceRows), [
    ['Cluster', (row) => row.cluster],
    ['Frame', (row) => row.frame],
    ['Slot', (row) => row.slot],
    ['Filler', itemTitle],
    ['p', (row) => row.p],
    ['q', (row) => row.q],
    [score, (row) => row.score],
  ]);
  const noted = clusters.flatMap(({ cluster, name, note, readings }) =>
    [...(note ? [{ verb: null, name, note }] : []), ...readings].map((each) => ({ ...each, cluster })),
  );
  const notes = tableOf('Notes on clusters, and the names and notes of readings.', noted, [
    ['Cluster', (row) => row.cluster],
    ['Verb', (row) => row.verb && displayWord(row.verb)],
    ['Name', (row) => row.name],
    ['Note', (row) => row.note],
  ]);
  return [overview, ...[preferences, notes].filter(({ rows }) => rows.length > 0)];
}

/** A nominal slot's top concepts, or a simple slot's best words. */
function preferenceRows({ cluster, frames }: ClusterDigest) {
  return frames.flatMap(({ frame, slots }) =>
    slots.flatMap(({ slot, kind, preferences }) =>
      preferences
        .filter(({ top }) => top || kind === 'simple')
        .map((item) => ({ ...item, cluster, frame, slot })),
    ),
  );
}
