import { type Change, describeGrounds, type Grounds, isDoubtful } from '../../../core/engine/api/compare.ts';
import { describeCut, MOST_FIGURE_ROWS } from '../../charts/figure-text.ts';
import { RuledFigure } from '../../charts/RuledFigure.tsx';
import { clipped, formatCount, formatProbability, spaced } from '../../ui/index.ts';
import { Axis, Dumbbell, DumbbellKey } from './Dumbbell.tsx';
import { FIGURE_WIDTH, KeySpan, SideNames } from './figure-parts.tsx';
import { describeVerdict } from './measure.ts';
import { type Both, LETTERS, SIDES } from './sides.tsx';
import styles from '../../charts/figure.module.css';

const [TOP, ROW] = [82, 36];
const x = (p: number) => 490 + p * 180;

/** What each side has more of. The first is the one that the figures are of. */
export function fillersOf({ named, instead, difference }: Change) {
  const [side, other] = difference > 0 ? SIDES : ([SIDES[1], SIDES[0]] as const);
  return [{ side, filler: named }, ...(instead ? [{ side: other, filler: instead }] : [])];
}

/** Its figures, as A / B. */
export function describeChange(change: Change): string {
  const { a, b, tokens, documents, test } = change;
  const both = (counts: (number | null)[]) =>
    counts.map((count) => formatCount(Math.round(count ?? 0))).join(' / ');
  return [
    `${formatProbability(a.value)} / ${formatProbability(b.value)} of ${both(tokens)} heads`,
    documents[0] !== null && `${both(documents)} documents`,
    test && describeVerdict(change),
  ]
    .filter(Boolean)
    .join(' · ');
}

interface ChangesFigureProps {
  changes: Change[];
  grounds: Grounds;
  /** "verb slots, in obj" */
  filter: string;
  names: Both<string>;
  colours: Both<string>;
}

export function ChangesFigure({ changes, grounds, filter, names, colours }: ChangesFigureProps) {
  const rows = changes.slice(0, MOST_FIGURE_ROWS);
  const bottom = TOP + rows.length * ROW;
  const reading = 'Figures are A / B, and are of a row’s first filler.';
  return (
    <RuledFigure
      title={`What differs most: ${filter}`}
      width={FIGURE_WIDTH}
      top={TOP}
      bottom={bottom}
      legend={[
        <DumbbellKey key="key" y={-4} grounds={grounds} />,
        `${describeCut(rows.length, changes.length)}${reading} ${describeGrounds(grounds)}`,
      ]}
    >
      <SideNames names={names} colours={colours} y={36} />
      <Axis x={x} ticks={[0, 0.5, 1]} y={TOP - 6} />
      <path d={[0, 0.5, 1].map((p) => `M${x(p)} ${TOP}V${bottom}`).join('')} className={styles.grid} />
      {rows.map((change, at) => (
        <g
          key={at}
          transform={`translate(0 ${TOP + at * ROW})`}
          opacity={isDoubtful(change, grounds) ? 0.55 : 1}
        >
          <text y={16}>
            <tspan className={change.real ? styles.strong : undefined}>
              <tspan className={styles.word}>{clipped(spaced(change.verb ?? ''), 20)}</tspan> {change.slot}
            </tspan>
            {fillersOf(change).map(({ side, filler }) => (
              <tspan key={side} className={filler === change.named ? undefined : styles.faint}>
                {` · ${LETTERS[side]}: `}
                <KeySpan {...filler} />
              </tspan>
            ))}
          </text>
          <text y={30} className={styles.small}>
            {describeChange(change)}
          </text>
          <g transform="translate(0 6)">
            <Dumbbell gap={change} x={x} colours={colours} />
          </g>
        </g>
      ))}
    </RuledFigure>
  );
}
