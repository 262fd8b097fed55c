import { binaryKind } from './binary-kind.ts';
import { unpacked } from './gzip.ts';
import { MAX_TEXT_BYTES } from './limits.ts';
import {
  findLayout,
  isBlank,
  type Layout,
  parseRow,
  sampleOf,
  type TableShape,
  unindented,
} from './table-layout.ts';
import { cellSplitter } from './text-cells.ts';
import { type TextKind, textKind, wrongKind } from './text-kind.ts';
import { forEachLine } from './text-lines.ts';
import { dropLine, emptyReport, excerpt, type ImportReport, keepLine } from './text-report.ts';
import { rowsOf } from './text-rows.ts';
import { decodeText } from './text.ts';
import { UserError } from './user-error.ts';
import { workbookText } from './workbook.ts';

export interface ReadOptions {
  /** The file's name, for messages. */
  name: string;
  encoding?: string;
}

/** A table as text, however it was saved. */
export interface TableSource {
  name: string;
  /** What it should be: "a table of ratings". */
  what: string;
  text: string;
  kind: TextKind | undefined;
  notes: string[];
}

export const TITLE = 'a title above the table';
/** More lines than these above the first row are no title. */
const MOST_TITLE_LINES = 20;

/** Opens delimited text or a workbook. */
export function openTable(bytes: Uint8Array, { name, encoding }: ReadOptions, what: string): TableSource {
  const plain = unpacked(bytes, MAX_TEXT_BYTES, name);
  const { text, notes } =
    binaryKind(plain) === 'workbook'
      ? workbookText(plain, name)
      : { text: decodeText(plain, encoding, name), notes: [] };
  return { name, what, text, notes, kind: textKind(text) };
}

interface RowTaker<Row> {
  /** Gets each row, and may answer with a reason to drop it. */
  take: (row: Row, line: number) => string | void;
  /** May reword why a line is no row, or throw where the file must not be read on. */
  explain?: (fault: string, line: number) => string;
}

/** Reads the rows of any table: it finds the separator and the header, and keeps the report. */
export class TableReader<Row> {
  readonly report: ImportReport;
  /** It changes where joined files have different headers. */
  layout: Layout;
  private readonly source: TableSource;
  private readonly shape: TableShape<Row>;
  private readonly taker: RowTaker<Row>;
  private readonly split: (text: string) => string[];
  private readonly splitTyped = cellSplitter(' ');
  private readonly headings: Set<string>;

  constructor(source: TableSource, shape: TableShape<Row>, taker: RowTaker<Row>) {
    const { name, what, text, kind, notes } = source;
    this.source = source;
    this.shape = shape;
    this.taker = taker;
    this.layout = findLayout(sampleOf(text, name), shape);
    const { separator, header, columns } = this.layout;
    // A table of ten columns may look like CoNLL-U, and one with sentences like prose, until its header is seen.
    const mayBeTable = header && header.line === 1 && (kind === 'conllu' || kind === 'prose');
    if (kind && kind !== 'tuples' && !mayBeTable) throw wrongKind(name, kind, what);
    this.split = cellSplitter(separator);
    this.headings = new Set(header?.headings.filter(Boolean));
    this.report = {
      ...emptyReport(name),
      columns: Array.from(
        { length: Math.max(header?.headings.length ?? 0, columns.readAs.length) },
        (_, at) => ({
          heading: excerpt(header?.headings[at] ?? ''),
          readAs: columns.readAs[at] ? excerpt(columns.readAs[at]) : null,
        }),
      ),
      notes: [...notes, ...(columns.notes ?? [])],
    };
  }

  /** A quoted cell may run over several lines. */
  readAll(): void {
    const { text, name } = this.source;
    if (text.includes('"')) for (const row of rowsOf(text, name)) this.readLine(row.text, row.line);
    else forEachLine(text, name, this.readLine);
  }

  readonly readLine = (text: string, line: number): void => {
    const { header, separator, columns } = this.layout;
    if (line === header?.line || isBlank(text)) return;
    if (header && line < header.line) return dropLine(this.report, TITLE, line, text);
    let cells = this.split(text);
    // A line that was typed into the file may be indented, or have spaces for tabs.
    if (!header && separator === '\t') cells = unindented(cells);
    if (cells.length === 1) cells = this.splitTyped(text);
    if (header && this.takesAsHeader(cells, line)) return;
    const row = parseRow(this.shape, columns, cells);
    const { take, explain } = this.taker;
    const fault = typeof row === 'string' ? (explain?.(row, line) ?? row) : take(row, line);
    if (fault) dropLine(this.report, fault, line, text);
    else keepLine(this.report);
  };

  /** Refuses a file of which most lines are unusable. Rows that were dropped for a `harmless` reason are not. */
  finish(advice: string, harmless: string[] = []): ImportReport {
    const { name, what } = this.source;
    const { read, kept, dropped } = this.report;
    if (read === 0)
      throw new UserError(`${name} has no rows: it is empty, or has only a header or comments.`);
    const faults = dropped
      .filter(({ reason, count }) =>
        reason === TITLE ? count > MOST_TITLE_LINES : !harmless.includes(reason),
      )
      .sort((a, b) => b.count - a.count);
    const unusable = faults.reduce((sum, { count }) => sum + count, 0);
    if (kept > 0 && unusable <= read / 2) return this.report;
    const { reason, examples } = faults.at(0) ?? dropped[dropped.length - 1];
    const share = kept === 0 ? 'no line is usable' : `only ${kept} of its ${read} lines can be used`;
    throw new UserError(
      `${name} is not ${what}: ${share}. On line ${examples[0].line} ("${examples[0].text}"), ` +
        `${reason === TITLE ? 'the cells are not those of a row' : reason}. ${advice}`,
    );
  }

  /** Files that were joined repeat their header, and maybe in another order. */
  private takesAsHeader(cells: string[], line: number): boolean {
    const header = this.layout.header!;
    if (cells.filter((cell) => this.headings.has(cell)).length < 2) return false;
    const headings = header.hasRowNames ? ['', ...cells] : cells;
    if (headings.join('\t') === header.headings.join('\t')) return true;
    const isRow = cells.some((cell) => /^[\d.,]+$/.test(cell));
    const columns = !isRow && this.shape.headed(headings, []);
    if (!columns) return false;
    this.layout = { ...this.layout, columns, header: { ...header, headings } };
    if (this.report.notes!.length < MOST_TITLE_LINES)
      this.report.notes!.push(`From line ${line} on, another header is obeyed.`);
    return true;
  }
}
