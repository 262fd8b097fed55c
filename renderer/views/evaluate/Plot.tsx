import type { ReactNode } from 'react';
import { wrapped } from '../../charts/figure-text.ts';
import styles from './plot.module.css';

const WIDTH = 500;
export const AREA = { left: 54, right: WIDTH - 12, top: 16, bottom: 200 };
/** Where a legend may begin. */
const BELOW_AXES = AREA.bottom + 56;
const LINE_HEIGHT = 16;

const LETTERS_IN_LINE = 84;
export const LETTER_WIDTH = 6.5;

export type Tick = [position: number, label: string];

interface AxesProps {
  x: Tick[];
  y: Tick[];
  xLabel: string;
  yLabel: string;
}

interface PlotProps extends AxesProps {
  label: string;
  /** Each mark is drawn around the origin. */
  legend?: { text: string; mark: ReactNode }[];
  caption: string;
  children: ReactNode;
}

/** Axes around `AREA`, with the legend and the caption inside the figure, so that an export has them. */
export function Plot({ label, legend = [], caption, children, ...axes }: PlotProps) {
  const across = legend.some(({ text }) => text.length * LETTER_WIDTH > WIDTH / 2) ? 1 : 2;
  const lines = wrapped(caption, LETTERS_IN_LINE);
  const captionTop = BELOW_AXES + Math.ceil(legend.length / across) * LINE_HEIGHT + 3;
  const height = captionTop + lines.length * LINE_HEIGHT - 8;
  return (
    <svg
      className={styles.plot}
      width={WIDTH}
      height={height}
      viewBox={`0 0 ${WIDTH} ${height}`}
      aria-label={label}
    >
      <Axes {...axes} />
      {children}
      {legend.map(({ text, mark }, i) => (
        <g
          key={text}
          transform={`translate(${15 + (i % across) * (WIDTH / 2)} ${BELOW_AXES - 4 + Math.floor(i / across) * LINE_HEIGHT})`}
        >
          {mark}
          <text x={17} y={4} className={styles.legend}>
            {text}
          </text>
        </g>
      ))}
      {lines.map((line, i) => (
        <text key={i} x={4} y={captionTop + i * LINE_HEIGHT} className={styles.caption}>
          {line}
        </text>
      ))}
    </svg>
  );
}

function Axes({ x, y, xLabel, yLabel }: AxesProps) {
  const { left, right, top, bottom } = AREA;
  return (
    <g className={styles.axes}>
      {y.map(([at, label]) => (
        <g key={at}>
          <path d={`M${left} ${at}H${right}`} className={styles.grid} />
          <text x={left - 6} y={at + 4} textAnchor="end">
            {label}
          </text>
        </g>
      ))}
      <path
        d={`M${left} ${bottom}H${right}${x.map(([at]) => `M${at} ${bottom}v4`).join('')}`}
        className={styles.axis}
      />
      {x.map(([at, label]) => (
        <text key={at} x={at} y={bottom + 17} textAnchor="middle">
          {label}
        </text>
      ))}
      <text x={(left + right) / 2} y={bottom + 35} textAnchor="middle">
        {xLabel}
      </text>
      <text transform={`translate(11 ${(top + bottom) / 2}) rotate(-90)`} textAnchor="middle">
        {yLabel}
      </text>
    </g>
  );
}
