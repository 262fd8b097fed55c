import { sum } from 'simple-statistics';
import { type Cell, digitsOf, printedColumns, type Table } from '../../core/engine/api/exports.ts';
import { clipped, formatCount } from '../ui/index.ts';
import { describeCut, MOST_FIGURE_ROWS } from './figure-text.ts';
import { RuledFigure } from './RuledFigure.tsx';
import styles from './figure.module.css';

const [TOP, ROW, GAP, BAR] = [44, 19, 14, 120];
const LEAST_WIDTH = 420;
const MOST_LETTERS = 72;

/** Enough for the wider fonts that may stand in for the app's. */
const widthOf = (text: string) => 6.4 * text.length + 2.4 * (text.match(/\p{Lu}/gu)?.length ?? 0);

function textOf(cell: Cell): string {
  if (typeof cell !== 'number') return clipped(cell ?? '', MOST_LETTERS);
  const size = Math.abs(cell);
  const digits = size >= 10 && Number.isFinite(size) ? formatCount(size) : digitsOf(size);
  return `${cell < 0 ? '-' : ''}${digits.replace(/^0\./, '.')}`.replaceAll('-', '−');
}

/** The first rows of a table, with bars before the column named `bars`. The caption's first sentence is the title. */
export function BarFigure({ table, bars }: { table: Table; bars: string }) {
  const rows = table.rows.slice(0, MOST_FIGURE_ROWS);
  const columns = printedColumns({ ...table, rows }).map((column) => {
    const texts = column.cells.map(textOf);
    const bar = column.name === bars ? BAR : 0;
    return { ...column, texts, bar, width: bar + Math.max(...[column.name, ...texts].map(widthOf)) + GAP };
  });
  const leftOf = (at: number) => sum(columns.slice(0, at).map(({ width }) => width));
  const [title, ...notes] = table.caption.split(/\.(?: |$)/);
  const about = notes.filter(Boolean).map((note) => `${note}. `);
  return (
    <RuledFigure
      title={title}
      width={Math.max(leftOf(columns.length) - GAP, LEAST_WIDTH, 1.1 * widthOf(title))}
      top={TOP}
      bottom={TOP + rows.length * ROW + 6}
      legend={[`${about.join('')}${describeCut(rows.length, table.rows.length)}Bars show ${bars}.`]}
    >
      {columns.map(({ name, numeric, cells, texts, bar, width }, at) => {
        const anchor = numeric ? ({ x: width - GAP, textAnchor: 'end' } as const) : {};
        const sizes = cells.map((cell) => Math.max(Number(cell), 0));
        const largest = Math.max(...sizes) || 1;
        return (
          <g key={at} transform={`translate(${leftOf(at)} ${TOP})`}>
            <text {...anchor} y={-6} className={styles.small}>
              {name}
            </text>
            {texts.map((text, row) => (
              <g key={row} transform={`translate(0 ${(row + 1) * ROW - 3})`}>
                {bar > 0 && (
                  <rect
                    y={-8}
                    width={(sizes[row] / largest) * (bar - 8)}
                    height={8}
                    className={styles.preferred}
                  />
                )}
                <text {...anchor}>{text}</text>
              </g>
            ))}
          </g>
        );
      })}
    </RuledFigure>
  );
}
