import { scaleLinear } from 'd3-scale';
import { type Card, formatInterval, formatValue, type Scores } from '../../../core/engine/api/evaluate.ts';
import type { Table } from '../../../core/engine/api/exports.ts';
import { columnsOf } from '../../export/columns.ts';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import { Explained } from './Explained.tsx';
import { Section } from './Section.tsx';
import styles from './evaluate.module.css';

const WHISKER_WIDTH = 130;

interface ScoreTableProps {
  title: string;
  scores: Scores & Partial<Pick<Card, 'warnings'>>;
  source: string;
  /** Of the first row's mark. */
  colour?: string;
}

/** A model beside its baselines. */
export function ScoreTable({ title, scores, source, colour }: ScoreTableProps) {
  const { columns, rows, notes, warnings = [] } = scores;
  const [main, ...others] = columns;
  const hasIntervals = rows.some(({ interval }) => interval);
  const hasRoom = others.length === 0;
  const ends = rows.flatMap(({ values, interval }) => interval ?? values[0] ?? []);
  const x = scaleLinear([Math.min(...ends), Math.max(...ends)], [5, WHISKER_WIDTH - 5]);

  const table = (): Table => ({
    caption: [`${title} on ${source}.`, ...notes, ...warnings].join(' '),
    columns: columnsOf(
      'Method',
      `${main.name}#`,
      ...(hasIntervals ? ['95% from#', '95% to#'] : []),
      ...others.map(({ name }) => `${name}#`),
    ),
    rows: rows.map(({ name, values: [first, ...rest], interval }) => [
      name,
      first,
      ...(hasIntervals ? (interval ?? [null, null]) : []),
      ...rest,
    ]),
  });

  return (
    <Section title={title} tools={<ExportMenu name={`${title} ${main.name}`} table={table} />}>
      <table className={styles.scores} aria-label={`${main.name} beside the baselines`}>
        <thead>
          <tr>
            <th scope="col" data-text>
              Method
            </th>
            <th scope="col">
              <Explained>{main.name}</Explained>
            </th>
            {hasIntervals && (
              <th scope="col" colSpan={hasRoom ? 2 : 1} data-text>
                <Explained>95% interval</Explained>
              </th>
            )}
            {others.map(({ name }) => (
              <th key={name} scope="col">
                <Explained>{name}</Explained>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, values: [first, ...rest], interval }, row) => (
            <tr key={name}>
              <th scope="row">
                <Explained>{name}</Explained>
              </th>
              <td className={styles.main}>{formatValue(first, main.unit)}</td>
              {hasIntervals && (
                <td className={styles.interval} data-text>
                  {interval && formatInterval(interval, main.unit)}
                </td>
              )}
              {others.map(({ name: column, unit }, i) => (
                <td key={column}>{formatValue(rest[i], unit)}</td>
              ))}
              {hasRoom && (
                <td className={styles.whisker}>
                  <svg width={WHISKER_WIDTH} height={12} color={row === 0 ? colour : undefined} aria-hidden>
                    {interval && (
                      <path
                        d={`M${x(interval[0])} 6H${x(interval[1])}`}
                        stroke="currentColor"
                        strokeWidth={2}
                      />
                    )}
                    {first !== null && <circle cx={x(first)} cy={6} r={3.5} fill="currentColor" />}
                  </svg>
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <p className={styles.notes}>{notes.join(' ')}</p>
    </Section>
  );
}
