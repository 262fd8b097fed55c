import { mean } from 'simple-statistics';
import type { Card } from '../../../core/engine/api/evaluate.ts';
import type { RunSummary } from '../../../core/engine/api/runs.ts';
import type { Trait } from './peers.ts';

export interface Entry {
  run: RunSummary;
  /** On the items that all compared runs score, since a run that passes over the hard ones would look best. */
  card: Card;
  own: Card;
}

export const valueOf = ({ card }: Entry, row = 0) => card.rows.at(row)?.values[0] ?? null;

/** Of the runs that have a figure and were not trained on the test. */
export function bestOf(entries: Entry[], lowerIsBetter: boolean): Entry | undefined {
  const fair = entries.filter((entry) => valueOf(entry) !== null && !entry.card.trainedOnTest);
  return fair.sort((a, b) => (valueOf(a)! - valueOf(b)!) * (lowerIsBetter ? 1 : -1)).at(0);
}

/** The axis's values in order: numbers by size, then the rest by name. */
export function stepsOf(entries: Entry[], axis: Trait): (string | number)[] {
  return [...new Set(entries.map(({ run }) => axis.of(run)))].sort((a, b) => {
    if (typeof a === 'number' && typeof b === 'number') return a - b;
    return (
      Number(typeof a === 'string') - Number(typeof b === 'string') || String(a).localeCompare(String(b))
    );
  });
}

/** Runs that differ only along the axis, or by their seed, make one line. */
export function seriesOf(entries: Entry[], others: Trait[]): [name: string, entries: Entry[]][] {
  const telling = others.filter(({ key }) => key !== 'seed');
  const nameOf = ({ run }: Entry) =>
    telling
      .map(({ label, of }) => (typeof of(run) === 'number' ? `${label} ${of(run)}` : of(run)))
      .join(', ');
  return [...new Set(entries.map(nameOf))].map((name) => [
    name,
    entries.filter((each) => nameOf(each) === name),
  ]);
}

/** The mean of one row of the cards at each step that has any. */
export function meansOf(
  entries: Entry[],
  axis: Trait,
  rowName: string,
): [step: string | number, mean: number][] {
  return stepsOf(entries, axis).flatMap((step) => {
    const values = entries
      .filter(({ run }) => axis.of(run) === step)
      .flatMap(({ card }) => card.rows.find(({ name }) => name === rowName)?.values[0] ?? []);
    return values.length > 0 ? [[step, mean(values)]] : [];
  });
}
