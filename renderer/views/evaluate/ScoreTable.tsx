import { scaleLinear } from 'd3-scale';
import { type Card, formatValue, type Scores } from '../../../core/engine/api/evaluate.ts';
import { exportOf } from '../../export/ExportedSheet.tsx';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import { Explained } from './Explained.tsx';
import { intervalColumns, type ResultColumn, ResultTable } from './ResultTable.tsx';
import { extentOf, ScoreFigure, Whisker } from './ScoreFigure.tsx';
import { Section } from './Section.tsx';
import styles from './evaluate.module.css';

const WHISKER_WIDTH = 90;

type Row = Scores['rows'][number];

interface ScoreTableProps {
  title: string;
  scores: Scores & Partial<Pick<Card, 'warnings'>>;
  source: string;
  /** Of the first row's mark. */
  colour?: string;
}

/** A model beside its baselines. */
export function ScoreTable({ title, scores, source, colour }: ScoreTableProps) {
  const { rows, notes, warnings = [] } = scores;
  const [main] = scores.columns;
  const x = scaleLinear(extentOf(rows), [5, WHISKER_WIDTH - 5]);

  const whisker = (row: Row) => (
    <svg width={WHISKER_WIDTH} height={12} color={row === rows[0] ? colour : undefined} aria-hidden>
      <Whisker row={row} x={x} y={6} />
    </svg>
  );
  const [first, ...others] = scores.columns.map(({ name, unit }, at): ResultColumn<Row> => ({
    name,
    numeric: true,
    value: ({ values }) => values[at],
    cell: ({ values }) => formatValue(values[at], unit),
  }));
  const columns: (ResultColumn<Row> | false)[] = [
    {
      name: 'Method',
      heads: true,
      value: ({ name }) => name,
      cell: ({ name }) => <Explained>{name}</Explained>,
    },
    { ...first, className: styles.main },
    ...(rows.some(({ interval }) => interval) ? intervalColumns((row: Row) => row.interval, main.unit) : []),
    ...others,
    others.length === 0 && { name: '', className: styles.whisker, cell: whisker },
  ];
  const caption = [`${title} on ${source}.`, ...notes, ...warnings].join(' ');
  const tools = (
    <ExportMenu
      name={`${title} ${main.name}`}
      figure={() => <ScoreFigure {...{ title, scores, caption, colour }} />}
      table={() => exportOf(caption, rows, columns)}
    />
  );

  return (
    <Section title={title} tools={tools}>
      <ResultTable
        className={styles.scores}
        aria-label={`${main.name} beside the baselines`}
        {...{ columns, rows }}
      />
      <p className={styles.notes}>{notes.join(' ')}</p>
    </Section>
  );
}
