// Fits a table to A4: the size of its type, the way the page is turned, and the width of each column.
// Widths are in ems of the table's type.
import { sum } from 'simple-statistics';
import { digitsOf, partsOf, piecesOf, printable, TEXT_AREA, widthOf } from './latex.ts';
import { type Cell, printedColumns, type Table } from './table.ts';

export const GAP = 1;
const MINUS = 0.85;
/** A longer word is broken before a column grows wider. */
const LONGEST_WHOLE_WORD = 9;
/** A smaller type or a turned page is better than text wrapped to less. */
const READABLE = { wrapped: 11, oneLine: 28 };

interface Page {
  size: 'small' | 'footnotesize';
  points: number;
  isTurned: boolean;
  room: number;
}

/** The best first. */
const PAGES: Page[] = [
  { size: 'small', points: 9, isTurned: false, room: TEXT_AREA.width / 9 },
  { size: 'footnotesize', points: 8, isTurned: false, room: TEXT_AREA.width / 8 },
  { size: 'footnotesize', points: 8, isTurned: true, room: TEXT_AREA.height / 8 },
];
const WIDEST_PAGE = PAGES.at(-1)!;

export interface Column {
  name: string;
  cells: Cell[];
  numeric: boolean;
  /** Its numbers have one digit before the point, and so line up when they are set flush left. */
  isFractional: boolean;
  isSigned: boolean;
  /** What it cannot do without, what reads well, and what holds each cell on one line. */
  least: number;
  readable: number;
  natural: number;
}

/** Columns that are printed side by side. */
export interface Part extends Page {
  columns: Column[];
  widths: number[];
}

/** One part, unless no page holds all the columns. */
export function layOut(table: Table): Part[] {
  const readable = table.isOneLine ? READABLE.oneLine : READABLE.wrapped;
  const columns = printedColumns(table).map(({ name, cells, numeric }) =>
    measure(name, cells, numeric, readable),
  );
  const fits = (need: 'least' | 'readable', { room }: Page) => lineOf(columns, need) <= room;
  return fits('least', WIDEST_PAGE)
    ? [
        fitted(
          columns,
          PAGES.find((page) => fits('readable', page)),
        ),
      ]
    : split(columns).map((part) => fitted(part));
}

function measure(name: string, given: Cell[], numeric: boolean, readable: number): Column {
  const cells = given.map((cell) => (typeof cell === 'string' ? printable(cell) : cell));
  const numbers = cells.filter((cell) => typeof cell === 'number');
  const isFractional = !numbers.every(Number.isInteger) && numbers.every((value) => Math.abs(value) < 10);
  const isSigned = numbers.some((value) => value < 0);
  const wholeWords = (text: string) =>
    Math.min(largest(text.split(' ').flatMap(partsOf).map(widthOf)), LONGEST_WHOLE_WORD);
  const texts = [...new Set(cells.filter((cell) => typeof cell === 'string'))];
  const ofNumbers = largest(numbers.map(widthOfNumber)) + (isSigned ? MINUS : 0);
  const least = Math.max(wholeWords(printable(name)), ofNumbers, largest(texts.map(wholeWords)));
  const natural = Math.max(ofNumbers, largest(texts.map(widthOf)));
  const needs = { least, natural, readable: Math.max(least, Math.min(natural, readable)) };
  return { name, cells, numeric, isFractional, isSigned, ...needs };
}

function widthOfNumber(value: number): number {
  return widthOf(digitsOf(value).replace(/e[+-]/, '.10w'));
}

const largest = (values: number[]) => values.reduce((most, value) => Math.max(most, value), 0);
const withGaps = (widths: number[]) => sum(widths) + GAP * (widths.length - 1);
const lineOf = (columns: Column[], need: 'least' | 'readable') => withGaps(columns.map((each) => each[need]));

/** Spare room goes to the cells that wrap, and what is then left to the heads. */
function fitted(columns: Column[], page = WIDEST_PAGE): Part {
  const goals = [columns.map(({ natural }) => natural), columns.map(({ name }) => widthOf(name))];
  const widths = goals.reduce(
    (now, goal) => widened(now, goal, page.room),
    columns.map(({ least }) => least),
  );
  return { ...page, columns, widths };
}

/** The narrowest grow first. */
function widened(widths: number[], goals: number[], room: number): number[] {
  const upTo = (most: number) => widths.map((width, at) => Math.max(width, Math.min(goals[at], most)));
  let most = room;
  while (most > 0 && withGaps(upTo(most)) > room) most -= 0.1;
  return upTo(most);
}

/** Each part begins with the rows' numbers, and with as many of the columns that name them as a third of it holds. */
function split(columns: Column[]): Column[][] {
  const numbers = columns[0].cells.map((_, row) => row + 1);
  const [keys, rest] = [[measure('row', numbers, true, 0)], [...columns]];
  do keys.push(rest.shift()!);
  while (!rest[0].numeric && lineOf([...keys, rest[0]], 'least') < WIDEST_PAGE.room / 3);

  const room = WIDEST_PAGE.room - lineOf(keys, 'readable') - GAP;
  const whole = lineOf(rest, 'readable');
  const even = whole / Math.ceil(whole / room);
  const parts: Column[][] = [[]];
  for (const column of rest) {
    const last = parts.at(-1)!;
    const isFull = lineOf(last, 'readable') >= even || lineOf([...last, column], 'readable') > room;
    if (isFull && last.length > 0) parts.push([column]);
    else last.push(column);
  }
  return parts.map((part) => [...keys, ...part]);
}

/** The lines that a text takes in a column, at most. Together they are the text. */
export function linesOf(text: string, width: number): string[] {
  const lines = [''];
  let used = 0;
  for (const piece of text.split(/(?= )|(?<= )/).flatMap((word) => piecesOf(word, width))) {
    const own = widthOf(piece);
    if (used > 0 && piece !== ' ' && used + own > width) {
      lines.push('');
      used = 0;
    }
    lines[lines.length - 1] += piece;
    used += own;
  }
  return lines;
}
