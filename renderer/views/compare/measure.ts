import { scaleLinear, scaleLog } from 'd3-scale';
import {
  type DifferenceRow,
  type Grounds,
  isObserved,
  type Judged,
  type Quantity,
  verdictName,
} from '../../../core/engine/api/compare.ts';
import { formatProbability, formatRatio, formatSigned } from '../../ui/index.ts';

/** div's axis ends here: beyond it, a ratio says only that one side has next to nothing. */
const RATIOS = [1 / 100, 1000];
const INSET = 6;

export type Scale = (value: number) => number;

export function formatValue(measure: Quantity, value: number): string {
  return measure === 'p' ? formatProbability(value) : formatDifference(measure, value);
}

function formatDifference(measure: Quantity, value: number): string {
  if (measure !== 'div') return formatSigned(value);
  return value >= 10_000 ? '>×9,999' : formatRatio(value);
}

/** A's value, B's, and their difference. */
export function numbersOf(measure: Quantity, { a, b, difference, supported }: DifferenceRow): string[] {
  if (!supported) return ['–', '–', '–'];
  return [
    formatValue(measure, a.value),
    formatValue(measure, b.value),
    formatDifference(measure, difference),
  ];
}

/** "real, q = .003" */
export function describeVerdict(judged: Judged): string {
  const q = judged.test && formatProbability(Math.max(judged.test.q, 1e-9));
  return verdictName(judged) + (q ? `, q ${q.startsWith('<') ? `< ${q.slice(1)}` : `= ${q}`}` : '');
}

/** Observed heads take one way to each concept, so only a model's rows need one. */
export function badgeOf({ part, parentCount }: DifferenceRow, grounds: Grounds): string {
  if (isObserved(grounds)) return '';
  return part ? 'part' : parentCount > 1 ? `${parentCount} parents` : '';
}

export function differenceName(measure: Quantity): string {
  return measure === 'div' ? 'A / B' : 'A − B';
}

/** Where no preference lies: 1 for div, and else 0. */
export function originOf(measure: Quantity): number {
  return measure === 'div' ? 1 : 0;
}

/** One scale for all rows, with room for their ranges. div's is logarithmic. A remainder may lie beyond it, and is then not drawn. */
export function scaleOf(measure: Quantity, rows: DifferenceRow[], width: number) {
  const values = rows
    .filter(({ named, supported }) => named && supported)
    .flatMap(({ a, b }) =>
      [a, b].flatMap(({ value, seeds, sample }) => seeds ?? (measure === 'p' ? sample : null) ?? [value]),
    );
  const [low, high] = [Math.min(originOf(measure), ...values), Math.max(originOf(measure), ...values)];
  const scale =
    measure === 'div'
      ? scaleLog().domain([Math.max(low, RATIOS[0]), Math.min(high, RATIOS[1])])
      : scaleLinear().domain([low, high]);
  scale.range([INSET, width - INSET]).clamp(true);
  const [from, to] = scale.domain();
  const ratios = to / from > 30 ? [0.01, 0.1, 1, 10, 100, 1000] : [0.2, 0.5, 1, 2, 5, 10];
  const ticks = measure === 'div' ? ratios.filter((ratio) => ratio >= from && ratio <= to) : scale.ticks(3);
  const isDrawn = ({ named, supported, a, b }: DifferenceRow) =>
    supported && (named !== null || Math.max(a.value, b.value) <= high);
  return {
    isDrawn,
    x: (value: number) => scale(measure === 'div' ? Math.max(value, RATIOS[0]) : value),
    ticks,
  };
}
