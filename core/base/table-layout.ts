import { cellSplitter, SEPARATORS, type Separator } from './text-cells.ts';
import { forEachLine } from './text-lines.ts';

/** One way to take a table's columns. */
export interface Columns {
  /** What each column is read as, for the report. Null or nothing where it is passed over. */
  readAs: (string | null)[];
  /** A row's cells in the order that the table's `parse` takes, or why the row is of no use. */
  arrange: (cells: string[]) => string[] | string;
  /** What the report should say besides. */
  notes?: string[];
}

/** What a reader wants of a table. */
export interface TableShape<Row> {
  /** Null unless `headings` is a header. `rows` are the first below it. */
  headed: (headings: string[], rows: string[][]) => Columns | null;
  /** The ways to read it without a header. Of two that do equally well, the earlier is taken. */
  bare: Columns[];
  /** It may answer with a reason to drop the row. */
  parse: (cells: string[]) => Row | string;
}

export interface Layout {
  separator: Separator;
  columns: Columns;
  /** `hasRowNames`: the rows have a first cell more than the header, as R writes them. `headings` makes up for it. */
  header: { line: number; headings: string[]; hasRowNames: boolean } | null;
}

interface SampleRow {
  line: number;
  text: string;
  cells: string[];
}

const SAMPLE = { lines: 200, characters: 100_000 };
const MOST_LINES_ABOVE_HEADER = 50;
/** A title may happen to read as a row. With more rows above it, a line that names columns is one of them. */
const MOST_ROWS_ABOVE_HEADER = 3;

/** R's mark for a cell without a value. */
export const NA = 'NA';
export const hasNoValue = (cell: string | undefined) => !cell || cell === NA;

export const isBlank = (text: string) => /^[\s,;"]*(#|$)/.test(text);

/** The first lines that are neither blank nor comments. */
export function sampleOf(text: string, name: string): { text: string; line: number }[] {
  const sample: { text: string; line: number }[] = [];
  forEachLine(text.slice(0, SAMPLE.characters), name, (text, line) => {
    if (sample.length < SAMPLE.lines && !isBlank(text)) sample.push({ text, line });
  });
  return sample;
}

export function parseRow<Row>(shape: TableShape<Row>, { arrange }: Columns, cells: string[]): Row | string {
  const arranged = arrange(cells);
  return typeof arranged === 'string' ? arranged : shape.parse(arranged);
}

/** Empty cells before a row without a header are an indent. */
export function unindented(cells: string[]): string[] {
  return cells[0] === '' ? cells.slice(cells.findIndex(Boolean)) : cells;
}

/** A header is obeyed even where its rows are of no use. Otherwise the layout that makes most lines usable wins. */
export function findLayout<Row>(sample: { text: string; line: number }[], shape: TableShape<Row>): Layout {
  const candidates = SEPARATORS.flatMap((separator): (Layout & { score: number })[] => {
    const split = cellSplitter(separator);
    const lines = sample.map((each) => ({ ...each, cells: split(each.text) }));
    const rows = lines.map(({ cells }) => (separator === '\t' ? unindented(cells) : cells));
    const found = findHeader(lines, shape);
    const above = rows.slice(0, found?.at);
    if (
      found &&
      shape.bare.every((columns) => countUsable(shape, columns, above) <= MOST_ROWS_ABOVE_HEADER)
    ) {
      const { columns, header, below } = found;
      return [{ separator, columns, header, score: SAMPLE.lines + 1 + countUsable(shape, columns, below) }];
    }
    // Where no line is usable, the separator that yields columns gives the most helpful message.
    const hasColumns = rows.filter((cells) => cells.length > 1).length > rows.length / 3;
    return shape.bare.map((columns) => ({
      separator,
      columns,
      header: null,
      score: countUsable(shape, columns, rows) + Number(hasColumns) / 2,
    }));
  });
  return candidates.reduce((best, layout) => (layout.score > best.score ? layout : best));
}

function findHeader<Row>(lines: SampleRow[], shape: TableShape<Row>) {
  for (const [at, { line, cells }] of lines.slice(0, MOST_LINES_ABOVE_HEADER).entries()) {
    // Files that were joined repeat their header.
    const again = lines.findIndex(({ text }, other) => other > at && text === lines[at].text);
    const rows = lines.slice(at + 1, again < 0 ? undefined : again);
    const below = rows.map((row) => row.cells);
    const hasRowNames = cells[0] !== '' && beginWithNames(rows, lines[at], shape);
    const headings = hasRowNames ? ['', ...cells] : cells;
    const columns = shape.headed(headings, below);
    if (columns) return { at, columns, below, header: { line, headings, hasRowNames } };
  }
  return null;
}

/** R's `write.table` gives the row names no heading. They are all different, and rising numbers unless they are quoted. */
function beginWithNames<Row>(rows: SampleRow[], header: SampleRow, shape: TableShape<Row>): boolean {
  const widths = rows.map(({ cells }) => cells.length);
  const width = header.cells.length + 1;
  if (
    widths.some((each) => each > width) ||
    widths.filter((each) => each === width).length <= rows.length / 2
  )
    return false;
  const isQuoted = [header, ...rows].every(({ text }) => text.startsWith('"'));
  const names = rows.map(({ cells }) => cells[0]);
  if (
    new Set(names).size < names.length ||
    !(isQuoted || names.every((name, at) => Number(name) > Number(names[at - 1] ?? -1)))
  )
    return false;
  const below = rows.map(({ cells }) => cells);
  const [asTheyStand, shifted] = [header.cells, ['', ...header.cells]].map((headings) => {
    const columns = shape.headed(headings, below);
    return columns ? countUsable(shape, columns, below) : 0;
  });
  return shifted > asTheyStand;
}

function countUsable<Row>(shape: TableShape<Row>, columns: Columns, rows: string[][]): number {
  return rows.filter((cells) => typeof parseRow(shape, columns, cells) !== 'string').length;
}
