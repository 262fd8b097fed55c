import type { ClusterSummary, Score } from '../../../core/engine/api/clusters.ts';
import { type Table, tableOf, withNotes } from '../../../core/engine/api/exports.ts';
import type { Note } from '../../../core/engine/api/notes.ts';
import { type SlotFacts, slotNotes } from '../../preferences/tree-table.ts';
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
  { filter, order }: { filter: string; order: string },
  recurrence?: Recurrence,
): Table {
  const which = filter.trim() && ` that match “${filter.trim()}”`;
  return tableOf(`Clusters${which}, by ${order}, with their patterns and most relevant verbs`, clusters, [
    ['cluster', (row) => row.cluster],
    ['name', (row) => noteOf(row.cluster).name],
    ['pattern', (row) => spaced(row.label)],
    ['p(c)', (row) => row.probability],
    ['expected tokens', (row) => row.tokens],
    ['verbs', (row) => spaced(row.verbs.join(', '))],
    ['note', (row) => noteOf(row.cluster).note],
    recurrence && [
      `recurs in, of ${recurrence.seeds} seeds`,
      (row) => (row.empty ? null : recurrence.of(row.cluster)),
    ],
  ]);
}

export async function verbTable(run: string, note: Note, lambda: number): Promise<Table> {
  const { items } = await engine.listVerbs({ run, cluster: note.cluster, lambda, limit: MOST_ROWS });
  return tableOf(
    `The ${items.length} most relevant verbs of ${clusterTitle(note)}, at λ = ${lambda}`,
    items,
    [
      ['verb', (row) => spaced(row.verb)],
      ['p(v|c)', (row) => row.probability],
      ['p(c|v)', (row) => row.membership],
    ],
  );
}

export async function frameTable(run: string, note: Note): Promise<Table> {
  const { items, total } = await engine.listFrames({ run, cluster: note.cluster, limit: MOST_ROWS });
  const which = items.length < total ? `${items.length} likeliest ` : '';
  return tableOf(`The ${which}frames of ${clusterTitle(note)}`, items, [
    ['frame', (row) => row.name],
    ['p(f|c)', (row) => row.probability],
  ]);
}

export async function wordTable(
  facts: SlotFacts,
  slot: Parameters<typeof engine.listSlotWords>[0] & { score: Score },
): Promise<Table> {
  const { items } = await engine.listSlotWords({ ...slot, limit: MOST_ROWS });
  const table = tableOf(`${facts.title}: the ${items.length} best words by ${slot.score}`, items, [
    ['word', (row) => spaced(row.word)],
    ['p', (row) => row.p],
    ['prior', (row) => row.q],
    [slot.score, (row) => row.score],
    facts.isThin && ['evidence of the slot', () => 'thin'],
  ]);
  return withNotes({ ...table, unprinted: ['evidence of the slot'] }, ...slotNotes(facts));
}
