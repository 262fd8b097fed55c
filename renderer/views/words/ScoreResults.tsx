import type { ScoredLine, ScoredTuple } from '../../../core/engine/api/words.ts';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import { useClusters } from '../../patterns/use-clusters.ts';
import { setDisplay, useDisplay } from '../../state/display.ts';
import { useKept } from '../../state/use-kept.ts';
import {
  Bar,
  type Column,
  Faint,
  formatCount,
  formatCounted,
  formatTiny,
  Segmented,
  Sheet,
  SHEET,
  Word,
} from '../../ui/index.ts';
import { formatPmi, scoreTable } from './score-table.ts';
import { ScoreDetail, TupleWords } from './ScoreDetail.tsx';
import styles from './score.module.css';

const ROWS_IN_SIGHT = 14;
const RANKINGS = [
  { value: 'probability', label: 'joint p' },
  { value: 'pmi', label: 'PMI' },
] as const;

type Scored = ScoredLine & { score: ScoredTuple };
type Faulty = ScoredLine & { fault: string };

const each = (row: Scored, text: (head: ScoredTuple['filled'][number]) => string) =>
  row.score.filled.map(text).join(' · ');

const RATING: Column<Scored> = {
  name: 'rating',
  numeric: true,
  width: '44px',
  help: 'The number that was pasted with the line. It has no part in the score. Evaluate correlates a table of ratings with the fit.',
  cell: ({ rating }) => rating,
};

function scoreColumns(rows: Scored[]): Column<Scored>[] {
  const { filled, observed } = rows[0].score;
  const likeliest = Math.max(...rows.map(({ score }) => score.probability));
  const slots = Math.max(filled.length, 1);
  const columns: Column<Scored>[] = [
    { name: 'rank', width: '28px', cell: (row) => <Faint>{row.score.rank}</Faint> },
    {
      name: 'read as',
      cell: (row) => (
        <span title={row.reread || undefined}>
          <TupleWords score={row.score} /> {row.reread && <small>({row.reread})</small>}
        </span>
      ),
    },
    {
      name: '',
      width: 'minmax(0, 0.3fr)',
      cell: (row) => <Bar share={row.score.probability / likeliest || 0} />,
    },
    {
      name: 'joint p',
      numeric: true,
      width: '60px',
      help: 'The probability of the whole tuple, which the bar shows. An open slot has the factor 1, so tuples rank only against those with the same frame and the same open slots.',
      cell: (row) => formatTiny(row.score.probability),
    },
    {
      name: 'fit',
      numeric: true,
      width: `${slots * 60}px`,
      help: 'p(noun | verb, slot) for each filled slot, over all frames with that slot.',
      cell: (row) => each(row, ({ fit }) => formatTiny(fit)),
    },
    {
      name: 'PMI',
      numeric: true,
      width: `${slots * 38}px`,
      help: 'log₂( p(noun | verb, slot) / p(noun | slot) ). The second is the clusters’ over all verbs. Above 0, the verb prefers the noun. Unlike the probabilities, it does not favour common words. Several slots rank by their sum.',
      cell: (row) => each(row, ({ pmi }) => formatPmi(pmi)),
    },
    {
      name: 'seen',
      numeric: true,
      width: '40px',
      help: 'How often the training data has the tuple. An open slot matches any head.',
      cell: (row) => formatCount(row.score.observed ?? 0),
    },
  ];
  const isRated = rows.some(({ rating }) => rating !== null);
  return [...(observed === null ? columns.slice(0, -1) : columns), ...(isRated ? [RATING] : [])];
}

const FAULTS: Column<Faulty>[] = [
  { name: 'line', width: '28px', cell: (row) => <Faint>{row.line}</Faint> },
  { name: 'typed', cell: (row) => <Word>{row.text}</Word> },
  { name: 'why', width: 'minmax(0, 2fr)', cell: (row) => <span title={row.fault}>{row.fault}</span> },
];

/** The tuples ranked, in groups that can be compared, and one of them explained. */
export function ScoreResults({ run, lines }: { run: string; lines: ScoredLine[] }) {
  const [chosen, setChosen] = useKept<number | null>('scored line', null);
  const rankBy = useDisplay((display) => display.rankBy);
  const { lineOf } = useClusters(run);
  const scored = lines.filter((line) => 'score' in line);
  const faulty = lines.filter((line) => 'fault' in line);
  const groups = [...new Set(scored.map(({ score }) => score.group))].map((group) =>
    scored.filter(({ score }) => score.group === group).sort((a, b) => a.score.rank - b.score.rank),
  );
  const current = scored.find(({ line }) => line === chosen) ?? groups.at(0)?.[0];
  const sized = (rows: unknown[]) => ({
    flex: 'none',
    height: SHEET.head + Math.min(rows.length, ROWS_IN_SIGHT) * SHEET.row,
  });
  return (
    <>
      <header>
        <output>
          {formatCounted(scored.length, 'tuple')} scored
          {faulty.length > 0 && `, ${formatCount(faulty.length)} not scorable`}
        </output>
        Rank by
        <Segmented
          label="Rank by"
          options={RANKINGS}
          value={rankBy}
          onChange={(next) => setDisplay({ rankBy: next })}
        />
        <ExportMenu
          name="the scores"
          table={() => scoreTable(lines, rankBy, (cluster) => lineOf(cluster).name)}
          bars="joint p"
        />
      </header>
      <div className={styles.groups}>
        {groups.map((rows) => {
          const { group } = rows[0].score;
          return (
            <Sheet
              key={group}
              label={`Ranked as ${group}`}
              title={
                <>
                  {group} {group.includes('[') && <Faint>with the slots in brackets open</Faint>}
                </>
              }
              columns={scoreColumns(rows)}
              rows={rows}
              style={sized(rows)}
              isSelected={(row) => row === current}
              onSelect={({ line }) => setChosen(line)}
            />
          );
        })}
        {faulty.length > 0 && (
          <Sheet label="Not scorable" columns={FAULTS} rows={faulty} style={sized(faulty)} />
        )}
      </div>
      {current && <ScoreDetail score={current.score} reread={current.reread} lineOf={lineOf} />}
    </>
  );
}
