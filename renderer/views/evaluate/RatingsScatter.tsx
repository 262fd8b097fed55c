import { scaleLinear, scaleLog } from 'd3-scale';
import { memo } from 'react';
import type { Evaluation } from '../../../core/engine/api/evaluate.ts';
import { tableOf } from '../../../core/engine/api/exports.ts';
import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import { runColour } from '../../queries/runs.ts';
import { AREA, Plot } from './Plot.tsx';
import { Section } from './Section.tsx';
import styles from './plot.module.css';

/** More would only blot the plot out, and slow the window. The exported table has all. */
const MOST_POINTS = 5000;
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

interface ScatterProps {
  run: RunSummary;
  points: NonNullable<Evaluation['points']>;
  source: string;
}

export function RatingsScatter(props: ScatterProps) {
  const { run, points, source } = props;
  if (points.length === 0) return null;
  const table = () =>
    tableOf(`${run.name} on ${source}.`, points, [
      ['Verb', (point) => point.verb],
      ['Relation', (point) => point.relation],
      ['Noun', (point) => point.noun],
      ['Rating', (point) => point.rating],
      ['p(noun | verb, slot)', (point) => point.fit],
      ['Training count', (point) => point.count],
    ]);
  const tools = (
    <ExportMenu name={`${run.name} ratings`} figure={() => <Scatter {...props} />} table={table} />
  );
  return (
    <Section title="Ratings against the model" tools={tools}>
      <Scatter {...props} />
    </Section>
  );
}

const Scatter = memo(({ run, points, source }: ScatterProps) => {
  const every = Math.ceil(points.length / MOST_POINTS);
  const shown = points.filter((_, i) => i % every === 0).sort((a, b) => (a.count ?? 0) - (b.count ?? 0));
  const extent = (values: number[]) => [Math.min(...values), Math.max(...values)];
  const x = scaleLog(extent(shown.map(({ fit }) => fit)), [AREA.left, AREA.right - 8]).nice();
  const y = scaleLinear(extent(shown.map(({ rating }) => rating)), [AREA.bottom - 5, AREA.top]).nice(5);
  const [least, most] = x.domain().map((end) => Math.round(Math.log10(end)));
  const powers = scaleLinear([least, most], [0, 1]).ticks(6).filter(Number.isInteger);
  const colour = runColour(run.id);
  const hasCounts = shown[0].count !== null;
  const caption =
    `${run.name} on ${source}. Each dot is a rated pair${every > 1 ? `, of one in ${every}` : ''}` +
    `${hasCounts ? '; filled ones occur in the training data' : ''}.`;
  return (
    <Plot
      label="Each pair’s rating against its probability"
      caption={caption}
      x={powers.map((power) => [x(10 ** power), powerOfTen(power)])}
      y={y.ticks(5).map((tick) => [y(tick), y.tickFormat(5)(tick)])}
      xLabel="p(noun | verb, slot)"
      yLabel="rating"
    >
      <g aria-hidden>
        {shown.map(({ verb, relation, noun, rating, fit, count }, i) => (
          <circle
            key={i}
            cx={x(fit).toFixed(1)}
            cy={y(rating).toFixed(1)}
            r={2}
            className={styles.dot}
            fill={count ? colour : 'none'}
            stroke={count ? 'none' : 'var(--ink-faint)'}
          >
            <title>{`${verb} ${relation} ${noun}: rated ${Number(rating.toFixed(2))}, p = ${fit.toPrecision(2)}`}</title>
          </circle>
        ))}
      </g>
    </Plot>
  );
});

function powerOfTen(power: number): string {
  return power === 0 ? '1' : `10⁻${String(-power).replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)])}`;
}
