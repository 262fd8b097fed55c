import { ScrollText } from 'lucide-react';
import {
  type ContrastRow,
  type ContrastSummary,
  contrastTable,
  contrastTitle,
  type FeatureKind,
  featureId,
  type MetadataKey,
  rateOf,
} from '../../../../core/engine/api/contrast.ts';
import { withNotes } from '../../../../core/engine/api/exports.ts';
import { describeCut, MOST_FIGURE_ROWS } from '../../../charts/figure-text.ts';
import { ExportMenu } from '../../../export/ExportMenu.tsx';
import { save } from '../../../export/save.ts';
import { FeatureName } from '../../../metadata/FeatureName.tsx';
import { formatRate } from '../../../metadata/rates.ts';
import { engine } from '../../../queries/engine.ts';
import { useNotes } from '../../../queries/notes.ts';
import { usePages } from '../../../queries/use-pages.ts';
import { useKept } from '../../../state/use-kept.ts';
import {
  Checkbox,
  EmptyState,
  ErrorState,
  formatCount,
  IconButton,
  LoadingState,
  Notice,
  PagedList,
  SearchField,
  Select,
  Term,
  useStateFor,
} from '../../../ui/index.ts';
import { goCompare, usePlace } from '../go.ts';
import { type Both, coloursOf, Marker, SIDES } from '../sides.tsx';
import { DifferenceDetail } from './DifferenceDetail.tsx';
import { Forest, FOREST, ForestAxis, ForestFigure } from './Forest.tsx';
import type { Asked } from './SidesBar.tsx';
import { describeCaveats, describeOutcome, describeVerdict, LOG_RATIO, RANKING, TEST } from './wording.ts';
import styles from './parts.module.css';

const KINDS = [
  { value: '', label: 'all kinds' },
  { value: 'verb', label: 'verbs' },
  { value: 'frame', label: 'frames' },
  { value: 'cluster', label: 'clusters' },
  { value: 'reading', label: 'readings' },
  { value: 'preference', label: 'preferences' },
] as const;
const ALL_ROWS = 1e7;

