import {
  type Difference,
  type DifferenceRow,
  isDoubtful,
  judgedColumns,
  type Quantity,
  verdictName,
} from '../../../core/engine/api/compare.ts';
import { type Table, tableOf } from '../../../core/engine/api/exports.ts';
import { itemTitle } from '../../../core/engine/api/words.ts';
import { RuledFigure } from '../../charts/RuledFigure.tsx';
import { restName } from '../../preferences/TreeGrid.tsx';
import { SUMMARY_PARTS } from './DifferenceSummary.tsx';
import { Axis, DumbbellKey, ROW_HEIGHT, RowDumbbell } from './Dumbbell.tsx';
import { FIGURE_WIDTH, KeySpan, SideNames } from './figure-parts.tsx';
import { describeDifference } from './GroundsNote.tsx';
import { badgeOf, differenceName, numbersOf, originOf, scaleOf } from './measure.ts';
import { type Both, LETTERS, SIDES } from './sides.tsx';
import styles from '../../charts/figure.module.css';

const PLOT = { left: 290, width: 220 };
const NUMBERS = [560, 615, FIGURE_WIDTH - 2];
const TOP = 82;

interface Drawn extends Difference {
  measure: Quantity;
  names: Both<string>;
}

function describeSummary({ summary, grounds }: Difference): string {
  return SUMMARY_PARTS.map(([part, title]) => {
    const names = summary[part].map(
      (named) =>
        itemTitle(named) + (part !== 'shared' && isDoubtful(named, grounds) ? ' (could be chance)' : ''),
    );
    return `${title}: ${names.join(', ') || 'nothing much'}.`;
  }).join(' ');
}

export function DifferenceFigure({ colours, ...drawn }: Drawn & { colours: Both<string> }) {
  const { rows, measure, names, grounds } = drawn;
  const scale = scaleOf(measure, rows, PLOT.width);
  const { x, ticks } = scale;
  const bottom = TOP + rows.length * ROW_HEIGHT;
  const numbers = (texts: string[], y: number) =>
    texts.map((text, at) => (
      <text key={at} x={NUMBERS[at]} y={y} textAnchor="end">
        {text}
      </text>
    ));
  const parts = rows.some(({ part }) => part)
    ? ' “Part”: the rest of the concept is counted in other rows.'
    : '';
  return (
    <RuledFigure
      title={`Two slots, by ${measure}`}
      width={FIGURE_WIDTH}
      top={TOP}
      bottom={bottom}
      legend={[
        <DumbbellKey key="key" y={-4} grounds={grounds} hasPriors={measure === 'p'} />,
        describeSummary(drawn),
        describeDifference(drawn) + parts,
      ]}
    >
      <SideNames names={names} colours={colours} y={36} />
      <g transform={`translate(${PLOT.left} 0)`}>
        <Axis x={x} ticks={ticks} y={TOP - 6} />
        <path d={`M${x(originOf(measure))} ${TOP}V${bottom}`} className={styles.grid} />
      </g>
      {numbers(['A', 'B', differenceName(measure)], TOP - 6)}
      {rows.map((row, at) => (
        <g
          key={row.id}
          transform={`translate(0 ${TOP + at * ROW_HEIGHT})`}
          className={row.real ? styles.strong : undefined}
          opacity={!row.named || !row.supported || isDoubtful(row, grounds) ? 0.55 : 1}
        >
          <text x={row.depth * 12} y={16}>
            {row.named ? <KeySpan {...row.named} /> : restName(row)}
            <tspan className={styles.small} fontWeight={400}>{` ${badgeOf(row, grounds)}`}</tspan>
          </text>
          <g transform={`translate(${PLOT.left} 0)`}>
            <RowDumbbell {...{ row, measure, scale, colours }} />
          </g>
          {numbers(numbersOf(measure, row), 16)}
        </g>
      ))}
    </RuledFigure>
  );
}

export function differenceTable(drawn: Drawn): Table {
  const { rows, measure, names, grounds } = drawn;
  const scored = (value: (row: DifferenceRow) => number) => (row: DifferenceRow) =>
    row.supported ? value(row) : null;
  const remarks = (row: DifferenceRow) =>
    [badgeOf(row, grounds), ...SIDES.map((side) => !row.own[side] && `${LETTERS[side]} filled in`)]
      .filter(Boolean)
      .join(', ');
  return tableOf(
    `A: ${names.a}. B: ${names.b}. ${describeSummary(drawn)} ${describeDifference(drawn)}`,
    rows,
    [
      ['filler', (row) => (row.named ? itemTitle(row.named) : restName(row))],
      ['depth', ({ depth }) => depth],
      [`${measure} in A`, scored(({ a }) => a.value)],
      [`${measure} in B`, scored(({ b }) => b.value)],
      [differenceName(measure), scored(({ difference }) => difference)],
      ['prior A', ({ masses }) => masses.a.q],
      ['prior B', ({ masses }) => masses.b.q],
      ...judgedColumns(rows),
      ['verdict', (row) => row.named && verdictName(row)],
      rows.some(remarks) && ['remarks', remarks],
    ],
  );
}
