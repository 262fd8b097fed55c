import { clsx } from 'clsx';
import type { TreeRow } from '../../core/engine/api/clusters.ts';
import { RuledFigure } from '../charts/RuledFigure.tsx';
import { formatProbability, spaced } from '../ui/index.ts';
import type { Tree } from './PreferenceTree.tsx';
import { remarksOf, rowName } from './RowLabel.tsx';
import { formatScore, SCORE_HELP } from './score-help.ts';
import { type SlotFacts, treeNotes } from './tree-table.ts';
import styles from '../charts/figure.module.css';

const ROW = 20;
const TOP = 50;
const INDENT = 14;
const LETTER = 7.4;
const SMALL_LETTER = 5.4;
const BARS = 180;
const NOUN_LETTER = 6.2;
const NOUNS_TITLE = 'Attested nouns';
/** Right edges and the nouns' left edge, from the start of the bars. */
const COLUMNS = { p: BARS + 48, prior: BARS + 92, score: BARS + 146, nouns: BARS + 162 };

/** The tree as one SVG with its legend. Lightness and shape say all that colour does. */
export function TreeFigure({ facts, tree }: { facts: SlotFacts; tree: Tree }) {
  const { rows, score, nouns, observed } = tree;
  const isFolded = (row: TreeRow) => row.kind !== 'remainder' && row.via.length > 0;
  const remarks = (row: TreeRow) =>
    [
      isFolded(row) && '»',
      row.kind !== 'remainder' && row.source === 'end' && '†',
      remarksOf(row, observed).join(', '),
    ]
      .filter(Boolean)
      .join(' ');
  const lengthOf = (row: TreeRow) => rowName(row).length * LETTER + (remarks(row).length + 1) * SMALL_LETTER;
  const left = Math.max(120, ...rows.map((row) => row.depth * INDENT + lengthOf(row))) + 8;
  const scale = Math.max(...rows.map(({ p }) => p));
  const nounsOf = (row: TreeRow) => spaced((nouns.get(row.id) ?? []).map(({ noun }) => noun).join(', '));
  const hasNouns = rows.some(nounsOf);
  const nounsWidth = Math.max(NOUNS_TITLE.length, ...rows.map((row) => nounsOf(row).length)) * NOUN_LETTER;
  const width = Math.max(left + (hasNouns ? COLUMNS.nouns + nounsWidth : COLUMNS.score), 560);
  const bottom = TOP + rows.length * ROW + 6;
  const numbers = (...texts: string[]) =>
    [COLUMNS.p, COLUMNS.prior, COLUMNS.score].map((x, at) => (
      <text key={x} x={left + x} textAnchor="end">
        {texts[at]}
      </text>
    ));
  return (
    <RuledFigure
      {...{ width, bottom }}
      title={facts.title}
      top={TOP - 4}
      legend={[
        <MarksKey key="marks" />,
        `Bars show p. Bold: a top concept. »: levels folded above. †: own model ends. ${SCORE_HELP[score].formula}, where q is the prior.`,
        treeNotes(facts, tree).join(' '),
      ]}
    >
      <g transform={`translate(0 ${TOP - 10})`} className={styles.small}>
        <text>{rows.some(({ kind }) => kind === 'concept') ? 'Concept' : 'Word'}</text>
        <text x={left}>0</text>
        <text x={left + BARS} textAnchor="end">
          {formatProbability(scale)}
        </text>
        {numbers('p', 'prior', score)}
        {hasNouns && <text x={left + COLUMNS.nouns}>{NOUNS_TITLE}</text>}
      </g>
      <path d={`M${left} ${TOP - 4}V${bottom}`} className={styles.rule} />
      {rows.map((row, at) => (
        <g key={row.id} transform={`translate(0 ${TOP + at * ROW + 14})`}>
          <text x={row.depth * INDENT}>
            <tspan
              className={
                row.kind === 'remainder' ? styles.faint : clsx(styles[row.kind], row.top && styles.strong)
              }
            >
              {rowName(row)}
            </tspan>
            <tspan className={styles.small}>{` ${remarks(row)}`}</tspan>
          </text>
          <Marks
            x={left}
            p={(row.p / scale) * BARS}
            q={(row.q / scale) * BARS}
            hollow={row.kind !== 'remainder' && row.source === 'prior'}
          />
          {numbers(formatProbability(row.p), formatProbability(row.q), formatScore(score, row.score))}
          <text x={left + COLUMNS.nouns} className={styles.word}>
            {nounsOf(row)}
          </text>
        </g>
      ))}
    </RuledFigure>
  );
}

function MarksKey() {
  return (
    <>
      <Marks x={0} p={20} q={7} />
      <text x={26}>preferred</text>
      <Marks x={96} p={8} q={20} />
      <text x={124}>avoided</text>
      <Marks x={186} p={20} q={7} hollow />
      <text x={212}>shared out by the prior</text>
      <path d="M354 -11v14" className={styles.tick} />
      <text x={362}>prior (an arrowhead: beyond the scale)</text>
    </>
  );
}

function Marks({ x, p, q, hollow }: { x: number; p: number; q: number; hollow?: boolean }) {
  const look = p >= q ? styles.preferred : styles.avoided;
  return (
    <g transform={`translate(${x} -4)`}>
      <rect y={-4} width={p} height={8} className={clsx(look, hollow && styles.hollow)} />
      {q > p && <path d={`M${p} 0H${Math.min(q, BARS)}`} className={look} />}
      {q > BARS ? <path d={`M${BARS} -4l6 4l-6 4z`} /> : <path d={`M${q} -7v14`} className={styles.tick} />}
    </g>
  );
}
