import { clsx } from 'clsx';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { Faint, Term } from './text.tsx';
import { VirtualList } from './VirtualList.tsx';
import styles from './Sheet.module.css';

export interface Column<Row> {
  name: string;
  /** What an export holds. Without it, the column is only drawn. */
  value?: (row: Row) => string | number | null | undefined;
  /** What is drawn. Without it, the column is only exported. */
  cell?: (row: Row) => ReactNode;
  /** A track of a CSS grid. */
  width?: string;
  numeric?: boolean;
  help?: string;
}

export interface SheetProps<Row> {
  label: string;
  /** Stands in place of the label. */
  title?: ReactNode;
  actions?: ReactNode;
  columns: (Column<Row> | false)[];
  rows: Row[];
  /** Why there are no rows. */
  empty?: string;
  /** Without these two, it keeps its own selection. */
  isSelected?: (row: Row) => boolean;
  onSelect?: (row: Row) => void;
  onOpen?: (row: Row) => void;
  style?: CSSProperties;
}

export const SHEET = { head: 58, row: 24 };

/** A titled table that is one tab stop, and draws only the rows in sight. */
export function Sheet<Row>(props: SheetProps<Row>) {
  const { label, title = label, actions, rows, empty, isSelected, onSelect, onOpen, style } = props;
  const [own, setOwn] = useState<Row>();
  const columns = props.columns.flatMap((column) => (column && column.cell ? [column] : []));
  const tracks = { '--tracks': columns.map(({ width }) => width ?? 'minmax(0, 1fr)').join(' ') };
  return (
    <section className={styles.sheet} style={{ ...style, ...tracks }}>
      <header>
        <h2>{title}</h2>
        {rows.length > 0 && actions}
      </header>
      <div className={styles.heads}>
        {columns.map(({ name, help, numeric }) => (
          <span key={name} className={clsx(numeric && styles.numeric)}>
            {help ? <Term explanation={help}>{name}</Term> : name}
          </span>
        ))}
      </div>
      {rows.length === 0 ? (
        <p>
          <Faint>{empty}</Faint>
        </p>
      ) : (
        <VirtualList
          label={label}
          count={rows.length}
          rowHeight={SHEET.row}
          rowClassName={styles.row}
          selected={rows.findIndex(isSelected ?? ((row) => row === own))}
          onSelect={(index) => (onSelect ? onSelect(rows[index]) : setOwn(rows[index]))}
          onOpen={(index) => onOpen?.(rows[index])}
        >
          {(index) =>
            columns.map(({ name, cell, numeric }) => (
              <span key={name} className={clsx(numeric && styles.numeric)}>
                {cell?.(rows[index])}
              </span>
            ))
          }
        </VirtualList>
      )}
    </section>
  );
}
