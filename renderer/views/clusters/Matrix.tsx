import { memo } from 'react';
import type { ClusterSummary, Overview } from '../../../core/engine/api/clusters.ts';
import { PatternSpans } from '../../patterns/PatternSpans.tsx';
import { clipped, formatPercent, spaced } from '../../ui/index.ts';
import styles from '../../charts/figure.module.css';

export const MATRIX = { cell: 16, left: 330, top: 78 };
const { cell: CELL, left: LEFT, top: TOP } = MATRIX;
const LABEL_LETTERS = 41;
const VERB_LETTERS = 13;
const KEY_SHARES = [0.05, 0.25, 1];

export type MatrixRow = ClusterSummary & { name: string };

export const VerbHeads = memo(({ verbs }: { verbs: string[] }) =>
  verbs.map((verb, at) => (
    <text
      key={verb}
      transform={`translate(${at * CELL + 12} ${TOP - 4}) rotate(-90)`}
      className={styles.word}
    >
      {clipped(spaced(verb), VERB_LETTERS)}
    </text>
  )),
);

export const ClusterHeads = memo(({ rows }: { rows: MatrixRow[] }) =>
  rows.map(({ cluster, name, pattern }, at) => (
    <g key={cluster} transform={`translate(0 ${at * CELL + 12})`}>
      <text x={LEFT - 6} textAnchor="end" className={styles.small}>
        {cluster}
      </text>
      <text x={LEFT - 30} textAnchor="end">
        <PatternSpans name={name} parts={pattern} letters={LABEL_LETTERS} />
      </text>
    </g>
  )),
);

/** A square whose area is the share. */
function square(row: number, column: number, share: number): string {
  const side = (CELL - 2) * Math.sqrt(share);
  const [x, y] = [column, row].map((at) => ((at + 0.5) * CELL - side / 2).toFixed(1));
  return `M${x} ${y}h${side.toFixed(1)}v${side.toFixed(1)}H${x}z`;
}

export const Cells = memo(({ overview: { clusters, verbs, cells } }: { overview: Overview }) => {
  const rows = clusters.map((_, at) => `M0 ${(at + 0.5) * CELL}h${verbs.length * CELL}`);
  const columns = verbs.map((_, at) => `M${(at + 0.5) * CELL} 0v${clusters.length * CELL}`);
  return (
    <>
      <path d={[...rows, ...columns].join('')} className={styles.grid} strokeWidth={0.6} />
      <path d={cells.map((cell) => square(...cell)).join('')} className={styles.preferred} strokeWidth={0} />
    </>
  );
});

export function MatrixKey() {
  return (
    <g transform="translate(16 24)" className={styles.small}>
      <text>A square’s area is p(cluster | verb). Those under 2% are left out.</text>
      {KEY_SHARES.map((share, at) => (
        <g key={share} transform={`translate(${at * 60} 10)`}>
          <path d={square(0, 0, share)} className={styles.preferred} strokeWidth={0} />
          <text x={CELL + 4} y={12}>
            {formatPercent(share).replace('.0', '')}
          </text>
        </g>
      ))}
    </g>
  );
}

export function MatrixFigure({ overview, rows }: { overview: Overview; rows: MatrixRow[] }) {
  return (
    <svg
      className={styles.figure}
      width={LEFT + overview.verbs.length * CELL}
      height={TOP + rows.length * CELL}
    >
      <MatrixKey />
      <g transform={`translate(${LEFT} 0)`}>
        <VerbHeads verbs={overview.verbs} />
      </g>
      <g transform={`translate(0 ${TOP})`}>
        <ClusterHeads rows={rows} />
      </g>
      <g transform={`translate(${LEFT} ${TOP})`}>
        <Cells overview={overview} />
      </g>
    </svg>
  );
}
