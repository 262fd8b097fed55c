import type { ReactNode } from 'react';
import styles from './figure.module.css';

const KEY_LINE = 18;

interface RuledFigureProps {
  title: ReactNode;
  width: number;
  /** Where the two rules lie. */
  top: number;
  bottom: number;
  /** What the marks mean, a line each. They are drawn on the baseline 0. */
  legend: ReactNode[];
  children: ReactNode;
}

/** A figure set like a table in print: a title, rows between two rules, and a legend. */
export function RuledFigure({ title, width, top, bottom, legend, children }: RuledFigureProps) {
  return (
    <svg className={styles.figure} width={width} height={bottom + legend.length * KEY_LINE + 6}>
      <text y={15} className={styles.title}>
        {title}
      </text>
      <path d={`M0 ${top}H${width}M0 ${bottom}H${width}`} className={styles.rule} />
      {children}
      {legend.map((line, at) => (
        <g key={at} transform={`translate(0 ${bottom + (at + 1) * KEY_LINE})`} className={styles.small}>
          {typeof line === 'string' ? <text>{line}</text> : line}
        </g>
      ))}
    </svg>
  );
}
