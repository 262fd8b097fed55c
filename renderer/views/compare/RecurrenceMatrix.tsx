import type { ReactNode } from 'react';
import { type Alignment, LEAST_SIMILARITY } from '../../../core/engine/api/compare.ts';
import { type TableColumn, tableOf } from '../../../core/engine/api/exports.ts';
import { differingSettings } from '../../../core/engine/api/grid.ts';
import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import { useClusters } from '../../patterns/use-clusters.ts';
import { recurrenceOf } from '../../queries/clusters.ts';
import { runColour } from '../../queries/runs.ts';
import { useHistory } from '../../state/selection.ts';
import { Button, Faint, formatPercent, formatSimilarity, Term, VirtualList } from '../../ui/index.ts';
import { ClusterLine } from './ClusterLine.tsx';
import { goCompare } from './go.ts';
import { RecurrenceFigure, shadeOf } from './recurrence-figure.tsx';
import styles from './compare.module.css';

interface MatrixProps {
  run: RunSummary;
  others: RunSummary[];
  alignments: Alignment[];
  actions: ReactNode;
}

const SHARED_START =
  'All these seeds start from the same groups of similar verbs, and agree partly for that reason. For a stricter test, train several seeds with the default start.';

function describeRuns(differing: string[], sharesStart: boolean): string {
  if (differing.length === 0) return 'The runs have the same data and settings.';
  return `The runs differ in ${differing.join(', ')}${sharesStart ? ', but share part of their start' : ''}.`;
}

/** A row for each cluster, those that recur most first, and a column for each other run. */
export function RecurrenceMatrix({ run, others, alignments, actions }: MatrixProps) {
  const clusters = useClusters(run.id);
  const chosen = useHistory(({ present }) => present.cluster);
  const total = others.length + 1;
  const rows = clusters.all
    .map((summary) => ({
      ...summary,
      recurs: recurrenceOf(summary.cluster, alignments),
      matches: alignments.map(({ pairs }) => pairs.find(({ a }) => a === summary.cluster)),
    }))
    .sort((x, y) => y.recurs - x.recurs);
  const current = rows.find(({ cluster }) => cluster === chosen) ?? rows.at(0);
  const everywhere = rows.filter(({ recurs }) => recurs === total);
  const differing = differingSettings([run, ...others]);
  const headOf = (at: number) =>
    differing.length === 1 ? `${differing[0].name} ${differing[0].values[at + 1]}` : others[at].name;
  const show = (cluster: number, at: number) =>
    goCompare({ tab: 'clusters', other: others[Math.max(at, 0)].id, row: null }, { cluster });
  const names = differing.map(({ name }) => name);
  const sharesStart = names.join() === 'seed' && run.settings?.start === 'similar_verbs';
  const about = describeRuns(names, sharesStart);
  const recurring = `${everywhere.length} of ${rows.length} clusters recur in all ${total} runs`;
  const mass = `with ${formatPercent(everywhere.reduce((sum, { probability }) => sum + probability, 0))} of the tokens`;
  const summary = `${recurring}, ${mass}. ${about}`;
  const heads = others.map((_, at) => headOf(at));
  const figure = () => <RecurrenceFigure name={run.name} {...{ clusters, rows, heads, summary }} />;
  const table = () =>
    tableOf(`Clusters of ${run.name}, and their matches in other runs. ${summary}`, rows, [
      ['cluster', ({ cluster }) => cluster],
      ['label', ({ cluster }) => clusters.of(cluster)],
      ['verbs', ({ verbs }) => verbs.join(', ')],
      [`recurs in, of ${total}`, ({ recurs }) => recurs],
      ...others.flatMap((_, at): TableColumn<(typeof rows)[number]>[] => [
        [`match in ${headOf(at)}`, ({ matches }) => matches[at]?.b],
        [`similarity in ${headOf(at)}`, ({ matches }) => matches[at]?.similarity],
      ]),
    ]);

  return (
    <section className={styles.list} aria-label="Recurrence">
      <header>
        <p>
          <strong>{recurring}</strong>, {mass}
          <br />
          <Faint>{sharesStart ? <Term explanation={SHARED_START}>{about}</Term> : about}</Faint>
        </p>
        <Button
          disabled={!current}
          onClick={() => current && show(current.cluster, current.matches.findIndex(Boolean))}
        >
          Compare cluster {current?.cluster} with its match
        </Button>
        {actions}
        <ExportMenu name="recurrence" figure={figure} table={table} />
      </header>
      <div className={styles.matrixHeads}>
        <span>Cluster of {run.name}</span>
        <span>Recurs in</span>
        {others.map(({ id, name }, at) => (
          <span key={id} title={name} style={{ borderBottomColor: runColour(id) }}>
            {headOf(at)}
          </span>
        ))}
      </div>
      <VirtualList
        label="Clusters and their matches"
        count={rows.length}
        rowHeight={40}
        rowClassName={styles.matrixRow}
        selected={current ? rows.indexOf(current) : -1}
        onSelect={(at) => goCompare({}, { cluster: rows[at].cluster })}
      >
        {(index) => {
          const { cluster, recurs, matches } = rows[index];
          return (
            <>
              <ClusterLine clusters={clusters} cluster={cluster} />
              <strong>
                {recurs} of {total}
              </strong>
              {matches.map((pair, at) => (
                <span
                  key={at}
                  style={
                    pair && {
                      background: `color-mix(in oklab, var(--preferred) ${100 * shadeOf(pair.similarity)}%, transparent)`,
                    }
                  }
                  onDoubleClick={() => show(cluster, at)}
                >
                  {pair ? (
                    <>
                      <small>{pair.b}</small> {formatSimilarity(pair.similarity)}
                    </>
                  ) : (
                    <Faint>–</Faint>
                  )}
                </span>
              ))}
            </>
          );
        }}
      </VirtualList>
      <footer>
        Each cell has the matched cluster’s number and its similarity, from {LEAST_SIMILARITY} to 1.
        Double-click one to compare the two.
      </footer>
    </section>
  );
}
