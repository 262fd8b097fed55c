import { CartesianGrid, Line, LineChart, Tooltip, type TooltipContentProps, XAxis, YAxis } from 'recharts';
import { type Table, tableOf, withNotes } from '../../core/engine/api/exports.ts';
import type { CurvePoint } from '../../core/engine/api/jobs.ts';
import { ExportMenu } from '../export/ExportMenu.tsx';
import { formatCounted } from '../ui/index.ts';
import { wrapped } from './figure-text.ts';
import styles from './charts.module.css';

const PRINTED = { width: 520, height: 280 };
const TICK = { fill: 'var(--ink-faint)', fontSize: 12 };

interface TrainingCurveProps {
  curve: CurvePoint[];
  /** Whose it is, and what went amiss, for the caption. */
  name: string;
  warnings: string[];
  /** Where the axis ends, so that the curve grows towards it. */
  lastIteration: number;
  colour: string;
}

/** Bits per token by iteration. It fills a flex column. */
export function TrainingCurve(props: TrainingCurveProps) {
  return (
    <div className={styles.figure}>
      <Chart {...props} />
      <ExportMenu
        name="training curve"
        figure={() => <Chart {...props} printed />}
        table={() => withNotes(curveTable(props), ...props.warnings)}
      />
    </div>
  );
}

function curveTable({ name, curve }: TrainingCurveProps): Table {
  return tableOf(`Bits per training token of ${name}, and kept edges, by iteration.`, curve, [
    ['iteration', (point) => point.iteration],
    ['bits', (point) => point.bits],
    ['kept edges', (point) => point.keptEdges],
  ]);
}

function captionOf({ name, curve, warnings }: TrainingCurveProps): string {
  const { bits, keptEdges, iteration } = curve.at(-1)!;
  const edges = keptEdges > 0 ? ` and ${formatCounted(keptEdges, 'kept edge')}` : '';
  return [`${name}: ${bits.toFixed(2)} bits per token${edges} at iteration ${iteration}.`, ...warnings].join(
    ' ',
  );
}

function Chart({ printed, ...props }: TrainingCurveProps & { printed?: boolean }) {
  const { curve, lastIteration, colour } = props;
  // The first iteration scores the start, and would flatten all the rest.
  const points = curve.length > 2 ? curve.slice(1) : curve;
  return (
    <LineChart
      {...(printed ? PRINTED : { responsive: true, className: styles.chart })}
      data={points}
      margin={{ top: 6, right: 16 }}
      aria-label="Bits per token by iteration"
    >
      <CartesianGrid vertical={false} stroke="var(--line)" />
      <XAxis
        dataKey="iteration"
        type="number"
        domain={[0, lastIteration]}
        tickCount={6}
        allowDecimals={false}
        height={36}
        tick={TICK}
        stroke="var(--neutral)"
        label={{
          value: points === curve ? 'iteration' : 'iteration (without the first, which scores the start)',
          position: 'insideBottom',
          offset: 2,
          ...TICK,
        }}
      />
      <YAxis
        domain={['auto', 'auto']}
        width={printed ? 68 : 'auto'}
        label={
          printed
            ? { value: 'bits per token', angle: -90, position: 'insideLeft', textAnchor: 'middle', ...TICK }
            : undefined
        }
        tickCount={5}
        niceTicks="snap125"
        tick={TICK}
        axisLine={false}
        tickLine={false}
      />
      <Tooltip content={PointLabel} cursor={{ stroke: 'var(--neutral)' }} isAnimationActive={false} />
      <Line
        dataKey="bits"
        stroke={colour}
        strokeWidth={2}
        dot={curve.length === 1}
        isAnimationActive={false}
      />
      {printed &&
        wrapped(captionOf(props), 84).map((line, at) => (
          <text key={at} y={PRINTED.height + 16 * (at + 1)} {...TICK}>
            {line}
          </text>
        ))}
    </LineChart>
  );
}

function PointLabel({ payload }: TooltipContentProps) {
  const point = payload.at(0)?.payload as CurvePoint | undefined;
  if (!point) return null;
  return (
    <p className={styles.label}>
      <strong>Iteration {point.iteration}:</strong> {point.bits.toFixed(3)} bits
      {point.keptEdges > 0 && `, ${formatCounted(point.keptEdges, 'kept edge')}`}
    </p>
  );
}
