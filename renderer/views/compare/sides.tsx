import { runColour } from '../../queries/runs.ts';
import styles from './compare.module.css';

export const SIDES = ['a', 'b'] as const;
export type SideName = (typeof SIDES)[number];
export type Both<Value> = Record<SideName, Value>;

export const LETTERS: Both<string> = { a: 'A', b: 'B' };

const WARM = [1, 3, 4].map((series) => `var(--series-${series})`);

/** Each run's own colour. Where that is the same on both sides, B takes one that stands out from it. */
export function coloursOf(runA: string, runB: string): Both<string> {
  const [a, b] = [runColour(runA), runColour(runB)];
  return { a, b: a !== b ? b : WARM.includes(a) ? 'var(--preferred)' : 'var(--avoided)' };
}

interface ShapeProps {
  side: SideName;
  colour: string;
  x: number;
  y: number;
  hollow?: boolean;
}

/** A is round and B is a diamond, so that they differ in greyscale too. */
export function Shape({ side, colour, x, y, hollow }: ShapeProps) {
  const paint = { fill: hollow ? 'var(--surface)' : colour, stroke: colour, strokeWidth: 1.25 };
  if (side === 'a') return <circle cx={x} cy={y} r={3.2} {...paint} />;
  return <path d={`M${x - 4} ${y}l4 -4l4 4l-4 4z`} {...paint} />;
}

export function Marker({ side, colours }: { side: SideName; colours: Both<string> }) {
  return (
    <svg className={styles.marker} width={11} height={11} aria-hidden>
      <Shape side={side} colour={colours[side]} x={5.5} y={5.5} />
    </svg>
  );
}