export function Differences({ run, keys, asked }: { run: string; keys: MetadataKey[]; asked: Asked }) {
  const { a, b, unit } = asked;
  const [kind, setKind] = useKept<FeatureKind | ''>('parts kind', '');
  const [verb, setVerb] = useKept('parts verb', '');
  const [findingsOnly, setFindingsOnly] = useKept('parts findings', false);
  const input = { run, a, b, unit, kind: kind || null, verb, findingsOnly };
  const pages = usePages('getContrast', input, { delay: 1 });
  const { row } = usePlace();
  const notes = useNotes(run);
  const colours = coloursOf(run, run);
  const summary = pages.data?.summary;
  // Rows of other sides would be wrong under these.
  const isCurrent = JSON.stringify(summary?.question) === JSON.stringify({ a, b, unit }) || !pages.loading;
  // The chosen row may scroll out of the pages that are held.
  const [held, hold] = useStateFor<ContrastRow | null>(pages.listKey, null);
  const found = pages.indexOf(({ feature }) => featureId(feature) === row);
  const isHeld = held !== null && featureId(held.feature) === row;
  const selected = found < 0 && !isHeld ? 0 : found;
  const current = pages.itemAt(selected) ?? held;

  if (pages.error)
    return <ErrorState title="These sides cannot be compared" message={pages.error} retry={pages.retry} />;
  if (!summary || !isCurrent)
    return <LoadingState label="Counting and testing… A large run’s first contrast takes longest." />;
  const caveats = describeCaveats(summary);
  const nameOf = ({ feature: { cluster } }: ContrastRow) =>
    cluster === undefined ? '' : notes.of(cluster).name;
  const rowsUpTo = async (limit: number) =>
    (await engine.getContrast({ ...input, limit })).items.map((each) =>
      nameOf(each) ? { ...each, name: `${nameOf(each)}, ${each.name}` } : each,
    );
  const filters = [
    kind && `${kind}s`,
    verb.trim() && `the verb “${verb.trim()}”`,
    findingsOnly && 'findings',
  ].filter(Boolean);
  const filtered = filters.length > 0 ? `Only ${filters.join('; only ')}.` : '';
  const figure = async () => {
    const rows = await rowsUpTo(MOST_FIGURE_ROWS);
    const note = `${describeCut(rows.length, pages.data?.total ?? 0)}${filtered} ${caveats}`;
    return <ForestFigure {...{ summary, rows, colours, note }} />;
  };
  const table = async () =>
    withNotes(contrastTable(summary, await rowsUpTo(ALL_ROWS)), describeOutcome(summary), filtered, caveats);
  const isTrend = keys.some(({ key, isOrdered }) => key === asked.key && isOrdered);
  function choose(chosen: ContrastRow): void {
    goCompare({ row: featureId(chosen.feature) });
    hold(chosen);
  }
  const refilter =
    <Value,>(set: (value: Value) => void) =>
    (value: Value) => {
      goCompare({ row: null }, {}, { replace: true });
      set(value);
    };

  return (
    <div className={styles.split}>
      <section className={styles.list} aria-label={isTrend ? 'What changed most' : 'What differs'}>
        <header>
          <Select inline label="Show" options={KINDS} value={kind} onChange={refilter(setKind)} />
          <SearchField label="Verb" value={verb} onChange={refilter(setVerb)} />
          <IconButton
            icon={ScrollText}
            label="Save a paragraph on methods"
            onClick={() =>
              void save(`methods of ${contrastTitle(summary)}`, 'txt', () =>
                engine.getContrastMethods({ run, a, b, unit }),
              )
            }
          />
          <ExportMenu name="the differences" figure={figure} table={table} />
        </header>
        {caveats && (
          <div className={styles.caveats}>
            <Notice tone={summary.tooFew ? 'warning' : 'info'}>{caveats}</Notice>
          </div>
        )}
        <div className={styles.heads}>
          <span>
            <Term explanation={RANKING}>{isTrend ? 'What changed most' : 'What differs most'}</Term>
            <Term explanation={LOG_RATIO}>Log ratio</Term>
          </span>
          <svg width={FOREST.width} height={20} aria-hidden>
            <ForestAxis y={14} />
          </svg>
        </div>
        {pages.data?.total === 0 ? (
          <EmptyState title="Nothing to list">
            No {findingsOnly ? 'finding' : 'difference'} passes these filters.
          </EmptyState>
        ) : (
          <PagedList<ContrastRow>
            label="Differences"
            pages={pages}
            rowHeight={44}
            rowClassName={styles.row}
            selected={selected}
            onSelect={choose}
            onOpen={choose}
          >
            {(each) => <Cells row={each} {...{ summary, colours }} clusterName={nameOf(each)} />}
          </PagedList>
        )}
        <footer>
          <p>
            <Term explanation={TEST}>{describeOutcome(summary)}</Term>
          </p>
          <Checkbox label="Findings only" value={findingsOnly} onChange={refilter(setFindingsOnly)} />
        </footer>
      </section>
      {current && <DifferenceDetail {...{ run, keys, summary, colours }} by={asked.key} row={current} />}
    </div>
  );
}

interface CellsProps {
  row: ContrastRow;
  summary: ContrastSummary;
  colours: Both<string>;
  clusterName: string;
}

function Cells({ row, summary, colours, clusterName }: CellsProps) {
  const { factor } = rateOf(row.feature, summary.hasWords);
  return (
    <div data-real={row.real}>
      <span>
        <FeatureName named={row} clusterName={clusterName} />
      </span>
      <svg width={FOREST.width} height={20} aria-hidden>
        <Forest row={row} y={10} colours={colours} />
      </svg>
      <small>
        <span>{row.kind}</span>
        {SIDES.map((side) => (
          <span key={side}>
            <Marker side={side} colours={colours} /> {formatRate(row[side].count / row[side].total, factor)}
            {factor !== 100 && '/M'} ({formatCount(row[side].count)})
          </span>
        ))}
        <span>{describeVerdict(row)}</span>
      </small>
    </div>
  );
}
