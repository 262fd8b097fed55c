import { type Cell, type TableColumn, tableOf, tableToTsv } from '../table.ts';
import type { ClusterDigest, Digest } from './digest.ts';

const COLUMNS = [
  'cluster',
  'kind',
  'frame',
  'slot',
  'position',
  'name',
  'p',
  'membership',
  'q',
  'score',
  'top',
  'id',
  'gloss',
  'given_name',
  'note',
] as const;

type Row = Partial<Record<(typeof COLUMNS)[number], Cell>>;

/** One row for each cluster, named reading, verb, frame, concept and word. */
export function digestTable({ score, clusters }: Digest): string {
  const rows = clusters.flatMap((each) => rowsOf(each).map((row) => ({ ...row, cluster: each.cluster })));
  const columns = COLUMNS.map((name): TableColumn<Row> => [
    name === 'score' ? score : name,
    (row) => row[name],
  ]);
  return tableToTsv(tableOf('', rows, columns));
}

function rowsOf({ label, name, note, readings, probability, verbs, frames }: ClusterDigest): Row[] {
  return [
    { kind: 'cluster', name: label, p: probability, given_name: name, note },
    ...readings.map((reading) => ({
      kind: 'reading',
      name: reading.verb,
      given_name: reading.name,
      note: reading.note,
    })),
    ...verbs.map(({ verb, probability: p, membership }) => ({ kind: 'verb', name: verb, p, membership })),
    ...frames.flatMap(({ frame, probability: p, slots }) => [
      { kind: 'frame', frame, name: frame, p },
      ...slots.flatMap(({ slot, preferences }, position) =>
        preferences.map((item) => ({ frame, slot, position, ...item, top: String(item.top) })),
      ),
    ]),
  ];
}
