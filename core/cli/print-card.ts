import { formatInterval, formatValue } from '../evaluation/card.ts';
import type { Scores } from '../evaluation/cards.ts';
import { inColumns, printLines } from './terminal.ts';

export function printScores(title: string, { columns, rows, notes }: Scores): void {
  const hasIntervals = rows.some(({ interval }) => interval);
  const line = (name: string, [first, ...rest]: string[], interval: string) =>
    hasIntervals ? [name, first, interval, ...rest] : [name, first, ...rest];
  const headings = columns.map(({ name }) => name);
  const body = rows.map(({ name, values, interval }) => {
    const figures = values.map((value, column) => formatValue(value, columns[column].unit));
    return line(name, figures, formatInterval(interval, columns[0].unit));
  });
  const table = inColumns([line('', headings, '95% interval'), ...body], (column) => column > 0);
  printLines([title, ...table, ...notes.map((note) => `  ${note}`), '']);
}
