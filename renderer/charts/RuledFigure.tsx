import type { ReactNode } from 'react';
import { wrapped } from './figure-text.ts';
import styles from './figure.module.css';

const KEY_LINE = 18;
const KEY_LETTER = 5.8;

interface RuledFigureProps {
  title: ReactNode;
  width: number;
  /** Where the two rules lie. */
  top: number;
  bottom: number;
  /** What the marks mean, a line each, drawn on the baseline 0. Plain text is wrapped. */
  legend: ReactNode[];
  children: ReactNode;
}

/** A figure set like a table in print: a title, rows between two rules, and a legend. */
export function RuledFigure({ title, width, top, bottom, legend, children }: RuledFigureProps) {
  const lines = legend.flatMap((line): ReactNode[] =>
    typeof line === 'string' ? wrapped(line, width / KEY_LETTER) : [line],
  );
  return (
    <svg className={styles.figure} width={width} height={bottom + lines.length * KEY_LINE + 6}>
      <text y={15} className={styles.title}>
        {title}
      </text>
      <path d={`M0 ${top}H${width}M0 ${bottom}H${width}`} className={styles.rule} />
      {children}
      {lines.map((line, at) => (
        <g key={at} transform={`translate(0 ${bottom + (at + 1) * KEY_LINE})`} className={styles.small}>
          {typeof line === 'string' ? <text>{line}</text> : line}
        </g>
      ))}
    </svg>
  );
}
