import type { Cell } from './table.ts';

/** Columns as name, kind and how to fill them. */
export function tableOf<Row>(
  caption: string,
  rows: Row[],
  columns: [string, 'text' | 'number', (row: Row) => Cell | undefined][],
) {
  return {
    caption,
    columns: columns.map(([name, kind]) => ({ name, numeric: kind === 'number' })),
    rows: rows.map((row) => columns.map(([, , cellOf]) => cellOf(row) ?? null)),
  };
}
