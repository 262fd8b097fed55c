import type { ClusterSummary, Score } from '../../../core/engine/api/clusters.ts';
import type { Table } from '../../../core/engine/api/exports.ts';
import type { Note } from '../../../core/engine/api/notes.ts';
import { columnsOf } from '../../export/columns.ts';
import type { Recurrence } from '../../queries/clusters.ts';
import { engine } from '../../queries/engine.ts';
import { spaced } from '../../ui/index.ts';

/** Smoothing gives every verb and word a trace in every cluster. */
const MOST_ROWS = 200;

/** "cluster 3", or with its name "cluster 3 (meals)". */
export function clusterTitle({ cluster, name }: Pick<Note, 'cluster' | 'name'>): string {
  return `cluster ${cluster}${name && ` (${name})`}`;
}

export function clusterTable(
  clusters: ClusterSummary[],
  noteOf: (cluster: number) => Note,
  recurrence?: Recurrence,
): Table {
  return {
    caption: 'Clusters, with their patterns and most relevant verbs',
    columns: columnsOf(
      'cluster#',
      'name',
      'pattern',
      'p(c)#',
      'expected tokens#',
      'verbs',
      'note',
      ...(recurrence ? [`recurs in, of ${recurrence.seeds} seeds#`] : []),
    ),
    rows: clusters.map(({ cluster, label, probability, tokens, verbs, empty }) => {
      const { name, note } = noteOf(cluster);
      return [
        cluster,
        name,
        spaced(label),
        probability,
        tokens,
        spaced(verbs.join(', ')),
        note,
        ...(recurrence ? [empty ? null : recurrence.of(cluster)] : []),
      ];
    }),
  };
}

export async function verbTable(run: string, note: Note, lambda: number): Promise<Table> {
  const { items } = await engine.listVerbs({ run, cluster: note.cluster, lambda, limit: MOST_ROWS });
  return {
    caption: `The ${items.length} most relevant verbs of ${clusterTitle(note)}, at λ = ${lambda}`,
    columns: columnsOf('verb', 'p(v|c)#', 'p(c|v)#'),
    rows: items.map(({ verb, probability, membership }) => [spaced(verb), probability, membership]),
  };
}

export async function frameTable(run: string, note: Note): Promise<Table> {
  const { items } = await engine.listFrames({ run, cluster: note.cluster, limit: MOST_ROWS });
  return {
    caption: `The frames of ${clusterTitle(note)}`,
    columns: columnsOf('frame', 'p(f|c)#'),
    rows: items.map(({ name, probability }) => [name, probability]),
  };
}

export async function wordTable(
  title: string,
  slot: Parameters<typeof engine.listSlotWords>[0] & { score: Score },
): Promise<Table> {
  const { items } = await engine.listSlotWords({ ...slot, limit: MOST_ROWS });
  return {
    caption: `${title}: the ${items.length} best words by ${slot.score}`,
    columns: columnsOf('word', 'p#', 'prior#', `${slot.score}#`),
    rows: items.map(({ word, p, q, score }) => [spaced(word), p, q, score]),
  };
}
