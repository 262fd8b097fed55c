import { scaleLinear } from 'd3-scale';
import { writeConditions } from '../../../../core/engine/api/conditions.ts';
import {
  type ContrastRow,
  type ContrastSummary,
  contrastTitle,
  featureTitle,
  rateOf,
} from '../../../../core/engine/api/contrast.ts';
import { RuledFigure } from '../../../charts/RuledFigure.tsx';
import { formatRate } from '../../../metadata/rates.ts';
import { clipped, formatCount, formatCounted } from '../../../ui/index.ts';
import { type Both, LETTERS, Shape, SIDES } from '../sides.tsx';
import { describeOutcome, describeVerdict, formatLogRatio } from './wording.ts';
import figure from '../../../charts/figure.module.css';

/** One scale for all rows, so that nothing moves while the list scrolls. */
export const FOREST = { width: 132, reach: 8 };

const scaleOf = (width: number) => scaleLinear([-FOREST.reach, FOREST.reach], [10, width - 10]).clamp(true);

interface ForestProps {
  row: ContrastRow;
  y: number;
  colours: Both<string>;
  width?: number;
}

/** A log ratio with its interval, in the shape of the side that has more. It is hollow unless it is a finding. */
export function Forest({
  row: { logRatio, low, high, real },
  y,
  colours,
  width = FOREST.width,
}: ForestProps) {
  const x = scaleOf(width);
  const side = logRatio >= 0 ? 'a' : 'b';
  const colour = real ? colours[side] : 'var(--ink-faint)';
  return (
    <g>
      <path d={`M${x(0)} ${y - 10}v20`} className={figure.rule} />
      <path d={`M${x(low)} ${y}H${x(high)}`} stroke={colour} strokeWidth={real ? 1.5 : 1} />
      <Shape side={side} colour={colour} x={x(logRatio)} y={y} hollow={!real} />
    </g>
  );
}

export function ForestAxis({ y, width = FOREST.width }: { y: number; width?: number }) {
  const x = scaleOf(width);
  return [-8, -4, 0, 4, 8].map((tick) => (
    <text key={tick} x={x(tick)} y={y} textAnchor="middle" className={figure.small}>
      {tick === -FOREST.reach && '≤'}
      {tick === FOREST.reach && '≥'}
      {formatLogRatio(tick).replace('.0', '')}
    </text>
  ));
}

const [ROW, TOP, WIDTH, PLOT] = [20, 46, 980, { left: 420, width: 200 }];
const RIGHT_EDGES: Both<number> = { a: 750, b: 880 };

export function ForestFigure({
  summary,
  rows,
  colours,
  note,
}: {
  summary: ContrastSummary;
  rows: ContrastRow[];
  colours: Both<string>;
  /** Which rows these are, and the caveats. */
  note: string;
}) {
  const { question, sizes, tooFew } = summary;
  const sides = SIDES.map((side) => (
    <g key={side}>
      <Shape side={side} colour={colours[side]} x={4} y={-4} />
      <text x={14}>
        More in {LETTERS[side]}: {writeConditions(question[side]) || 'all the rest'},{' '}
        {formatCounted(sizes[side].documents, 'document')}
      </text>
    </g>
  ));
  const outcome = tooFew
    ? 'Too few units: nothing was tested.'
    : `${describeOutcome(summary)} by permuting each ${question.unit}, at a false discovery rate of 5%. Hollow marks are no findings.`;
  return (
    <RuledFigure
      title={clipped(contrastTitle(summary), 110)}
      width={WIDTH}
      top={TOP}
      bottom={TOP + rows.length * ROW + 4}
      legend={[
        ...sides,
        'Binary log ratios with 95% intervals, cut at ±8. Rates are per million words (/M), or shares of all verbs, of the verb or of its slot.',
        outcome,
        note,
      ]}
    >
      <g transform={`translate(${PLOT.left} 0)`}>
        <ForestAxis y={TOP - 6} width={PLOT.width} />
      </g>
      {SIDES.map((side) => (
        <text key={side} x={RIGHT_EDGES[side]} y={TOP - 6} textAnchor="end" className={figure.small}>
          {LETTERS[side]}: rate (tokens)
        </text>
      ))}
      {rows.map((row, at) => {
        const y = TOP + 2 + (at + 0.5) * ROW;
        const { factor } = rateOf(row.feature, summary.hasWords);
        return (
          <g key={at}>
            <text y={y + 4} className={figure.small}>
              {row.kind}
            </text>
            <text x={66} y={y + 4} className={row.real ? undefined : figure.faint}>
              {clipped(featureTitle(row).replace(/^cluster /, ''), 52)}
            </text>
            <g transform={`translate(${PLOT.left} 0)`}>
              <Forest {...{ row, y, colours }} width={PLOT.width} />
            </g>
            {SIDES.map((side) => (
              <text key={side} x={RIGHT_EDGES[side]} y={y + 4} textAnchor="end">
                {formatRate(row[side].count / row[side].total, factor)}
                {factor !== 100 && '/M'} ({formatCount(row[side].count)})
              </text>
            ))}
            <text x={WIDTH} y={y + 4} textAnchor="end" className={figure.small}>
              {describeVerdict(row)}
            </text>
          </g>
        );
      })}
    </RuledFigure>
  );
}
