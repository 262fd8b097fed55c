import type { ComparedKey } from '../../../core/engine/api/compare.ts';
import { clipped, spaced } from '../../ui/index.ts';
import { type Both, LETTERS, Shape, SIDES } from './sides.tsx';
import styles from '../../charts/figure.module.css';

export const FIGURE_WIDTH = 680;

/** Two lines that say what A and B are, the first on the baseline `y`. */
export function SideNames({ names, colours, y }: { names: Both<string>; colours: Both<string>; y: number }) {
  return SIDES.map((side, at) => (
    <g key={side}>
      <Shape side={side} colour={colours[side]} x={6} y={y - 4 + 18 * at} />
      <text x={16} y={y + 18 * at}>
        {clipped(`${LETTERS[side]}: ${names[side]}`, 105)}
      </text>
    </g>
  ));
}

export function KeySpan({ kind, name }: ComparedKey) {
  return (
    <tspan className={kind === 'concept' ? styles.concept : styles.word}>{clipped(spaced(name), 28)}</tspan>
  );
}
