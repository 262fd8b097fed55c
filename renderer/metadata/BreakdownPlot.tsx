import { scaleLinear } from 'd3-scale';
import type { KeyboardEvent, ReactNode } from 'react';
import { type NamedBreakdown, type Point, rateOf } from '../../core/engine/api/contrast.ts';
import { clipped, formatCount, formatCounted } from '../ui/index.ts';
import { formatRate } from './rates.ts';
import figure from '../charts/figure.module.css';
import styles from './metadata.module.css';

const ROW = 19;
const AXIS = 20;
const TREND = { height: 160, left: 50, right: 14, top: 10 };

interface PlotProps {
  breakdown: NamedBreakdown;
  width: number;
  /** The label of the point that stands out. */
  chosen?: string;
  onPick?: (point: Point) => void;
}

export const isTrend = ({ points }: NamedBreakdown) => points.length > 1 && points[0].position !== null;

export const plotHeight = (breakdown: NamedBreakdown) =>
  isTrend(breakdown) ? TREND.height : breakdown.points.length * ROW + AXIS;

export function describePoint(
  { label, count, total, share, low, high, documents, thin }: Point,
  factor: number,
): string {
  const interval = thin
    ? 'too few documents for an interval'
    : `${formatRate(low, factor)} to ${formatRate(high, factor)}`;
  return `${label}: ${formatRate(share, factor)} (${interval}), ${formatCount(count)} of ${formatCount(total)}, in ${formatCounted(documents, 'document')}`;
}

/** The inside of an SVG: a line with its band along a scale, and otherwise a bar with its interval for each value. */
export function BreakdownPlot(props: PlotProps) {
  const { points, named, hasWords } = props.breakdown;
  const { factor } = rateOf(named.feature, hasWords);
  const highest = Math.max(...points.map(({ share }) => share), 1e-9);
  // One wide interval would otherwise flatten all else.
  const top = Math.min(
    Math.max(highest, ...points.map(({ high, thin }) => (thin ? 0 : high))),
    1.6 * highest,
    1,
  );
  return isTrend(props.breakdown) ? (
    <Trend {...props} {...{ factor, top }} />
  ) : (
    <Bars {...props} {...{ factor, top }} />
  );
}

type DrawnProps = PlotProps & { factor: number; top: number };

function Trend({ breakdown, width, factor, top, ...picking }: DrawnProps) {
  const { points, width: binWidth, share: overall } = breakdown;
  const positions = points.map(({ position }) => position!);
  const bottom = TREND.height - AXIS;
  const x = scaleLinear(
    [positions[0] - binWidth / 2, positions.at(-1)! + binWidth / 2],
    [TREND.left + 6, width - TREND.right],
  );
  const y = scaleLinear([0, top], [bottom, TREND.top]).nice(4).clamp(true);
  const at = (point: Point, value: number) => `${x(point.position!).toFixed(1)} ${y(value).toFixed(1)}`;
  const sure = points.filter(({ thin }) => !thin);
  const band = [
    ...sure.map((point) => at(point, point.high)),
    ...sure.map((point) => at(point, point.low)).reverse(),
  ];
  const edge = (index: number) =>
    x(((positions[index - 1] ?? x.domain()[0]) + (positions[index] ?? x.domain()[1])) / 2);
  const ticks = x.ticks(Math.max(width / 80, 2));
  return (
    <>
      {y.ticks(4).map((tick) => (
        <g key={tick}>
          <path d={`M${TREND.left} ${y(tick)}H${width - TREND.right}`} className={figure.grid} />
          <text x={TREND.left - 6} y={y(tick) + 4} textAnchor="end" className={figure.small}>
            {formatRate(tick, factor)}
          </text>
        </g>
      ))}
      {ticks
        .filter((tick) => Number.isInteger(tick) || !points.every(({ label }) => /^\d+$/.test(label)))
        .map((tick) => (
          <text key={tick} x={x(tick)} y={bottom + 16} textAnchor="middle" className={figure.small}>
            {tick}
          </text>
        ))}
      <path d={`M${TREND.left} ${y(overall)}H${width - TREND.right}`} className={styles.overall} />
      {sure.length > 1 && <path d={`M${band.join('L')}Z`} className={styles.band} />}
      {sure.length > 1 && (
        <path d={`M${sure.map((point) => at(point, point.share)).join('L')}`} className={styles.line} />
      )}
      {points.map((point, index) => (
        <Target
          key={point.label}
          {...{ point, factor, points, ...picking }}
          box={{
            x: edge(index),
            y: TREND.top - 6,
            width: Math.max(edge(index + 1) - edge(index), 1),
            height: bottom,
          }}
        >
          <circle
            cx={x(point.position!)}
            cy={y(point.share)}
            r={points.length > 60 ? 1.8 : 3}
            className={point.thin ? styles.thin : styles.dot}
          />
        </Target>
      ))}
    </>
  );
}

