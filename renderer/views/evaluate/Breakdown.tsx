import { useState } from 'react';
import { type Card, formatValue } from '../../../core/engine/api/evaluate.ts';
import type { Table } from '../../../core/engine/api/exports.ts';
import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import { select } from '../../state/selection.ts';
import { Button, formatCount, Word } from '../../ui/index.ts';
import { Explained } from './Explained.tsx';
import { Section } from './Section.tsx';
import styles from './evaluate.module.css';

const FIRST_ROWS = 10;
const MORE_ROWS = 50;

type BreakdownProps = Card['breakdown'] & { run: RunSummary; source: string };

/** The figure by frame, relation, cluster or verb. */
export function Breakdown({ run, title, columns, rows, source }: BreakdownProps) {
  const [shown, setShown] = useState(FIRST_ROWS);
  const table = (): Table => ({
    caption: `${run.name} on ${source}. ${title}.`,
    columns: columns.map(({ name, unit }) => ({ name, numeric: unit !== undefined })),
    rows,
  });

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

  return (
    <Section title={title} tools={<ExportMenu name={`${run.name} ${title.toLowerCase()}`} table={table} />}>
      <table className={styles.table}>
        <thead>
          <tr>
            {columns.map(({ name, unit }) => (
              <th key={name} scope="col" data-text={!unit}>
                <Explained>{name}</Explained>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, shown).map((row, at) => (
            <tr key={at}>
              {columns.map((column, i) => (
                <td
                  key={column.name}
                  data-text={!column.unit}
                  data-long={column.name === 'Such as'}
                  title={column.unit ? undefined : String(row[i])}
                >
                  {cell(row[i], column)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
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
