import { limitOf, MAX_LINE_LENGTH } from './limits.ts';
import { UserError } from './user-error.ts';

/** Visits each line without its ending (LF, CRLF or CR), numbering on from `before`. Returns the last number. */
export function forEachLine(
  text: string,
  name: string,
  visit: (text: string, line: number) => void,
  before = 0,
): number {
  const lines = withLineFeeds(text);
  let line = before;
  for (let start = 0; start < lines.length;) {
    const found = lines.indexOf('\n', start);
    const end = found < 0 ? lines.length : found;
    line++;
    if (end - start > MAX_LINE_LENGTH) throw lineTooLong(name, line);
    visit(lines.slice(start, end), line);
    start = end + 1;
  }
  return line;
}

export function withLineFeeds(text: string): string {
  return text.includes('\r') ? text.replace(/\r{1,2}\n|\r/g, '\n') : text;
}

function lineTooLong(name: string, line: number): UserError {
  return new UserError(
    `${name}, line ${line}: the line is longer than ${limitOf(MAX_LINE_LENGTH, 'characters')}.`,
  );
}

/** A piece cut from a string keeps all of that string in memory. Its copy does not. */
export function detached(piece: string): string {
  return Buffer.from(piece).toString();
}
