import Papa from 'papaparse';

export type Cell = string | number | null;

/** Any table of the app, on its way to a file. Numbers are given in full, and null is an empty cell. */
export interface Table {
  caption: string;
  columns: { name: string; numeric?: boolean }[];
  rows: Cell[][];
  /** In print, a row should stay on one line, as in a concordance. */
  isOneLine?: boolean;
  /** Columns that only TSV has: what a caption says, or what is too much for a page. */
  unprinted?: string[];
}

/** A column's name, and how a row fills it. */
export type TableColumn<Row> = [name: string, cellOf: (row: Row) => Cell | undefined];

/** A column that is `false` or undefined is left out. One that holds numbers is numeric. */
export function tableOf<Row>(
  caption: string,
  rows: readonly Row[],
  wanted: (TableColumn<Row> | false | undefined)[],
): Table {
  const columns = wanted.filter((column) => !!column);
  const cells = rows.map((row) => columns.map(([, cellOf]) => cellOf(row) ?? null));
  const isNumeric = (at: number) => cells.some((row) => typeof row[at] === 'number');
  return { caption, columns: columns.map(([name], at) => ({ name, numeric: isNumeric(at) })), rows: cells };
}

const FORMULA = /^\s*[=+\-@]/;

/** One line for each row. Text that a spreadsheet would run gets a leading `'`. */
export function tableToTsv({ columns, rows }: Omit<Table, 'caption'>): string {
  const lines = [columns.map(({ name }) => name), ...rows].map((row) =>
    row.map((cell) => {
      if (typeof cell === 'string') return cell.replace(/\p{Cc}+/gu, ' ');
      return Number.isFinite(cell) ? cell : null;
    }),
  );
  return `${Papa.unparse(lines, { delimiter: '\t', newline: '\n', escapeFormulae: FORMULA })}\n`;
}

/** The columns of a table that a page or a figure shows. Those that are empty throughout are left out. */
export function printedColumns({ columns, rows, unprinted = [] }: Table) {
  const all = columns
    .map(({ name, numeric = false }, at) => ({ name, numeric, cells: rows.map((row) => row[at]) }))
    .filter(({ name }) => !unprinted.includes(name));
  const filled = all.filter(({ cells }) => cells.some((cell) => cell !== null && cell !== ''));
  return filled.length > 0 ? filled : all;
}

/** A table whose caption goes on with `notes`, each a sentence. */
export function withNotes(table: Table, ...notes: (string | false | null | undefined)[]): Table {
  const sentences = [table.caption, ...notes].filter((note) => typeof note === 'string' && note !== '');
  return { ...table, caption: sentences.map((each) => `${each}`.replace(/(?<![.?!])$/, '.')).join(' ') };
}
