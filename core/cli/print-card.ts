import {
  type Card,
  contestNote,
  formatDifference,
  formatInterval,
  formatP,
  formatValue,
} from '../evaluation/card.ts';
import type { Scores } from '../evaluation/cards.ts';
import type { Contest } from '../evaluation/measure.ts';
import { verdictWords } from '../evaluation/paired.ts';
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

/** A model's card, and how it fares against each of the others. */
export interface Contender {
  card: Card;
  against: (Contest | null)[];
}

/** Each model against those before it. */
export function printContests(title: string, names: string[], all: Contender[]): void {
  const { columns, test } = all[0].card;
  const [{ name: measure, unit }] = columns;
  const rows = all.flatMap(({ against }, first) =>
    against.slice(0, first).flatMap((contest, second) => {
      if (!contest) return [];
      const { difference, interval, corrected, items, verdict } = contest;
      const isFair = !all[first].card.trainedOnTest && !all[second].card.trainedOnTest;
      const finding = isFair ? verdictWords(verdict) : 'has no fair test against';
      return [
        [
          `${names[first]} ${corrected === null ? 'cannot be tested against' : finding} ${names[second]}`,
          formatDifference(difference, unit),
          interval?.map((end) => formatDifference(end, unit)).join(' to ') ?? '–',
          formatP(corrected),
          formatValue(items, 'count'),
        ],
      ];
    }),
  );
  if (rows.length === 0) return;
  printLines([
    `${title}: one model against another`,
    ...inColumns([['', measure, '95% interval', 'p', 'Items'], ...rows], (column) => column > 0),
    `  ${contestNote(test, all.length)}`,
    '',
  ]);
}

/** For JSON: a model's contests, each with the other model's name. */
export function namedContests(names: string[], { against }: Contender) {
  return against.flatMap((contest, other) => (contest ? [{ model: names[other], ...contest }] : []));
}
