import { scaleLinear, scalePoint } from 'd3-scale';
import { mean } from 'simple-statistics';
import { formatValue } from '../../../core/engine/api/evaluate.ts';
import { clipped } from '../../ui/index.ts';
import type { Trait } from './peers.ts';
import { type Entry, meansOf, seriesOf, stepsOf, valueOf } from './plot-data.ts';
import { AREA, LETTER_WIDTH, Plot, type Tick } from './Plot.tsx';
import { RunPoint } from './RunPoint.tsx';
import styles from './plot.module.css';

/** Circle, square, triangle, diamond and inverted triangle, so that series differ in greyscale too. */
const SHAPES = [
  'M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0',
  'M-4-4h8v8h-8z',
  'M0-5.5l5 9h-10z',
  'M0-5.5l5.5 5.5l-5.5 5.5l-5.5-5.5z',
  'M0 5.5l5-9h-10z',
];
const BASELINE_DASHES = ['6 4', '2 3', '8 3 2 3', '12 4'];

interface RunsPlotProps {
  entries: Entry[];
  axis: Trait;
  /** What else the runs differ in. */
  others: Trait[];
  best: Entry | undefined;
  lowerIsBetter: boolean;
  source: string;
  /** These two are left out of an exported figure. */
  selected?: string;
  onPick?: (run: string) => void;
}

export function RunsPlot({
  entries: all,
  axis,
  others,
  best,
  lowerIsBetter,
  source,
  selected,
  onPick,
}: RunsPlotProps) {
  const entries = all.filter((entry) => valueOf(entry) !== null);
  if (entries.length === 0) return null;
  const { columns, rows } = entries[0].card;
  const [{ name: measure, unit }] = columns;
  const steps = stepsOf(entries, axis);
  const { x, ticks } = axisOf(steps, axis.key === 'iterations');

  // A baseline far from every run would flatten them, and gets its value in the legend.
  const ends = entries.flatMap((entry) => entry.card.rows[0].interval ?? [valueOf(entry)!]);
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const rivals = new Set(entries.flatMap(({ card }) => card.rows.slice(1).map(({ name }) => name)));
  const baselines = [...rivals].flatMap((name, i) => {
    const means = meansOf(entries, axis, name);
    const isNear = means.every(([, value]) => Math.abs(value - (low + high) / 2) <= 1.5 * (high - low));
    return means.length > 0 ? [{ name, means, isNear, dash: BASELINE_DASHES[i] }] : [];
  });
  const near = baselines.filter(({ isNear }) => isNear);
  const values = [low, high, ...near.flatMap(({ means }) => means.map(([, value]) => value))];
  const y = scaleLinear([Math.min(...values), Math.max(...values)], [AREA.bottom - 14, AREA.top]).nice(5);
  const yFormat = y.tickFormat(5, unit === 'share' ? '%' : 'f');

  // Runs with one value of the setting stand side by side.
  function placeOf(entry: Entry): number {
    const step = axis.of(entry.run);
    const beside = entries.filter(({ run }) => axis.of(run) === step);
    return x(step) + (beside.indexOf(entry) - (beside.length - 1) / 2) * Math.min(16, 250 / entries.length);
  }
  function lineThrough(own: Entry[], rowName: string): string {
    const middleOf = (step: string | number) =>
      mean(own.filter(({ run }) => axis.of(run) === step).map(placeOf));
    const points = meansOf(own, axis, rowName).map(([step, value]) => `${middleOf(step)} ${y(value)}`);
    // A baseline that only one step has would be no line at all.
    return `M${points.join('L')}${points.length === 1 && rowName !== rows[0].name ? 'm-16 0h32' : ''}`;
  }

  const series = seriesOf(entries, others);
  const shapeOf = (entry: Entry) =>
    SHAPES[series.findIndex(([, own]) => own.includes(entry)) % SHAPES.length];
  const legend = [
    ...series.flatMap(([name, [first]]) =>
      name ? [{ text: name, mark: <path d={shapeOf(first)} className={styles.key} /> }] : [],
    ),
    ...near.map(({ name, dash }) => ({
      text: name,
      mark: <path d="M-11 0h22" className={styles.baseline} strokeDasharray={dash} />,
    })),
  ];
  const far = baselines
    .filter(({ isNear }) => !isNear)
    .map(({ name, means }) => `${name} (${formatValue(mean(means.map(([, value]) => value)), unit)})`);
  const caption = [
    `${source}. Bars are 95% intervals.`,
    far.length > 0 ? `Off the scale: ${far.join(', ')}.` : '',
    entries.some(({ card }) => card.trainedOnTest) ? 'Hollow runs were trained on the test.' : '',
  ].join(' ');

  return (
    <Plot
      label={`${measure} by ${axis.label}`}
      legend={legend}
      caption={caption}
      x={ticks}
      y={y.ticks(5).map((tick) => [y(tick), yFormat(tick)])}
      xLabel={axis.label}
      yLabel={`${measure} (${lowerIsBetter ? 'lower' : 'higher'} is better)`}
    >
      {near.map(({ name, dash }) => (
        <path key={name} d={lineThrough(entries, name)} className={styles.baseline} strokeDasharray={dash} />
      ))}
      {typeof steps[0] === 'number' &&
        axis.key !== 'seed' &&
        series.map(([name, own]) => (
          <path key={name} d={lineThrough(own, rows[0].name)} className={styles.line} />
        ))}
      {entries.map((entry) => (
        <RunPoint
          key={entry.run.id}
          x={placeOf(entry)}
          shape={shapeOf(entry)}
          isBest={entry === best}
          isSelected={entry.run.id === selected}
          {...{ entry, y, lowerIsBetter, onPick }}
        />
      ))}
    </Plot>
  );
}

/** Iterations stand at their true distances. A setting's values are a few chosen ones, and stand evenly. */
function axisOf(steps: (string | number)[], isTime: boolean) {
  const { left, right } = AREA;
  if (isTime && steps.every((step) => typeof step === 'number')) {
    const scale = scaleLinear([0, Math.max(...steps)], [left, right - 30]);
    const ticks = scale
      .ticks(6)
      .flatMap((tick): Tick[] => (Number.isInteger(tick) ? [[scale(tick), String(tick)]] : []));
    return { x: (step: string | number) => scale(Number(step)), ticks };
  }
  const scale = scalePoint(steps, [left, right]).padding(0.5);
  const every = Math.ceil(steps.length / 12);
  const letters = Math.floor((scale.step() * every) / LETTER_WIDTH);
  const ticks = steps.flatMap((step, i): Tick[] =>
    i % every === 0 ? [[scale(step)!, clipped(String(step), letters)]] : [],
  );
  return { x: (step: string | number) => scale(step)!, ticks };
}
