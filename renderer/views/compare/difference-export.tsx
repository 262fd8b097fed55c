import {
  type DifferenceRow,
  isNoise,
  type Quantity,
  VERDICT_NAMES,
} from '../../../core/engine/api/compare.ts';
import { type Table, tableOf } from '../../../core/engine/api/exports.ts';
import { itemTitle } from '../../../core/engine/api/words.ts';
import { restName } from '../../preferences/TreeGrid.tsx';
import { Axis, DumbbellKey, ROW_HEIGHT, RowDumbbell } from './Dumbbell.tsx';
import { differenceName, numbersOf, originOf, scaleOf } from './measure.ts';
import { type Both, LETTERS, Shape, SIDES } from './sides.tsx';

const PLOT = { left: 250, width: 220 };
const NUMBERS = [520, 575, 635];
const TOP = 64;

interface Drawn {
  rows: DifferenceRow[];
  measure: Quantity;
  names: Both<string>;
}

const nameOf = (row: DifferenceRow) => (row.named ? itemTitle(row.named) : restName(row));

export function DifferenceFigure({ rows, measure, names, colours }: Drawn & { colours: Both<string> }) {
  const scale = scaleOf(measure, rows, PLOT.width);
  const { x, ticks } = scale;
  const bottom = TOP + rows.length * ROW_HEIGHT;
  const numbers = (texts: string[], y: number) =>
    texts.map((text, at) => (
      <text key={at} x={NUMBERS[at]} y={y} textAnchor="end">
        {text}
      </text>
    ));
  return (
    <svg width={640} height={bottom + 28} fontSize={13} fill="var(--ink)">
      {SIDES.map((side, at) => (
        <g key={side}>
          <Shape side={side} colour={colours[side]} x={6} y={9 + 18 * at} />
          <text x={16} y={13 + 18 * at}>{`${LETTERS[side]}: ${names[side]}`}</text>
        </g>
      ))}
      <g transform={`translate(${PLOT.left} 0)`}>
        <text x={-10} y={TOP - 6} textAnchor="end">
          {measure}
        </text>
        <Axis x={x} ticks={ticks} y={TOP - 6} />
        <path d={`M${x(originOf(measure))} ${TOP}V${bottom}`} stroke="var(--neutral)" />
      </g>
      {numbers(['A', 'B', differenceName(measure)], TOP - 6)}
      {rows.map((row, at) => (
        <g
          key={row.id}
          transform={`translate(0 ${TOP + at * ROW_HEIGHT})`}
          opacity={!row.named || isNoise(row.verdict) ? 0.5 : 1}
        >
          <text
            x={row.depth * 12}
            y={16}
            fontSize={row.named?.kind === 'concept' ? 11 : 13}
            fontStyle={row.named?.kind === 'word' ? 'italic' : 'normal'}
          >
            {nameOf(row)}
          </text>
          <g transform={`translate(${PLOT.left} 0)`}>
            <RowDumbbell {...{ row, measure, scale, colours }} />
          </g>
          {numbers(numbersOf(measure, row), 16)}
        </g>
      ))}
      <DumbbellKey y={bottom + 16} />
    </svg>
  );
}

export function differenceTable({ rows, measure, names }: Drawn): Table {
  const scored = (value: (row: DifferenceRow) => number | undefined) => (row: DifferenceRow) =>
    row.supported ? value(row) : null;
  return tableOf(`A: ${names.a}. B: ${names.b}`, rows, [
    ['filler', nameOf],
    ['depth', ({ depth }) => depth],
    [`${measure} in A`, scored(({ a }) => a.value)],
    [`${measure} in B`, scored(({ b }) => b.value)],
    [differenceName(measure), scored(({ difference }) => difference)],
    ['prior A', ({ masses }) => masses.a.q],
    ['prior B', ({ masses }) => masses.b.q],
    ['seeds A from', scored(({ a }) => a.seeds?.[0])],
    ['seeds A to', scored(({ a }) => a.seeds?.[1])],
    ['seeds B from', scored(({ b }) => b.seeds?.[0])],
    ['seeds B to', scored(({ b }) => b.seeds?.[1])],
    ['verdict', ({ named, verdict }) => named && VERDICT_NAMES[verdict]],
  ]);
}
