import type { Breakdown, Point } from '../analysis/contrast/breakdown.ts';
import type { ContrastSummary, Observed } from '../analysis/contrast/contrast.ts';
import {
  describeBase,
  type Feature,
  featureTitle,
  isPerWord,
  type NamedFeature,
} from '../analysis/contrast/features.ts';
import type { DifferenceRow } from '../analysis/contrast/rows.ts';
import { writeConditions } from '../corpus/condition.ts';
import { displayWord } from '../hierarchy/words.ts';
import { type Table, type TableColumn, tableOf } from './table.ts';

/** How a feature's shares are given: per million words, or in per cent. */
export function rateOf(feature: Feature, hasWords: boolean): { factor: number; unit: string } {
  if (isPerWord(feature, hasWords)) return { factor: 1e6, unit: 'per million words' };
  return { factor: 100, unit: `% of ${describeBase(feature, hasWords)}` };
}

export function verdictName({ real, repeats, tested }: DifferenceRow): string {
  if (real) return repeats ? 'finding, much as a stronger one' : 'finding';
  return tested ? 'could be chance' : 'too few to test';
}

export function contrastTitle({ question: { a, b } }: Pick<ContrastSummary, 'question'>): string {
  return [a, b].map((side) => writeConditions(side) || 'all sentences').join(' against ');
}

export function contrastTable(summary: ContrastSummary, rows: DifferenceRow[]): Table {
  const rate = ({ feature }: DifferenceRow) => rateOf(feature, summary.hasWords);
  const ofSide = (side: 'a' | 'b'): TableColumn<DifferenceRow>[] => {
    const columns: [string, (observed: Observed, row: DifferenceRow) => number][] = [
      ['count', ({ count }) => count],
      ['of', ({ total }) => total],
      ['rate', ({ count, total }, row) => (rate(row).factor * count) / total],
      ['documents', ({ documents }) => documents],
    ];
    return columns.map(([name, cell]) => [`${name} ${side.toUpperCase()}`, (row) => cell(row[side], row)]);
  };
  const finite = (value: number) => (Number.isFinite(value) ? value : null);
  const caption = `${contrastTitle(summary)} (A against B), by ${summary.question.unit}. An interval that has no end has an empty cell.`;
  return tableOf(caption, rows, [
    ['kind', ({ kind }) => kind],
    ['verb', ({ feature: { verb } }) => verb && displayWord(verb)],
    ['slot', ({ feature }) => feature.slot],
    ['item', featureTitle],
    ['words', ({ words }) => words?.map(displayWord).join(', ')],
    ...ofSide('a'),
    ...ofSide('b'),
    ['rate is', (row) => rate(row).unit],
    ['log ratio', ({ logRatio }) => logRatio],
    ['low', ({ low }) => finite(low)],
    ['high', ({ high }) => finite(high)],
    ['q', ({ q, tested }) => (tested ? q : null)],
    ['verdict', verdictName],
  ]);
}

export function breakdownTable(
  key: string,
  found: Breakdown & { named: NamedFeature; hasWords: boolean },
): Table {
  const { factor, unit } = rateOf(found.named.feature, found.hasWords);
  const bound = (end: 'low' | 'high') => (point: Point) => (point.thin ? null : factor * point[end]);
  return tableOf(`${featureTitle(found.named)} by ${key}`, found.points, [
    [key, ({ label }) => label],
    ['count', ({ count }) => count],
    ['of', ({ total }) => total],
    ['documents', ({ documents }) => documents],
    [unit, ({ share }) => factor * share],
    ['low', bound('low')],
    ['high', bound('high')],
    ['evidence', ({ thin }) => (thin ? 'too few for an interval' : '')],
  ]);
}
