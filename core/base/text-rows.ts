import { forEachLine } from './text-lines.ts';

/** A quotation mark that stays open for longer is taken to be a stray one. */
const MOST_LINES_IN_ROW = 20;
const OPENS_CELL = /(?:^|[\t;,])"(?![\t;,]|$)/;
const CLOSES_CELL = /[^\t;,]"(?:[\t;,]|$)|^"(?:[\t;,]|$)/;

const hasOddQuotes = (text: string) => text.split('"').length % 2 === 0;

/** A spreadsheet's rows, each with its first line's number. A line break in a quoted cell becomes a space. */
export function rowsOf(file: string, name: string): { text: string; line: number }[] {
  const lines: string[] = [];
  forEachLine(file, name, (text) => lines.push(text));
  const rows = [];
  for (let first = 0, length = 1; first < lines.length; first += length) {
    const isOpen = hasOddQuotes(lines[first]) && OPENS_CELL.test(lines[first]);
    const next = isOpen ? lines.slice(first + 1, first + MOST_LINES_IN_ROW) : [];
    const closing = next.findIndex(hasOddQuotes);
    length = closing >= 0 && CLOSES_CELL.test(next[closing]) ? closing + 2 : 1;
    rows.push({ text: lines.slice(first, first + length).join(' '), line: first + 1 });
  }
  return rows;
}
