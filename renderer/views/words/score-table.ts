import { type Table, type TableColumn, tableOf } from '../../../core/engine/api/exports.ts';
import type { RankBy, ScoredLine, Sense } from '../../../core/engine/api/words.ts';
import { spaced } from '../../ui/format.ts';

export function formatPmi(pmi: number): string {
  return Number.isFinite(pmi) ? `${pmi < 0 ? '−' : '+'}${Math.abs(pmi).toFixed(1)}` : '−∞';
}

/** One row for each line, in the order typed, with five columns for each slot that any line fills. */
export function scoreTable(lines: ScoredLine[], rankBy: RankBy, nameOf: (cluster: number) => string): Table {
  const rows = lines.map((line) => ({ ...line, score: 'score' in line ? line.score : undefined }));
  const slots = new Set(rows.flatMap(({ score }) => score?.filled.map(({ slot }) => slot) ?? []));
  type Row = (typeof rows)[number];

  function slotColumns(slot: string): TableColumn<Row>[] {
    const head = ({ score }: Row) => score?.filled.find((each) => each.slot === slot);
    return [
      [slot, (row) => spaced(head(row)?.noun ?? '')],
      [`${slot} fit`, (row) => head(row)?.fit],
      [`${slot} PMI`, (row) => head(row)?.pmi],
      [`${slot} seen`, (row) => head(row)?.observed],
      [`${slot} sense`, (row) => senseText(head(row)?.sense)],
    ];
  }
  const ratings: TableColumn<Row> = ['rating', ({ rating }) => rating];
  const table = tableOf('Scored tuples. Fit is p(noun | verb, slot). Slots in brackets are open', rows, [
    ['typed', ({ text }) => text],
    ['verb', ({ score }) => score && spaced(score.verb)],
    ['ranked as', (row) => ('fault' in row ? `not scorable: ${row.fault}` : row.score?.group)],
    [`rank by ${rankBy === 'pmi' ? 'PMI' : 'joint p'}`, ({ score }) => score?.rank],
    ['joint p', ({ score }) => score?.probability],
    ['seen', ({ score }) => score?.observed],
    ...[...slots].flatMap(slotColumns),
    ['cluster', ({ score }) => score?.clusters[0].cluster],
    ['cluster name', ({ score }) => score && nameOf(score.clusters[0].cluster)],
    ['p(c|tuple)', ({ score }) => score?.clusters[0].share],
    ['words read', ({ reread }) => reread],
    ...(rows.some(({ rating }) => rating !== null) ? [ratings] : []),
  ]);
  // A page holds what the list shows.
  const unprinted = [...slots].flatMap((slot) => [`${slot} seen`, `${slot} sense`]);
  return { ...table, unprinted: [...unprinted, 'cluster', 'cluster name', 'p(c|tuple)'] };
}

function senseText(sense: Pick<Sense, 'id' | 'name' | 'path'> | null | undefined) {
  return sense && `${[...sense.path.slice(-1), sense].map(({ name }) => name).join(' > ')} (${sense.id})`;
}
