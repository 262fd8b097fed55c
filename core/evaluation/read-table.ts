import { cellSplitter, SEPARATORS } from '../base/text-cells.ts';
import { textKind, wrongKind } from '../base/text-kind.ts';
import { dropLine, emptyReport, type ImportReport, keepLine } from '../base/text-report.ts';
import { rowsOf } from '../base/text-rows.ts';
import { decodeText } from '../base/text.ts';
import { UserError } from '../base/user-error.ts';
import type { ReadOptions } from '../corpus/read-tuples.ts';

const SAMPLE_LINES = 100;
/** Latin letters and digits as East Asian keyboards type them. */
const FULL_WIDTH = /[\uff01-\uff5e]+/g;
const TITLE = 'a title above the header';

export interface TableShape<Row> {
  /** "a table of ratings" */
  what: string;
  /** Each column's name, and the headings that mean it. Without a header row, they stand in this order. */
  columns: [name: string, headings: RegExp][];
  /** Gets the cells in the order of `columns`. It may answer with a reason to drop the line. */
  parse: (cells: string[]) => Row | string;
}

/** Reads a small table as a spreadsheet or a person saved it. A header row may reorder and add columns. */
export function readTable<Row extends object>(
  bytes: Uint8Array,
  { name, encoding }: ReadOptions,
  shape: TableShape<Row>,
): { rows: Row[]; report: ImportReport } {
  const file = decodeText(bytes, encoding, name);
  const kind = textKind(file);
  if (kind && kind !== 'tuples') throw wrongKind(name, kind, shape.what);
  const lines = rowsOf(file, name)
    .map(({ text, line }) => ({
      line,
      text: text.replace(FULL_WIDTH, (letters) => letters.normalize('NFKC')),
    }))
    .filter(({ text }) => !/^[\s,;"]*(#|$)/.test(text));
  const names = shape.columns.map(([column]) => column);
  const sample = lines.slice(0, SAMPLE_LINES).map(({ text }) => text);
  const { split, header, order, width } = findLayout(sample, shape);
  // A rating or a running number in the first column looks like a frequency.
  if (kind && header < 0) throw wrongKind(name, kind, shape.what);
  const report = emptyReport(name);
  const rows: Row[] = [];
  lines.forEach(({ text, line }, index) => {
    const cells = split(text);
    const wanted = order.map((column) => cells[column] ?? '');
    // Files that were joined repeat their header.
    if (orderOf(cells, shape)) return;
    let row: Row | string;
    if (index < header) row = TITLE;
    else if (cells.length > width) row = `there are more than ${width} columns`;
    else if (wanted.includes('')) row = `the ${names[wanted.indexOf('')]} is missing`;
    else row = shape.parse(wanted);
    if (typeof row === 'string') return dropLine(report, row, line, text);
    keepLine(report);
    rows.push(row);
  });

  const faults = report.dropped.filter(({ reason }) => reason !== TITLE).sort((a, b) => b.count - a.count);
  const worst = faults.at(0);
  if (rows.length > (worst?.count ?? 0)) return { rows, report };
  const cause = worst
    ? `On line ${worst.examples[0].line} ("${worst.examples[0].text}"), ${worst.reason}.`
    : 'It has no rows.';
  throw new UserError(
    `${name} is not ${shape.what}. ${cause} The columns are ${names.join(', ')}; ` +
      'in another order or among others, they need a header row with these names.',
  );
}

/** The separator that reveals a header row, or else gives the most lines their number of columns. */
function findLayout(sample: string[], shape: TableShape<unknown>) {
  const layouts = SEPARATORS.map((separator) => {
    const split = cellSplitter(separator);
    const rows = sample.map(split);
    const header = rows.findIndex((cells) => orderOf(cells, shape));
    const width = header < 0 ? shape.columns.length : rows[header].length;
    const order = header < 0 ? [...shape.columns.keys()] : orderOf(rows[header], shape)!;
    const fitting = rows.filter((cells) => cells.length > Math.max(...order) && cells.length <= width).length;
    const hasColumns = rows.some((cells) => cells.length > 1);
    return { split, header, order, width, fit: fitting + Number(header >= 0) + Number(hasColumns) / 2 };
  });
  return layouts.reduce((best, layout) => (layout.fit > best.fit ? layout : best));
}

/** Where each column stands, if these cells are a header row. */
function orderOf(cells: string[], { columns }: TableShape<unknown>): number[] | null {
  const order = columns.map(([, headings]) =>
    cells.findIndex((cell) => headings.test(cell.replaceAll('_', ' '))),
  );
  return order.includes(-1) || new Set(order).size < order.length ? null : order;
}
