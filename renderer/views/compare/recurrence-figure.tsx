import { type Alignment, LEAST_SIMILARITY } from '../../../core/engine/api/compare.ts';
import { RuledFigure } from '../../charts/RuledFigure.tsx';
import { PatternSpans } from '../../patterns/PatternSpans.tsx';
import type { Clusters } from '../../patterns/use-clusters.ts';
import { clipped, formatSimilarity, spaced } from '../../ui/index.ts';
import { FIGURE_WIDTH } from './figure-parts.tsx';
import styles from '../../charts/figure.module.css';

const [TOP, ROW] = [44, 32];
const CELLS = { left: 400, width: 70 };

export interface RecurrenceRow {
  cluster: number;
  recurs: number;
  /** [other run] */
  matches: (Alignment['pairs'][number] | undefined)[];
}

/** How much of its colour a cell has. */
export function shadeOf(similarity: number): number {
  return 0.06 + (0.3 * (similarity - LEAST_SIMILARITY)) / (1 - LEAST_SIMILARITY);
}

interface RecurrenceFigureProps {
  name: string;
  clusters: Clusters;
  rows: RecurrenceRow[];
  /** [other run] */
  heads: string[];
  summary: string;
}

export function RecurrenceFigure({ name, clusters, rows, heads, summary }: RecurrenceFigureProps) {
  const leftOf = (at: number) => CELLS.left + at * CELLS.width;
  // A long name would not fit its column.
  const areNumbered = heads.some((head) => head.length > 11);
  const key = areNumbered ? heads.map((head, at) => ` Run ${at + 2}: ${head}.`).join('') : '';
  return (
    <RuledFigure
      title={clipped(`Clusters of ${name} in other runs`, 80)}
      width={Math.max(leftOf(heads.length), FIGURE_WIDTH)}
      top={TOP}
      bottom={TOP + rows.length * ROW + 2}
      legend={[
        `${summary} Each cell has the matched cluster’s number and its similarity, from ${LEAST_SIMILARITY} to 1.${key}`,
      ]}
    >
      <g transform={`translate(0 ${TOP - 6})`} className={styles.small}>
        <text x={CELLS.left - 8} textAnchor="end">
          recurs in
        </text>
        {heads.map((head, at) => (
          <text key={at} x={leftOf(at + 0.5)} textAnchor="middle">
            {areNumbered ? `run ${at + 2}` : head}
          </text>
        ))}
      </g>
      {rows.map(({ cluster, recurs, matches }, row) => (
        <g key={cluster} transform={`translate(0 ${TOP + row * ROW + 2})`}>
          <text x={22} y={13} textAnchor="end" className={styles.small}>
            {cluster}
          </text>
          <text x={28} y={13}>
            <PatternSpans {...clusters.lineOf(cluster)} letters={44} />
          </text>
          <text x={28} y={27} className={`${styles.small} ${styles.word}`}>
            {clipped(spaced(clusters.lineOf(cluster).verbs.join(', ')), 56)}
          </text>
          <text x={CELLS.left - 8} y={19} textAnchor="end">{`${recurs} of ${heads.length + 1}`}</text>
          {matches.map((pair, at) => (
            <g key={at} transform={`translate(${leftOf(at)} 0)`}>
              {pair && (
                <rect
                  width={CELLS.width - 2}
                  height={ROW - 2}
                  fill="var(--preferred)"
                  fillOpacity={shadeOf(pair.similarity)}
                />
              )}
              <text x={CELLS.width / 2} y={19} textAnchor="middle">
                {pair && <tspan className={styles.small}>{`${pair.b} `}</tspan>}
                {pair ? formatSimilarity(pair.similarity) : '–'}
              </text>
            </g>
          ))}
        </g>
      ))}
    </RuledFigure>
  );
}
