import { formatValue } from '../../../core/engine/api/evaluate.ts';
import { runColour } from '../../queries/runs.ts';
import { type Entry, valueOf } from './plot-data.ts';
import styles from './plot.module.css';

interface RunPointProps {
  entry: Entry;
  x: number;
  y: (value: number) => number;
  shape: string;
  isBest: boolean;
  isSelected: boolean;
  lowerIsBetter: boolean;
  /** With this it is a button. */
  onPick?: (run: string) => void;
}

/** A run's figure with its interval. */
export function RunPoint({ entry, x, y, shape, isBest, isSelected, lowerIsBetter, onPick }: RunPointProps) {
  const { run, card } = entry;
  const centre = y(valueOf(entry)!);
  const { interval } = card.rows[0];
  const [below, above] = interval?.map((end) => y(end) - centre) ?? [0, 0];
  const colour = runColour(run.id);
  const label = `${run.name}: ${formatValue(valueOf(entry), card.columns[0].unit)}${isBest ? ', the best' : ''}`;
  return (
    <g
      transform={`translate(${x} ${centre})`}
      {...(onPick && {
        className: styles.point,
        role: 'button',
        tabIndex: 0,
        'aria-label': label,
        'aria-pressed': isSelected,
        onClick: () => onPick(run.id),
        onKeyDown: ({ key }) => (key === 'Enter' || key === ' ') && onPick(run.id),
      })}
    >
      {onPick && <title>{label}</title>}
      {interval && <path d={`M0 ${below}V${above}`} stroke={colour} strokeWidth={1.5} />}
      {onPick && <circle r={9} className={styles.ring} />}
      <path d={shape} fill={card.trainedOnTest ? 'var(--surface)' : colour} stroke={colour} />
      {isBest && (
        <text
          y={lowerIsBetter ? Math.max(below, 9) + 12 : Math.min(above, -9) - 3}
          textAnchor="middle"
          className={styles.best}
        >
          best
        </text>
      )}
    </g>
  );
}
