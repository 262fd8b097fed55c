import Papa from 'papaparse';
import { binaryKind } from '../base/binary-kind.ts';
import { plainHeading, VERB_HEADING } from '../base/table-headings.ts';
import { openTable, type ReadOptions } from '../base/table.ts';
import { withLineFeeds } from '../base/text-lines.ts';
import { excerpt } from '../base/text-report.ts';
import { UserError } from '../base/user-error.ts';
import { paragraphsOf } from './paragraphs.ts';
import type { TextPart } from './text-part.ts';

const TEXT_HEADING =
  /^(texts?|texte|texto|testo|tekst|full ?text|content|body|sentences?|satz|utterance|tweet)$/;
const SAMPLE_ROWS = 200;
/** On average, in a column of running text that has no heading to say so. */
const LEAST_WORDS = 4;

/** A table with a column of running text. */
export interface TextTable {
  rows: string[][];
  /** The first row below the header. */
  first: number;
  headings: string[];
  column: number;
  notes: string[];
}

class BrokenTextTable extends UserError {}

/** Undefined for a table of another kind. */
export function textTable(bytes: Uint8Array, options: ReadOptions): TextTable | undefined {
  const source = openTable(bytes, options, 'a table of texts');
  const text = withLineFeeds(source.text);
  // Commas abound in running text, so a table that has tabs, or but one column, is not searched for them.
  const top = text
    .trimStart()
    .slice(0, 10_000)
    .split(/[\r\n]+/, 10);
  const hasTabs = top.filter((line) => line.includes('\t')).length > top.length / 2;
  const isTabbed = binaryKind(bytes) === 'workbook' || hasTabs || isTextHeading(top[0].replaceAll('"', ''));
  const filled = (row: string[]) => row.filter((cell) => cell.trim() !== '').length;
  const { data: rows, errors } = Papa.parse<string[]>(text, {
    delimiter: isTabbed ? '\t' : separatorOf(text),
  });
  const sample = rows.slice(0, SAMPLE_ROWS);
  const widths = sample
    .map(filled)
    .filter(Boolean)
    .sort((a, b) => a - b);
  // A title above the table fills fewer cells.
  const header = sample.findIndex(
    (row) => filled(row) >= (widths.at(widths.length / 2) ?? 1) || row.some(isTextHeading),
  );
  if (header < 0 || rows[header].some((cell) => VERB_HEADING.test(plainHeading(cell)))) return undefined;
  const words = (cell = '') => cell.trim().split(/\s+/).length;
  const below = sample.slice(header + 1).filter(filled);
  const means = rows[header].map(
    (_, at) => below.reduce((sum, row) => sum + words(row[at]), 0) / below.length,
  );
  const named = rows[header].findIndex(isTextHeading);
  const column = named >= 0 ? named : means.indexOf(Math.max(LEAST_WORDS, ...means));
  if (column < 0) return undefined;
  const broken = errors.find(({ type }) => type === 'Quotes');
  const hasHeader = named >= 0 || !/\s.*[.!]["”]?\s*$/s.test(rows[header][column]);
  const headings = rows[header].map((cell, at) => (hasHeader && cell.trim()) || `column${at + 1}`);
  const wide = rows.findIndex((row) => filled(row.slice(headings.length)) > 0);
  if (broken || wide > header) {
    throw new BrokenTextTable(
      `${options.name}, row ${(broken?.row ?? wide) + 1}: its cells do not fit the header. ` +
        'A quotation mark may be missing. Save the table from a spreadsheet program.',
    );
  }
  const how = `The text is in column ${column + 1}, "${excerpt(headings[column])}"`;
  const advice = named >= 0 ? '' : ', which has the longest cells. To choose another, head it "text"';
  const first = header + Number(hasHeader);
  const empty = rows.slice(first).filter((row) => filled(row) > 0 && !row[column]?.trim()).length;
  const ofEmpty = empty > 0 ? [`Rows that have no text there: ${empty.toLocaleString('en')}.`] : [];
  return { rows, first, headings, column, notes: [`${how}${advice}.`, ...ofEmpty, ...source.notes] };
}

/** `start` may end within a cell. */
export function looksLikeTextTable(start: Uint8Array, name: string): boolean {
  try {
    return textTable(start, { name }) !== undefined;
  } catch (error) {
    return error instanceof BrokenTextTable;
  }
}

/** A document for each row, named by the row's number. The other cells are its metadata. */
export function* tableParts(
  { rows, first, headings, column }: TextTable,
  name: string,
): Generator<TextPart, void> {
  for (let at = first; at < rows.length; at++) {
    const cells = headings.map((heading, other): [string, string] => [heading, rows[at][other] ?? '']);
    if (cells.every(([, cell]) => cell.trim() === '')) continue;
    yield { id: `${name}#${at + 1}`, metadata: cells.filter((_, other) => other !== column) };
    yield* paragraphsOf(cells[column][1]);
  }
}

const isTextHeading = (cell: string) => TEXT_HEADING.test(plainHeading(cell));

/** The one that gives most rows the same number of cells, and more than one. */
function separatorOf(text: string): string {
  const scores = [';', ',', '\t'].map((delimiter) => {
    const { data, errors } = Papa.parse<string[]>(text, {
      delimiter,
      preview: SAMPLE_ROWS,
      skipEmptyLines: true,
    });
    const widths = data.map(({ length }) => length).filter((width) => width > 1);
    const alike = Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
    return { delimiter, score: alike - errors.length };
  });
  return scores.reduce((best, other) => (other.score > best.score ? other : best)).delimiter;
}
