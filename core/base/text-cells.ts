import Papa from 'papaparse';

/** ' ' stands for any run of white space. */
export const SEPARATORS = ['\t', ';', ',', ' '] as const;
export type Separator = (typeof SEPARATORS)[number];

/**
 * Splits lines into trimmed cells, without the empty ones at the end. Each line stands alone, and quotation
 * marks that enclose no cell are text: a corpus has `"` as a word, and it must not swallow the next lines.
 */
export function cellSplitter(separator: Separator): (line: string) => string[] {
  const parser = new Papa.Parser({ delimiter: separator, newline: '\n' });
  const split = (line: string) => (separator === ' ' ? line.trim().split(/\s+/) : splitAt(line, separator));

  function unquote(line: string): string[] {
    // A tab at the start closes an empty cell.
    const trimmed = separator === '\t' ? line.trimEnd().replace(/^ +/, '') : line.trim();
    const { data, errors } = parser.parse(trimmed, 0, false) as Papa.ParseResult<string[]>;
    const enclosesTab = data[0].some((cell) => cell.includes('\t') || cell === separator);
    if (errors.length > 0 || (enclosesTab && !line.startsWith('"'))) return split(line);
    return separator === ' ' ? data[0].filter(Boolean) : data[0];
  }

  return (line) => {
    const cells = line.includes('"') ? unquote(line) : split(line);
    for (let i = 0; i < cells.length; i++) cells[i] = cells[i].trim();
    while (cells.length > 0 && cells[cells.length - 1] === '') cells.pop();
    return cells;
  };
}

/** `line.split(separator)`, which is slower on short lines. */
function splitAt(line: string, separator: string): string[] {
  const cells: string[] = [];
  let start = 0;
  for (let end = line.indexOf(separator); end >= 0; end = line.indexOf(separator, start)) {
    cells.push(line.slice(start, end));
    start = end + 1;
  }
  cells.push(line.slice(start));
  return cells;
}
