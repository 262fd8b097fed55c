import { BookOpen } from 'lucide-react';
import { writeConditions } from '../../../../core/engine/api/conditions.ts';
import {
  type ContrastRow,
  type ContrastSummary,
  describeBase,
  featureId,
  type MetadataKey,
  type Point,
  rateOf,
  verdictName,
} from '../../../../core/engine/api/contrast.ts';
import { Breakdown, useBreakdown } from '../../../metadata/Breakdown.tsx';
import { FeatureLines } from '../../../metadata/FeatureLines.tsx';
import { FeatureName } from '../../../metadata/FeatureName.tsx';
import { formatRate } from '../../../metadata/rates.ts';
import { openWord, select } from '../../../state/selection.ts';
import { useKept } from '../../../state/use-kept.ts';
import {
  clipped,
  Faint,
  formatCount,
  formatCounted,
  IconButton,
  Segmented,
  Term,
  WordList,
} from '../../../ui/index.ts';
import { type Both, LETTERS, Marker, type SideName, SIDES } from '../sides.tsx';
import { formatLogRatio, formatQ, LOG_RATIO, TEST } from './wording.ts';
import styles from './parts.module.css';

interface DifferenceDetailProps {
  run: string;
  keys: MetadataKey[];
  /** The key that the sides differ in. */
  by: string;
  summary: ContrastSummary;
  row: ContrastRow;
  colours: Both<string>;
}

/** One difference: its counts, its spread, and the lines of a side or of a point. */
export function DifferenceDetail({ run, keys, by, summary, row, colours }: DifferenceDetailProps) {
  const { question, hasWords } = summary;
  const { feature } = row;
  // What both sides are confined to, such as one genre, also holds for the spread.
  const common = question.a.filter((one) =>
    question.b.some((other) => writeConditions([one]) === writeConditions([other])),
  );
  const inOrder = [...keys].sort((x, y) => Number(y.key === by) - Number(x.key === by));
  const breakdown = useBreakdown('parts spread', {
    run,
    feature,
    keys: inOrder,
    unit: question.unit,
    where: common,
  });
  const [read, setRead] = useKept<SideName | Pick<Point, 'label' | 'where'>>(
    'parts lines',
    row.logRatio >= 0 ? 'a' : 'b',
    featureId(feature) + JSON.stringify(question),
  );
  const point = typeof read === 'string' ? null : read;
  const named = breakdown.query.data?.named;
  const words =
    row.words ?? (named && featureId(named.feature) === featureId(feature) ? named.words : undefined);
  const { factor } = rateOf(feature, hasWords);

  function open(): void {
    if (feature.verb !== undefined) openWord({ kind: 'verb', key: feature.verb });
    else if (feature.frame !== undefined) openWord({ kind: 'frame', key: feature.frame });
    else select({ view: 'clusters', overview: false, cluster: feature.cluster });
  }

  return (
    <>
      <section className={styles.detail} aria-label="The chosen difference">
        <header>
          <h2>
            {row.gloss ? (
              <Term explanation={row.gloss}>
                <FeatureName named={row} />
              </Term>
            ) : (
              <FeatureName named={row} />
            )}
            {words && (
              <Faint>
                {' '}
                <WordList words={words} />
              </Faint>
            )}
          </h2>
          <IconButton
            icon={BookOpen}
            label={`Open the ${feature.verb === undefined ? row.kind : 'verb'}`}
            onClick={open}
          />
        </header>
        <ul>
          {SIDES.map((side) => {
            const { count, total, documents } = row[side];
            return (
              <li key={side}>
                <Marker side={side} colours={colours} />{' '}
                <strong>
                  {formatRate(count / total, factor)}
                  {factor !== 100 && '/M'}
                </strong>{' '}
                {formatCount(count)} of {formatCount(total)} {describeBase(feature, hasWords)}, in{' '}
                {formatCount(documents)} of {formatCounted(summary.sizes[side].documents, 'document')}
              </li>
            );
          })}
          <li>
            <Term explanation={LOG_RATIO}>Log ratio</Term> <strong>{formatLogRatio(row.logRatio)}</strong> (
            {formatLogRatio(row.low)} to {formatLogRatio(row.high)}) · {row.tested && `${formatQ(row.q)} · `}
            <Term explanation={TEST}>{verdictName(row)}</Term>
          </li>
        </ul>
        <Breakdown
          state={breakdown}
          chosen={point?.label}
          onPick={({ label, where }) => setRead({ label, where })}
        />
      </section>
      <section className={styles.lines} aria-label="Lines of the difference">
        <header>
          <Segmented
            label="Lines of"
            options={[
              ...SIDES.map((side) => ({
                value: side,
                label: `${LETTERS[side]}: ${clipped(writeConditions(question[side]) || 'the rest', 22)}`,
              })),
              ...(point ? [{ value: 'point' as const, label: clipped(point.label, 18) }] : []),
            ]}
            value={typeof read === 'string' ? read : 'point'}
            onChange={(value) => value !== 'point' && setRead(value)}
          />
        </header>
        <FeatureLines
          run={run}
          feature={feature}
          where={typeof read === 'string' ? summary.where[read] : [...common, read.where]}
        />
      </section>
    </>
  );
}
