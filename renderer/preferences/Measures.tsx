import type { Score } from '../../core/engine/api/clusters.ts';
import { formatProbability, Term } from '../ui/index.ts';
import { formatScore, SCORE_HELP, scoreColour } from './score-help.ts';
import styles from './tree.module.css';

interface MeasuresProps {
  row: { p: number; q: number; score: number | null };
  score: Score;
  /** The probability that fills the whole width. */
  scale: number;
  /** For detail that the a-priori model supplies. */
  hollow?: boolean;
  cell?: 'td' | 'span';
}

/** Four cells: p as a bar with the prior as a tick on the same scale, then p, the prior and the score. */
export function Measures({ row, score, scale, hollow, cell: Cell = 'span' }: MeasuresProps) {
  const length = (probability: number) => `${Math.min(probability / scale, 1) * 100}%`;
  const colour = scoreColour(score, row.score);
  return (
    <>
      {' '}
      <Cell className={styles.bars}>
        <span className={styles.bar} data-hollow={hollow} style={{ width: length(row.p), color: colour }} />
        {row.q > row.p && (
          <span
            className={styles.shortfall}
            style={{ width: length(Math.min(row.q, scale) - row.p), color: colour }}
          />
        )}
        <span className={styles.tick} data-beyond={row.q > scale} style={{ left: length(row.q) }} />
      </Cell>
      <Cell className={styles.number}>{formatProbability(row.p)}</Cell>
      <Cell className={styles.prior}>{formatProbability(row.q)}</Cell>
      <Cell className={styles.score} data-avoided={row.p < row.q}>
        {formatScore(score, row.score)}
      </Cell>
    </>
  );
}

export function MeasureHeads({
  score,
  prior,
  cell: Cell = 'span',
}: {
  score: Score;
  prior: string;
  cell?: 'th' | 'span';
}) {
  const { formula, effect } = SCORE_HELP[score];
  return (
    <>
      <Cell className={styles.legend}>
        <span className={styles.bar} /> slot <span className={styles.tick} /> prior
      </Cell>
      <Cell className={styles.number}>
        <Term explanation="The probability that this slot’s head falls under the row.">p</Term>
      </Cell>
      <Cell className={styles.number}>
        <Term explanation={prior}>prior</Term>
      </Cell>
      <Cell className={styles.number}>
        <Term
          explanation={
            <>
              <p>{formula}</p>
              <p>{effect}</p>
              {score === 'div' && <p>A dash marks rows where both p and q are below the minimum support.</p>}
            </>
          }
        >
          {score}
        </Term>
      </Cell>
    </>
  );
}
