import type { Interval } from './statistics.ts';

export type Unit = 'bits' | 'share' | 'index' | 'count';

export interface Column {
  name: string;
  /** None for text. */
  unit?: Unit;
}

export interface CardRow {
  name: string;
  /** One for each column. */
  values: (number | null)[];
  /** Of the first value. */
  interval: Interval | null;
}

/** One run's result on one measure, in the words that the app and the command line both show. */
export interface Card {
  /** The first is the one to judge by. */
  columns: Required<Column>[];
  /** The paired test by which runs are set against each other. */
  test: string;
  /** The model, and then its baselines. */
  rows: CardRow[];
  /** The share of the test that the model can score. */
  coverage: number;
  /** What the figures rest on. */
  notes: string[];
  warnings: string[];
  /** Then the figures flatter the run, and it cannot be the best. */
  trainedOnTest: boolean;
  breakdown: { title: string; columns: Column[]; rows: (string | number | null)[][] };
}

export function formatValue(value: number | null, unit: Unit): string {
  if (value === null) return '–';
  if (unit === 'count') return value.toLocaleString('en', { maximumFractionDigits: 1 });
  if (unit === 'share') return `${(100 * value).toFixed(1)}%`;
  const size = Math.abs(value).toFixed(unit === 'bits' ? 2 : 3);
  return value < 0 && Number(size) > 0 ? `−${size}` : size;
}

export function formatInterval(interval: Interval | null, unit: Unit): string {
  return interval ? interval.map((end) => formatValue(end, unit)).join(' to ') : '–';
}

/** A difference of shares is in percentage points. */
export function formatDifference(difference: number | null, unit: Unit): string {
  if (difference === null) return '–';
  const size =
    unit === 'share' ? (100 * Math.abs(difference)).toFixed(1) : formatValue(Math.abs(difference), unit);
  return `${Number(size) === 0 ? '' : difference < 0 ? '−' : '+'}${size}`;
}

export function formatP(p: number | null): string {
  if (p === null) return '–';
  return p < 0.001 ? '< 0.001' : p.toFixed(3);
}

/** What stands under a table of runs against each other. */
export function contestNote(test: string, runs: number): string {
  const correction = runs > 2 ? `, with Holm’s correction for all ${(runs * (runs - 1)) / 2} pairs` : '';
  return (
    `By a two-sided ${test}, on the items that both score${correction}. ` +
    'It tests these very models: another seed may do as much as another setting.'
  );
}

/** Figures on ratings, classes and senses are only as good as their labels, so each says whose they are. */
export function creditOf(name: string, labelledBy: string): string {
  return `${name}, labelled by ${labelledBy || 'someone not stated'}`;
}
