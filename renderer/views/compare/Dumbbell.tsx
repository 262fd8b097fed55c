import {
  type DifferenceRow,
  type Gap,
  type Grounds,
  isObserved,
  type Quantity,
} from '../../../core/engine/api/compare.ts';
import { type Scale, scaleOf } from './measure.ts';
import { type Both, Shape, SIDES } from './sides.tsx';

export const ROW_HEIGHT = 24;
const LANES: Both<number> = { a: 8, b: 16 };

interface DumbbellProps {
  gap: Gap;
  x: Scale;
  colours: Both<string>;
  priors?: Both<number>;
  own?: Both<boolean>;
}

/** A above B, each with its range over seeds as a band, its interval over documents as a line, and its prior as a tick. */
export function Dumbbell({ gap, x, colours, priors, own }: DumbbellProps) {
  return (
    <g>
      <path
        d={`M${x(gap.a.value)} ${LANES.a}L${x(gap.b.value)} ${LANES.b}`}
        stroke="var(--neutral)"
        strokeWidth={1.5}
      />
      {SIDES.map((side) => {
        const { value, seeds, sample } = gap[side];
        const [y, colour] = [LANES[side], colours[side]];
        return (
          <g key={side}>
            {seeds && (
              <rect
                x={x(seeds[0])}
                y={y - 3.5}
                width={x(seeds[1]) - x(seeds[0])}
                height={7}
                fill={colour}
                fillOpacity={0.35}
              />
            )}
            {sample && <path d={`M${x(sample[0])} ${y}H${x(sample[1])}`} stroke={colour} />}
            {priors && (
              <path
                d={priorMark(x, priors[side], y)}
                fill="none"
                stroke="var(--ink-soft)"
                strokeWidth={1.25}
              />
            )}
            <Shape side={side} colour={colour} x={x(value)} y={y} hollow={own && !own[side]} />
          </g>
        );
      })}
    </g>
  );
}

interface RowDumbbellProps {
  row: DifferenceRow;
  measure: Quantity;
  scale: ReturnType<typeof scaleOf>;
  colours: Both<string>;
}

/** For a row of a difference tree. A score has its prior built in, so only p gets the ticks. */
export function RowDumbbell({ row, measure, scale: { x, isDrawn }, colours }: RowDumbbellProps) {
  const priors = measure === 'p' ? { a: row.masses.a.q, b: row.masses.b.q } : undefined;
  return isDrawn(row) && <Dumbbell gap={row} own={row.own} {...{ x, colours, priors }} />;
}

/** A prior beyond the scale points onward. */
function priorMark(x: Scale, prior: number, y: number): string {
  return x(prior) < x(Infinity) ? `M${x(prior)} ${y - 4}v8` : `M${x(prior) + 1} ${y - 3}l3 3l-3 3`;
}

export function Axis({ x, ticks, y }: { x: Scale; ticks: number[]; y: number }) {
  return ticks.map((tick) => (
    <text key={tick} x={x(tick)} y={y} textAnchor="middle" fontSize={11} fill="var(--ink-faint)">
      {String(tick)
        .replace('-', '−')
        .replace(/^(−?)0\./, '$1.')}
    </text>
  ));
}

export const KEY_WIDTH = 490;
/** About what a letter of the key takes, and a mark with the gap before it. */
const KEY_SPACING = { letter: 5.4, mark: 28 };

/** What the marks mean, on one line. A list has no priors, and a tree has them only beside p. */
export function DumbbellKey({ y, grounds, hasPriors }: { y: number; grounds: Grounds; hasPriors?: boolean }) {
  const ink = 'var(--ink-soft)';
  const [observed, tested] = [isObserved(grounds), grounds.searched !== null];
  const entries = [
    {
      isUsed: !observed,
      label: 'over seeds',
      mark: <rect y={y - 3.5} width={14} height={7} fill={ink} fillOpacity={0.35} />,
    },
    { isUsed: observed && tested, label: '95% over documents', mark: <path d={`M0 ${y}h14`} stroke={ink} /> },
    {
      isUsed: hasPriors,
      label: observed ? 'all nouns' : 'prior',
      mark: <path d={`M11 ${y - 4}v8`} stroke={ink} strokeWidth={1.25} />,
    },
    {
      isUsed: !observed && hasPriors !== undefined,
      label: 'filled in',
      mark: <Shape side="a" colour={ink} x={10} y={y} hollow />,
    },
    { isUsed: tested, label: 'bold: real; pale: not shown to be', mark: null },
  ].filter(({ isUsed }) => isUsed);
  const leftOf = (at: number) =>
    entries
      .slice(0, at)
      .reduce((left, { label }) => left + KEY_SPACING.mark + label.length * KEY_SPACING.letter, 0);
  return entries.map(({ label, mark }, at) => (
    <g key={label} transform={`translate(${leftOf(at)} 0)`}>
      {mark}
      <text x={mark ? 18 : 4} y={y + 4} fontSize={12} fill="var(--ink-faint)">
        {label}
      </text>
    </g>
  ));
}
