/** Takes the lines of a command's account of its work. */
export type Log = (...lines: string[]) => void;

const LINES_PER_WRITE = 10_000;

/** Results go to standard output. */
export function printLines(lines: string[]): void {
  for (let from = 0; from < lines.length; from += LINES_PER_WRITE) {
    process.stdout.write(`${lines.slice(from, from + LINES_PER_WRITE).join('\n')}\n`);
  }
}

/** Progress and notes go to standard error. */
export const note: Log = (...lines) => {
  for (const line of lines) process.stderr.write(`${line}\n`);
};

/** Indented lines whose cells are padded to the width of their columns. */
export function inColumns(rows: string[][], isFigure: (column: number) => boolean = () => false): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const padded = (cell: string, at: number) => cell[isFigure(at) ? 'padStart' : 'padEnd'](widths[at]);
  return rows.map((row) => `  ${row.map(padded).join('  ')}`.trimEnd());
}

export { counted } from '../base/wording.ts';

export function percent(share: number): string {
  return `${(100 * share).toFixed(2)}%`;
}
