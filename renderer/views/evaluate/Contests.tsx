import {
  type Card,
  type Contest,
  contestNote,
  formatDifference,
  formatP,
} from '../../../core/engine/api/evaluate.ts';
import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { exportOf } from '../../export/ExportedSheet.tsx';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import type { Entry } from './plot-data.ts';
import { type ResultColumn, ResultTable } from './ResultTable.tsx';
import { Section } from './Section.tsx';
import styles from './evaluate.module.css';

interface ContestsProps {
  run: RunSummary;
  card: Card;
  entries: Entry[];
  /** [entry] */
  against: (Contest | null)[];
  source: string;
}

type Row = Contest & { other: Entry };

/** The selected run against each of the others, item by item. */
export function Contests({ run, card, entries, against, source }: ContestsProps) {
  const [{ name: measure, unit }] = card.columns;
  const rows = against.flatMap((contest, at) => (contest ? [{ ...contest, other: entries[at] }] : []));
  const title = `${run.name} against the others`;
  const note = contestNote(card.test, entries.length);

  function finding({ verdict, corrected, other }: Row): string {
    if (card.trainedOnTest || other.card.trainedOnTest) return 'no fair test';
    if (corrected === null) return 'too few items';
    return verdict === 'undecided' ? 'not reliably different' : verdict;
  }
  const nameOf = ({ other }: Row) => other.run.name;
  const columns: ResultColumn<Row>[] = [
    { name: 'Against', long: true, value: nameOf, cell: nameOf },
    { name: 'This run is', value: finding, cell: finding },
    {
      name: 'Difference',
      numeric: true,
      value: ({ difference }) => difference,
      cell: ({ difference }) => formatDifference(difference, unit),
    },
    {
      name: '95% interval',
      className: styles.interval,
      cell: ({ interval }) => interval?.map((end) => formatDifference(end, unit)).join(' to '),
    },
    { name: '95% from', value: ({ interval }) => interval?.[0] },
    { name: '95% to', value: ({ interval }) => interval?.[1] },
    {
      name: 'p',
      numeric: true,
      value: ({ corrected }) => corrected,
      cell: ({ corrected }) => formatP(corrected),
    },
    { name: 'Items', value: ({ items }) => items },
  ];
  const table = () => exportOf(`${title}, in ${measure}. ${source}. ${note}`, rows, columns);
  return (
    <Section title="Against the other runs" tools={<ExportMenu name={title} table={table} />}>
      <ResultTable aria-label="Paired tests" {...{ columns, rows }} />
      <p className={styles.notes}>{note}</p>
    </Section>
  );
}
