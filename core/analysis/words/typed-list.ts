import { isNumeric, plainHeading, RATING_HEADING } from '../../base/table-headings.ts';
import { isBlank, NA } from '../../base/table-layout.ts';
import { cellSplitter, SEPARATORS } from '../../base/text-cells.ts';
import { forEachLine } from '../../base/text-lines.ts';
import { slotCalled } from '../../corpus/slot-names.ts';
import { headedColumns } from '../../corpus/tuple-columns.ts';
import { slotNames } from '../../corpus/tuples.ts';
import { UNKNOWN } from '../../hierarchy/words.ts';

/** The surest first: "item" may head a column of numbers. */
const PHRASE_HEADINGS = [/^(sentences?|stimul(us|i)|phrases?|text|tuples?)$/, /^items?$/];
const ROWS_TO_TELL_COLUMNS = 20;

/** A line of a list, without the cells that are no part of its tuple. */
export interface Stimulus {
  line: number;
  text: string;
  /** What `readTyped` gets, or why a table's row has none. */
  words: string | { fault: string };
  /** A number that was pasted with it. */
  rating: number | null;
}

type RowReader = (text: string) => Pick<Stimulus, 'words' | 'rating'>;

/** One for each line that is neither blank, a comment nor a header. */
export function stimuliOf(list: string, name: string): Stimulus[] {
  const lines: { line: number; text: string }[] = [];
  forEachLine(list, name, (text, line) => {
    if (!isBlank(text)) lines.push({ line, text });
  });
  const headed =
    lines.length > 1 ? byHeader(lines.slice(0, ROWS_TO_TELL_COLUMNS).map(({ text }) => text)) : null;
  return lines
    .slice(headed ? 1 : 0)
    .map(({ line, text }) => ({ line, text: text.trim(), ...(headed ?? withoutHeader)(text) }));
}

function ratingOf(cell = ''): number | null {
  const rating = Number(cell.replace('−', '-').replace(',', '.'));
  return isNumeric(cell) && Number.isFinite(rating) ? rating : null;
}

/** Numbers at the end of a line are its rating, and whatever else was measured. */
function withoutHeader(text: string): ReturnType<RowReader> {
  const separator = SEPARATORS.find((each) => text.replace(/ \d+,\d+\s*$/, '').includes(each)) ?? ' ';
  const cells = cellSplitter(separator)(text);
  let end = cells.length;
  while (end > 1 && (ratingOf(cells[end - 1]) !== null || cells[end - 1] === NA)) end--;
  if (end === cells.length) return { words: text, rating: null };
  return { words: cells.slice(0, end).join(separator === ' ' ? ' ' : '\t'), rating: ratingOf(cells[end]) };
}

/** Null where the first line is no header. */
function byHeader([first, ...others]: string[]): RowReader | null {
  const split = cellSplitter(SEPARATORS.find((each) => first.includes(each)) ?? ' ');
  const [cells, rows] = [split(first), others.map(split)];
  const headings = cells.map(plainHeading);
  const find = (role: RegExp) => headings.findIndex((heading) => role.test(heading));
  const rating = (row: string[]) => ratingOf(row[find(RATING_HEADING)]);
  const columns = headedColumns(cells, rows);
  if (columns) {
    return (text) => {
      const row = split(text);
      const arranged = columns.arrange(row);
      if (typeof arranged === 'string') return { words: { fault: arranged }, rating: rating(row) };
      const [, verb, frame, ...heads] = arranged;
      const slots = slotNames(frame.toLowerCase()).map(slotCalled);
      // A column of nouns that names no slot is read as in "eat bread".
      const stated = slots[0] === 'arg1' ? [] : [slots.join(':')];
      const filled = heads.slice(0, slots.length).map((head) => (head === NA ? UNKNOWN : head));
      return { words: [verb, ...stated, ...filled].join('\t'), rating: rating(row) };
    };
  }
  // With spaces between its cells, a line such as "text friend" is a phrase.
  if (cells.some(isNumeric) || (cells.length > 1 && !/[\t;,]/.test(first))) return null;
  const phrase = PHRASE_HEADINGS.map(find).find(
    (at) => at >= 0 && !rows.every((row) => isNumeric(row[at] ?? '')),
  );
  if (phrase === undefined) return null;
  if (cells.length === 1) return withoutHeader;
  if (find(RATING_HEADING) < 0 && !rows.some((row) => /\s/.test(row[phrase] ?? ''))) return null;
  return (text) => {
    const row = split(text);
    return { words: row[phrase] || { fault: `its column “${cells[phrase]}” is empty` }, rating: rating(row) };
  };
}
