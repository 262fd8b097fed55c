import { isNumeric, plainHeading } from '../base/table-headings.ts';
import { type Columns, hasNoValue, type TableShape } from '../base/table-layout.ts';
import { TableReader, type TableSource } from '../base/table.ts';
import { wrongKind } from '../base/text-kind.ts';
import type { ImportReport } from '../base/text-report.ts';

/** Latin letters and digits as East Asian keyboards type them. */
const FULL_WIDTH = /[\uff01-\uff5e]+/g;
/** No row of data has these in the verb's place, as it may have "predicate". */
const SURE_HEADING = /^(verbs?|lemma)$/;

/** A table whose columns are always the same. The first is the verb. */
export interface FixedTable<Row> {
  /** Each column's name, and the headings that mean it, the surest first. Without a header, they stand in this order. */
  columns: [name: string, ...headings: RegExp[]][];
  /** Gets the cells in the order of `columns`. It may answer with a reason to drop the line. */
  parse: (cells: string[]) => Row | string;
}

/** Reads a small table as a spreadsheet or a person saved it. A header row may reorder and add columns. */
export function readTable<Row>(
  source: TableSource,
  table: FixedTable<Row>,
): { rows: Row[]; report: ImportReport; hasHeader: boolean } {
  const rows: Row[] = [];
  const text = source.text.replace(FULL_WIDTH, (letters) => letters.normalize('NFKC'));
  const reader = new TableReader({ ...source, text }, shapeOf(table), { take: (row) => void rows.push(row) });
  const hasHeader = reader.layout.header !== null;
  // A rating or a running number in the first column looks like a frequency.
  if (source.kind && !hasHeader) throw wrongKind(source.name, source.kind, source.what);
  reader.readAll();
  const report = reader.finish(
    `The columns are ${table.columns.map(([name]) => name).join(', ')}; ` +
      'in another order or among others, they need a header row with these names.',
  );
  return { rows, report, hasHeader };
}

export function shapeOf<Row>({ columns, parse }: FixedTable<Row>): TableShape<Row> {
  const names = columns.map(([name]) => name);
  const inOrder = (order: number[], width: number): Columns => ({
    readAs: Array.from({ length: width }, (_, at) => names[order.indexOf(at)] ?? null),
    arrange(cells) {
      if (cells.length > width) return `there are more than ${width} columns`;
      const missing = order.findIndex((at) => hasNoValue(cells[at]));
      return missing < 0 ? order.map((at) => cells[at]) : `the ${names[missing]} is missing`;
    },
  });

  function headed(cells: string[]): Columns | null {
    const headings = cells.map(plainHeading);
    const order: number[] = [];
    for (const [, ...patterns] of columns) {
      const places = patterns.map((pattern) =>
        headings.findIndex((heading, at) => !order.includes(at) && pattern.test(heading)),
      );
      order.push(places.find((at) => at >= 0) ?? -1);
    }
    if (!order.includes(-1)) return inOrder(order, cells.length);
    // Headings of the user's own do, where no other column could be meant.
    const rest = [...headings.keys()].filter((at) => headings[at] && !order.includes(at));
    const found = order.filter((at) => at >= 0).length;
    const isSure = SURE_HEADING.test(headings[order[0]] ?? '') && !cells.some(isNumeric);
    const isFirst = order[0] === headings.findIndex(Boolean);
    if (!isSure || found + rest.length !== order.length || (!isFirst && rest.length > 1)) return null;
    return inOrder(
      order.map((at) => (at < 0 ? rest.shift()! : at)),
      cells.length,
    );
  }

  return { headed, bare: [inOrder([...names.keys()], names.length)], parse };
}
