import { useState } from 'react';
import { type Card, formatValue } from '../../../core/engine/api/evaluate.ts';
import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { exportOf } from '../../export/ExportedSheet.tsx';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import { select } from '../../state/selection.ts';
import { Button, formatCount, Word } from '../../ui/index.ts';
import { type ResultColumn, ResultTable } from './ResultTable.tsx';
import { Section } from './Section.tsx';
import styles from './evaluate.module.css';

const FIRST_ROWS = 10;
const MORE_ROWS = 50;

type BreakdownProps = Card['breakdown'] & { run: RunSummary; source: string };

/** The figure by frame, relation, cluster or verb. */
export function Breakdown({ run, title, columns, rows, source }: BreakdownProps) {
  const [shown, setShown] = useState(FIRST_ROWS);

  function cell(value: string | number | null, { name, unit }: (typeof columns)[number]) {
    if (name === 'Cluster') {
      const show = () => select({ view: 'clusters', run: run.id, cluster: Number(value) });
      return (
        <button type="button" className={styles.link} aria-label={`Show cluster ${value}`} onClick={show}>
          {value}
        </button>
      );
    }
    if (typeof value !== 'string') return formatValue(value, unit ?? 'count');
    return ['Verb', 'Noun', 'Such as'].includes(name) ? <Word>{value}</Word> : value;
  }

  const shownColumns = columns.map((column, at): ResultColumn<(typeof rows)[number]> => ({
    name: column.name,
    numeric: column.unit !== undefined,
    long: column.name === 'Such as',
    value: (row) => row[at],
    cell: (row) => cell(row[at], column),
  }));
  const table = () => exportOf(`${run.name} on ${source}. ${title}.`, rows, shownColumns);

  return (
    <Section title={title} tools={<ExportMenu name={`${run.name} ${title.toLowerCase()}`} table={table} />}>
      <ResultTable columns={shownColumns} rows={rows.slice(0, shown)} />
      {rows.length > shown && (
        <div>
          <Button variant="quiet" onClick={() => setShown(shown + MORE_ROWS)}>
            Show more ({formatCount(rows.length - shown)} left)
          </Button>
        </div>
      )}
    </Section>
  );
}
