import {
  ALTERNATIONS,
  describeKind,
  type rankedAlternations,
  ruleOf,
  type WhichAlternation,
} from '../../../core/engine/api/compare.ts';
import { describeCut, MOST_FIGURE_ROWS } from '../../charts/figure-text.ts';
import { RuledFigure } from '../../charts/RuledFigure.tsx';
import { clipped, formatCount, formatSimilarity, spaced } from '../../ui/index.ts';
import { FIGURE_WIDTH } from './figure-parts.tsx';
import styles from '../../charts/figure.module.css';

const [TOP, ROW] = [44, 20];
const BAR = { left: 550, width: 95 };

type Ranked = ReturnType<typeof rankedAlternations>;

export const headsOf = ({ tokens }: Ranked[number]) =>
  tokens.map((count) => formatCount(Math.round(count))).join(' / ');

export function describeHeads(which: WhichAlternation): string {
  const { kinds, isActiveOnly } = ruleOf(which);
  return `Heads: ${kinds.map(describeKind).join(' / ')}${isActiveOnly ? ', without passives' : ''}.`;
}

interface AlternationsFigureProps {
  shown: Ranked;
  /** The highest score of all verbs. */
  best: number;
  run: string;
  which: WhichAlternation;
  filter: string;
}

export function AlternationsFigure({ shown, best, run, which, filter }: AlternationsFigureProps) {
  const rows = shown.slice(0, MOST_FIGURE_ROWS);
  const legend = [
    `${describeCut(rows.length, shown.length)}Verbs of ${run}${filter ? ` with “${filter}”` : ''}.`,
    describeHeads(which),
    'The score, from 0 to 1, is how far the same nouns and concepts fill both slots, lessened where a variant is rare.',
  ];
  return (
    <RuledFigure
      title={
        typeof which === 'string'
          ? `The ${which} alternation: ${ALTERNATIONS[which].example}`
          : 'Verbs with two like slots'
      }
      width={FIGURE_WIDTH}
      top={TOP}
      bottom={TOP + rows.length * ROW + 6}
      legend={[legend.join(' ')]}
    >
      <g transform={`translate(0 ${TOP - 6})`} className={styles.small}>
        <text x={40}>verb</text>
        <text x={160}>seen in both slots</text>
        <text x={BAR.left - 10} textAnchor="end">
          heads
        </text>
        <text x={FIGURE_WIDTH} textAnchor="end">
          score
        </text>
      </g>
      {rows.map((row, at) => (
        <g key={row.verb} transform={`translate(0 ${TOP + (at + 1) * ROW - 3})`}>
          <text x={30} textAnchor="end" className={styles.small}>
            {row.rank}
          </text>
          <text x={40} className={`${styles.word} ${styles.strong}`}>
            {clipped(spaced(row.verb), 17)}
          </text>
          <text x={160} className={styles.word}>
            {clipped(spaced(row.nouns.join(', ')), 50)}
          </text>
          <text x={BAR.left - 10} textAnchor="end" className={styles.small}>
            {headsOf(row)}
          </text>
          <rect
            x={BAR.left}
            y={-8}
            width={(row.score / best) * BAR.width}
            height={8}
            className={styles.preferred}
          />
          <text x={FIGURE_WIDTH} textAnchor="end">
            {formatSimilarity(row.score)}
          </text>
        </g>
      ))}
    </RuledFigure>
  );
}
