import { sum } from 'simple-statistics';
import { latexDocument, latexNumber, latexText, widthOf } from './latex.ts';
import { type Column, GAP, layOut, linesOf, type Part } from './table-layout.ts';
import type { Cell, Table } from './table.ts';

/** What a float may hold, with its caption. */
const FLOAT_LINES = 48;
/** No page breaks within a row, so a taller one goes on in the next. */
const ROW_LINES = 16;
const CAPTION_EMS = 42;

/** A whole document, so that it compiles as it is. Each table in it can be pasted into a paper. */
export function tableToLatex(...tables: Table[]): string {
  const parts = tables.flatMap((table) =>
    layOut(table).map((part, at, { length }) => {
      if (at === 0) return latexPart(part, table.caption);
      const caption = `Further columns of the same rows, part ${at + 1} of ${length}.`;
      return `\\addtocounter{table}{-1}\n${latexPart(part, caption)}`;
    }),
  );
  // A long table that starts under a float can overfill its page.
  const apart = parts.map((part, at) =>
    at > 0 && part.includes('{longtable}') ? `\\clearpage\n${part}` : part,
  );
  return latexDocument(apart.join('\n\n'));
}

/** A float where it fits a page. The columns are fixed, so that one pass aligns a long table's heads. */
function latexPart(part: Part, title: string): string {
  const { columns, widths, size, points, isTurned } = part;
  const length = (ems: number) => `${(ems * points).toFixed(1)}pt`;
  const layout = columns.map(({ numeric, isFractional }, at) => {
    const ragged = numeric && !isFractional ? 'left' : 'right';
    return `>{\\ragged${ragged}\\arraybackslash}p{${length(widths[at])}}`;
  });
  const format = `{@{}${layout.join('')}@{}}`;
  const style = `\\${size}\\setlength{\\tabcolsep}{${length(GAP / 2)}}`;
  const caption = `\\caption{${latexText(title)}}`;
  const line = (cells: Cell[]) =>
    `${cells.map((cell, at) => latexCell(cell, columns[at], widths[at])).join(' & ')} \\\\`;
  const names = columns.map(({ name }) => name);
  const head = `\\toprule\n${line(names)}\n\\midrule`;
  const rows = (columns.at(0)?.cells ?? []).flatMap((_, row) => printedRows(part, row));
  const body = rows.map(({ cells }) => line(cells)).join('\n');
  const height = sum(rows.map(({ lines }) => lines)) + widthOf(title) / CAPTION_EMS;
  if (height <= FLOAT_LINES && !isTurned) {
    return [
      `\\begin{table}[!htp]\\centering${style}`,
      caption,
      `\\begin{tabular}${format}`,
      head,
      body,
      '\\bottomrule',
      '\\end{tabular}',
      '\\end{table}',
    ].join('\n');
  }
  return [
    `${isTurned ? '\\begin{landscape}' : '{'}${style}\\setlength{\\LTcapwidth}{\\linewidth}`,
    `\\begin{longtable}${format}`,
    `${caption} \\\\`,
    head,
    '\\endfirsthead',
    head,
    '\\endhead',
    '\\bottomrule',
    '\\endfoot',
    body,
    `\\end{longtable}${isTurned ? '\\end{landscape}' : '}'}`,
  ].join('\n');
}

/** One row of the table as one in print, or as several where it is very tall. */
function printedRows({ columns, widths }: Part, row: number): { cells: Cell[]; lines: number }[] {
  const wrapped = columns.map(({ cells: { [row]: cell } }, at) =>
    typeof cell === 'string' ? linesOf(cell, widths[at]) : cell,
  );
  const height = Math.max(...wrapped.map((cell) => (Array.isArray(cell) ? cell.length : 1)));
  return Array.from({ length: Math.ceil(height / ROW_LINES) }, (_, at) => {
    const first = at * ROW_LINES;
    const cells = wrapped.map((cell) => {
      if (Array.isArray(cell)) return cell.slice(first, first + ROW_LINES).join('');
      return at === 0 ? cell : null;
    });
    return { cells, lines: Math.min(height - first, ROW_LINES) };
  });
}

function latexCell(cell: Cell, { isFractional, isSigned }: Column, width: number): string {
  if (typeof cell !== 'number') return latexText(cell ?? '', width);
  return `${isFractional && isSigned && cell >= 0 ? '\\phantom{$-$}' : ''}${latexNumber(cell)}`;
}
