import type { ComponentProps } from 'react';
import { formatInterval } from '../../../core/engine/api/evaluate.ts';
import type { Column } from '../../ui/index.ts';
import { Explained } from './Explained.tsx';
import styles from './evaluate.module.css';

type Interval = Parameters<typeof formatInterval>[0];
type Unit = Parameters<typeof formatInterval>[1];

export interface ResultColumn<Row> extends Column<Row> {
  /** Takes the room that is left, and cuts its text there. */
  long?: boolean;
  /** Its cells name their rows. */
  heads?: boolean;
  className?: string;
}

interface ResultTableProps<Row> extends ComponentProps<'table'> {
  columns: (ResultColumn<Row> | false)[];
  rows: Row[];
  isCurrent?: (row: Row) => boolean;
}

export function ResultTable<Row>({ columns, rows, isCurrent, ...table }: ResultTableProps<Row>) {
  const drawn = columns.flatMap((column) => (column && column.cell ? [column] : []));
  function cellOf(row: Row, { name, value, cell, numeric, long, heads, className }: ResultColumn<Row>) {
    const Cell = heads ? 'th' : 'td';
    const title = numeric || heads ? undefined : value?.(row)?.toString();
    return (
      <Cell
        key={name}
        scope={heads ? 'row' : undefined}
        data-text={!numeric}
        data-long={long}
        {...{ className, title }}
      >
        {cell?.(row)}
      </Cell>
    );
  }
  return (
    <table className={styles.table} {...table}>
      <thead>
        <tr>
          {drawn.map(({ name, numeric }) =>
            name ? (
              <th key={name} scope="col" data-text={!numeric}>
                <Explained>{name}</Explained>
              </th>
            ) : (
              <td key="" aria-hidden />
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, at) => (
          <tr key={at} aria-current={isCurrent?.(row)}>
            {drawn.map((column) => cellOf(row, column))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** An interval is one cell on the screen, and two in an export. */
export function intervalColumns<Row>(of: (row: Row) => Interval, unit: Unit): ResultColumn<Row>[] {
  return [
    {
      name: '95% interval',
      className: styles.interval,
      cell: (row) => of(row) && formatInterval(of(row), unit),
    },
    { name: '95% from', value: (row) => of(row)?.[0] },
    { name: '95% to', value: (row) => of(row)?.[1] },
  ];
}
