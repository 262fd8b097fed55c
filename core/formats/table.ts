import Papa from 'papaparse';
import { latexDocument, latexNumber, latexText } from './latex.ts';

export type Cell = string | number | null;

/** Any table of the app, on its way to a file. Numbers are given in full, and null is an empty cell. */
export interface Table {
  caption: string;
  columns: { name: string; numeric?: boolean }[];
  rows: Cell[][];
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
/** About what a line of an article holds in small type, and what a column's margins take. */
const LINE_LETTERS = 100;
const GAP_LETTERS = 3;
const PAGE_LINES = 40;
/** No column of text is wrapped to less. */
const NARROWEST_LETTERS = 16;
const LETTER_EMS = 0.52;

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

/** A whole document, so that it compiles as it is. Each table in it can be pasted into a paper. */
export function tableToLatex(...tables: Table[]): string {
  const widest = Math.max(...tables.map((table) => lineLength(fitColumns(table).map(({ width }) => width))));
  return latexDocument(tables.map(latexTable).join('\n\n'), widest * LETTER_EMS);
}

/** A float where it fits a page. A longer one has fixed columns, so that one pass aligns its heads. */
function latexTable(table: Table): string {
  const { columns, rows } = table;
  const fitted = fitColumns(table);
  const height = (row: Cell[]) =>
    Math.max(1, ...row.map((cell, at) => Math.ceil(lengthOf(cell) / fitted[at].width)));
  const isLong = rows.reduce((lines, row) => lines + height(row), 0) > PAGE_LINES;
  const layout = fitted.map(({ width, wraps }, at) => {
    const { numeric } = columns[at];
    if (!wraps && !isLong) return numeric ? 'r' : 'l';
    return `>{\\ragged${numeric ? 'left' : 'right'}\\arraybackslash}p{${(width * LETTER_EMS).toFixed(1)}em}`;
  });
  const format = `{@{}${layout.join('')}@{}}`;
  const caption = `\\caption{${latexText(table.caption)}}`;
  const line = (cells: Cell[]) => `${cells.map(latexCell).join(' & ')} \\\\`;
  const head = `\\toprule\n${line(columns.map(({ name }) => name))}\n\\midrule`;
  const body = rows.map(line).join('\n');
  const lines = isLong
    ? [
        `{\\small\\begin{longtable}${format}`,
        `${caption} \\\\`,
        head,
        '\\endfirsthead',
        head,
        '\\endhead',
        '\\bottomrule',
        '\\endfoot',
        body,
        '\\end{longtable}}',
      ]
    : [
        '\\begin{table}[!ht]\\centering\\small',
        `${caption}\\smallskip`,
        `\\begin{tabular}${format}`,
        head,
        body,
        '\\bottomrule',
        '\\end{tabular}',
        '\\end{table}',
      ];
  return lines.join('\n');
}

/** In small letters, of which a capital takes one and a half. */
function lengthOf(cell: Cell): number {
  if (typeof cell === 'number') return Math.min(latexNumber(cell).length + 0.5, 9);
  return cell ? cell.length + (cell.match(/\p{Lu}/gu)?.length ?? 0) / 2 : 0;
}

function latexCell(cell: Cell): string {
  return typeof cell === 'number' ? latexNumber(cell) : latexText(cell ?? '');
}

function lineLength(widths: number[]): number {
  return widths.reduce((sum, width) => sum + width + GAP_LETTERS, -GAP_LETTERS);
}

/** Each column's width in letters. The widest columns of text wrap until the table fits a line. */
function fitColumns({ columns, rows }: Table): { width: number; wraps: boolean }[] {
  const natural = columns.map(({ name }, index) =>
    rows.reduce((most, row) => Math.max(most, lengthOf(row[index])), lengthOf(name) + 1),
  );
  const cutTo = (most: number) =>
    natural.map((width, index) => (columns[index].numeric ? width : Math.min(width, most)));
  let most = LINE_LETTERS;
  while (most > NARROWEST_LETTERS && lineLength(cutTo(most)) > LINE_LETTERS) most--;
  return cutTo(most).map((width, index) => ({ width, wraps: width < natural[index] }));
}
