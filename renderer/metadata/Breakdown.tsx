import type { ReactNode } from 'react';
import type { Condition } from '../../core/engine/api/conditions.ts';
import {
  breakdownTable,
  type Feature,
  featureTitle,
  type MetadataKey,
  type NamedBreakdown,
  type Point,
  rateOf,
} from '../../core/engine/api/contrast.ts';
import { withNotes } from '../../core/engine/api/exports.ts';
import { RuledFigure } from '../charts/RuledFigure.tsx';
import { ExportMenu } from '../export/ExportMenu.tsx';
import { type Query, useEngine } from '../queries/use-engine.ts';
import { useKept } from '../state/use-kept.ts';
import { Answered, Faint, formatCounted, Select, Term } from '../ui/index.ts';
import { useWidth } from '../ui/use-width.ts';
import { BreakdownPlot, isTrend, plotHeight } from './BreakdownPlot.tsx';
import figure from '../charts/figure.module.css';
import styles from './metadata.module.css';

const FIGURE_WIDTH = 620;
const INTERVALS = 'Low and high are the ends of a 95% interval, from how the documents differ.';
const MARKS =
  'Bands and whiskers are 95% intervals, from how the documents differ. Hollow marks rest on fewer than five. The dashed line is the rate of all.';

export interface Breaking {
  run: string;
  feature: Feature;
  /** Those to choose from. The first is taken until the user chooses. */
  keys: MetadataKey[];
  unit?: string;
  where?: Condition[];
}

/** The choice of key and bins holds for all features, and is kept under `name`. */
export function useBreakdown(name: string, { run, feature, keys, unit, where = [] }: Breaking) {
  const [chosen, choose] = useKept<{ key: string; width: number | null } | null>(name, null, keys[0].key);
  const { key, width } =
    chosen && keys.some((each) => each.key === chosen.key) ? chosen : { key: keys[0].key, width: null };
  const query = useEngine('getBreakdown', { run, feature, key, width, unit, where });
  return { keys, key, choose, query: query as Query<NamedBreakdown, { key: string }> };
}

interface BreakdownProps {
  state: ReturnType<typeof useBreakdown>;
  /** Stands before the key. */
  before?: ReactNode;
  chosen?: string;
  onPick: (point: Point) => void;
}

/** A feature's rate for each value of a key, or along it. */
export function Breakdown({ state: { keys, key, choose, query }, before, ...picking }: BreakdownProps) {
  const [measured, width] = useWidth<HTMLDivElement>();
  const { data, asked } = query;
  return (
    <div className={styles.breakdown}>
      <div className={styles.controls}>
        {before}
        <Select
          inline
          label="Spread over"
          options={keys.map((each) => ({ value: each.key, label: each.key }))}
          value={key}
          onChange={(next) => choose({ key: next, width: null })}
        />
        {data && data.widths.length > 1 && (
          <Select
            inline
            label="Bins"
            options={data.widths.map((each) => ({ value: String(each), label: describeWidth(each) }))}
            value={String(data.width)}
            onChange={(next) => choose({ key, width: Number(next) })}
          />
        )}
        <p>
          {data && (
            <Term explanation={`${MARKS} Choose a point to read its lines.`}>
              {rateOf(data.named.feature, data.hasWords).unit}
            </Term>
          )}
        </p>
        {data && asked && (
          <ExportMenu
            name={`${featureTitle(data.named)} by ${asked.key}`}
            figure={() => <BreakdownFigure breakdown={data} by={asked.key} />}
            table={() =>
              withNotes(
                breakdownTable(asked.key, data),
                INTERVALS,
                data.leftOut > 0 && describeLeftOut(data, asked.key),
              )
            }
          />
        )}
      </div>
      <div ref={measured} className={styles.plot} aria-busy={query.loading}>
        <Answered query={query} what="the spread">
          {(breakdown, { key: by }) => (
            <>
              {breakdown.points.length > 0 && width > 0 && (
                <svg
                  className={figure.figure}
                  width={width}
                  height={plotHeight(breakdown)}
                  {...{ role: 'group' }}
                  aria-label={`Spread over ${by}`}
                >
                  <BreakdownPlot {...{ breakdown, width, ...picking }} />
                </svg>
              )}
              {breakdown.leftOut > 0 && <Faint>{describeLeftOut(breakdown, by)}</Faint>}
            </>
          )}
        </Answered>
      </div>
    </div>
  );
}

function describeWidth(width: number): string {
  const months = Math.round(width * 12);
  if (width === 0) return 'none';
  return width === 1 / 12 || width === 1 / 4 ? formatCounted(months, 'month') : `of ${width}`;
}

function describeLeftOut(breakdown: NamedBreakdown, key: string): string {
  const why = isTrend(breakdown) || breakdown.points.length === 0 ? `with no ${key}` : 'of smaller values';
  return `Not shown: ${formatCounted(breakdown.leftOut, 'token')} ${why}.`;
}

function BreakdownFigure({ breakdown, by }: { breakdown: NamedBreakdown; by: string }) {
  const { named, hasWords, leftOut } = breakdown;
  return (
    <RuledFigure
      title={`${featureTitle(named)} by ${by}, ${rateOf(named.feature, hasWords).unit}`}
      width={FIGURE_WIDTH}
      top={24}
      bottom={plotHeight(breakdown) + 36}
      legend={[MARKS, ...(leftOut > 0 ? [describeLeftOut(breakdown, by)] : [])]}
    >
      <g transform="translate(0 30)">
        <BreakdownPlot breakdown={breakdown} width={FIGURE_WIDTH} />
      </g>
    </RuledFigure>
  );
}
