import { scaleLinear } from 'd3-scale';
import { formatInterval, formatValue, type Scores } from '../../../core/engine/api/evaluate.ts';
import { RuledFigure } from '../../charts/RuledFigure.tsx';
import styles from '../../charts/figure.module.css';

const [TOP, ROW, COLUMN] = [46, 24, 76];
const PLOT = { left: 170, right: 400 };
const INTERVAL_WIDTH = 112;

type Row = Scores['rows'][number];

/** The least and the most that the first column and its intervals reach. */
export function extentOf(rows: Row[]): [number, number] {
  const ends = rows.flatMap(({ values, interval }) => [values[0] ?? [], interval ?? []].flat());
  return [Math.min(...ends), Math.max(...ends)];
}

/** A row's first figure with its interval, in the current colour. */
export function Whisker({
  row: { values, interval },
  x,
  y,
}: {
  row: Row;
  x: (value: number) => number;
  y: number;
}) {
  return (
    <>
      {interval && (
        <path d={`M${x(interval[0])} ${y}H${x(interval[1])}`} stroke="currentColor" strokeWidth={2} />
      )}
      {values[0] !== null && <circle cx={x(values[0])} cy={y} r={3.5} fill="currentColor" />}
    </>
  );
}

interface ScoreFigureProps {
  title: string;
  scores: Scores;
  caption: string;
  /** Of the first row's mark. */
  colour?: string;
}

export function ScoreFigure({ title, scores: { columns, rows }, caption, colour }: ScoreFigureProps) {
  const [main, ...others] = columns;
  const x = scaleLinear(extentOf(rows), [PLOT.left, PLOT.right]).nice(4);
  const format = x.tickFormat(4, main.unit === 'share' ? '%' : 'f');
  const hasIntervals = rows.some(({ interval }) => interval);
  const rightOf = (at: number) =>
    PLOT.right + (at + 1) * COLUMN + (hasIntervals && at > 0 ? INTERVAL_WIDTH : 0);
  const bottom = TOP + rows.length * ROW + 4;
  const line = (texts: string[], interval: string) => (
    <>
      {texts.map((text, at) => (
        <text key={at} x={rightOf(at)} textAnchor="end">
          {text}
        </text>
      ))}
      {hasIntervals && (
        <text x={rightOf(0) + 14} className={styles.small}>
          {interval}
        </text>
      )}
    </>
  );
  return (
    <RuledFigure
      title={`${title}: ${main.name}`}
      width={Math.max(rightOf(others.length), rightOf(0) + (hasIntervals ? INTERVAL_WIDTH : 0))}
      top={TOP}
      bottom={bottom}
      legend={[`${caption}${hasIntervals ? ' Lines are 95% intervals.' : ''}`]}
    >
      <g transform={`translate(0 ${TOP - 6})`} className={styles.small}>
        {x.ticks(4).map((tick) => (
          <g key={tick}>
            <path d={`M${x(tick)} 6V${bottom - TOP + 6}`} className={styles.grid} />
            <text x={x(tick)} textAnchor="middle">
              {format(tick)}
            </text>
          </g>
        ))}
        {line(
          columns.map(({ name }) => name),
          '95% interval',
        )}
      </g>
      {rows.map((row, at) => (
        <g
          key={row.name}
          transform={`translate(0 ${TOP + (at + 1) * ROW - 6})`}
          className={at === 0 ? styles.strong : undefined}
          color={(at === 0 && colour) || 'var(--ink-faint)'}
        >
          <text>{row.name}</text>
          <Whisker row={row} x={x} y={-4} />
          {line(
            columns.map(({ unit }, column) => formatValue(row.values[column], unit)),
            row.interval ? formatInterval(row.interval, main.unit) : '',
          )}
        </g>
      ))}
    </RuledFigure>
  );
}