function Bars({ breakdown: { points, share: overall }, width, factor, top, ...picking }: DrawnProps) {
  const letters = Math.min(Math.max(...points.map(({ label }) => label.length)), Math.floor(width / 24));
  const left = 14 + 6.8 * letters;
  const x = scaleLinear([0, top], [left, width - 120])
    .nice(4)
    .clamp(true);
  const bottom = points.length * ROW;
  return (
    <>
      {x.ticks(Math.max(width / 160, 2)).map((tick) => (
        <g key={tick}>
          <path d={`M${x(tick)} 0V${bottom}`} className={figure.grid} />
          <text x={x(tick)} y={bottom + 14} textAnchor="middle" className={figure.small}>
            {formatRate(tick, factor)}
          </text>
        </g>
      ))}
      <path d={`M${x(overall)} 0V${bottom}`} className={styles.overall} />
      <text x={width - 4} y={bottom + 14} textAnchor="end" className={figure.small}>
        tokens
      </text>
      {points.map((point, index) => {
        const middle = (index + 0.5) * ROW;
        return (
          <Target
            key={point.label}
            {...{ point, factor, points, ...picking }}
            box={{ x: 0, y: index * ROW, width, height: ROW }}
          >
            <text x={left - 8} y={middle + 4} textAnchor="end">
              {clipped(point.label, letters)}
            </text>
            <rect
              x={left}
              y={middle - 5}
              width={x(point.share) - left}
              height={10}
              className={point.thin ? styles.thin : styles.bar}
            />
            {!point.thin && (
              <path d={`M${x(point.low)} ${middle}H${x(point.high)}`} className={styles.interval} />
            )}
            <text x={width - 58} y={middle + 4} textAnchor="end">
              {formatRate(point.share, factor)}
            </text>
            <text x={width - 4} y={middle + 4} textAnchor="end" className={figure.small}>
              {formatCount(point.count)}
            </text>
          </Target>
        );
      })}
    </>
  );
}

interface TargetProps extends Pick<PlotProps, 'chosen' | 'onPick'> {
  point: Point;
  points: Point[];
  factor: number;
  box: { x: number; y: number; width: number; height: number };
  children: ReactNode;
}

/** A point that leads to its lines. All points are one tab stop, and arrow keys move among them. */
function Target({ point, points, factor, box, chosen, onPick, children }: TargetProps) {
  if (!onPick) return <g>{children}</g>;
  function move(event: KeyboardEvent<SVGGElement>): void {
    const { key, currentTarget } = event;
    const isNext = key === 'ArrowRight' || key === 'ArrowDown';
    if (key === 'Enter' || key === ' ') onPick!(point);
    else if (isNext || key === 'ArrowLeft' || key === 'ArrowUp') {
      const other = isNext ? currentTarget.nextElementSibling : currentTarget.previousElementSibling;
      if (other instanceof SVGGElement) other.focus();
    } else return;
    event.preventDefault();
  }
  const described = describePoint(point, factor);
  const stop = points.find(({ label }) => label === chosen) ?? points[0];
  return (
    <g
      {...{ role: 'button', onKeyDown: move, onClick: () => onPick(point) }}
      aria-label={described}
      aria-pressed={point.label === chosen}
      tabIndex={point === stop ? 0 : -1}
      className={styles.target}
    >
      <title>{described}</title>
      <rect {...box} rx={3} />
      {children}
    </g>
  );
}
