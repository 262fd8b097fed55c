import { CircleDashed } from 'lucide-react';
import { useEffect } from 'react';
import type { ClusterSummary } from '../../../core/engine/api/clusters.ts';
import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { PendingCorrections } from '../../corrections/index.ts';
import { Spread } from '../../metadata/Spread.tsx';
import { NameEditor } from '../../notes/index.ts';
import { Pattern } from '../../patterns/Pattern.tsx';
import { type Recurrence, useClusterList, useRecurrence } from '../../queries/clusters.ts';
import { select, useHistory } from '../../state/selection.ts';
import { Answered, EmptyState, formatExpected, formatPercent, Notice, Term } from '../../ui/index.ts';
import { ClusterList } from './ClusterList.tsx';
import { ClusterTuples } from './ClusterTuples.tsx';
import { FrameList } from './FrameList.tsx';
import { MapView } from './MapView.tsx';
import { SlotPanel } from './SlotPanel.tsx';
import { VerbList } from './VerbList.tsx';
import styles from './clusters.module.css';

export function ClustersView({ run }: { run: RunSummary }) {
  const query = useClusterList(run.id);
  const recurrence = useRecurrence(run);
  const chosen = useHistory(({ present }) => present.cluster);
  const overview = useHistory(({ present }) => present.overview);
  const current = query.data?.find(({ cluster }) => cluster === chosen) ?? query.data?.[0];
  useEffect(() => {
    if (current && current.cluster !== chosen) select({ cluster: current.cluster }, { replace: true });
  }, [current, chosen]);

  return (
    <Answered query={query} what="the clusters">
      {(clusters) =>
        overview ? (
          <MapView run={run.id} clusters={clusters} />
        ) : (
          <>
            <div className={styles.view}>
              <ClusterList run={run.id} clusters={clusters} current={current} recurrence={recurrence} />
              <div className={styles.detail}>
                <PendingCorrections run={run.id} />
                {run.warnings.length > 0 && (
                  <div className={styles.warnings}>
                    <Notice tone="warning">{run.warnings.join('\n')}</Notice>
                  </div>
                )}
                {current && <ClusterDetail run={run.id} summary={current} recurrence={recurrence} />}
              </div>
            </div>
            {current && !current.empty && <ClusterTuples run={run.id} cluster={current.cluster} />}
          </>
        )
      }
    </Answered>
  );
}

function ClusterDetail({
  run,
  summary,
  recurrence,
}: {
  run: string;
  summary: ClusterSummary;
  recurrence?: Recurrence;
}) {
  const { cluster, probability, tokens, pattern, empty } = summary;
  if (empty) {
    return (
      <EmptyState icon={CircleDashed} title={`Cluster ${cluster} is empty`}>
        Training gave it no tokens. This happens when a model has more clusters than its data needs.
      </EmptyState>
    );
  }
  return (
    <article className={styles.page} aria-label={`Cluster ${cluster}`}>
      <header className={styles.heading}>
        <h1>
          <Pattern parts={pattern} glossed />
        </h1>
        <p>
          Cluster {cluster} ·{' '}
          <Term explanation="p(c): the cluster’s share of all training tokens. The count is expected, not observed: each token is shared among the clusters that could explain it.">
            {formatPercent(probability)}
            {tokens !== null && ` · ${formatExpected(tokens)} tokens`}
          </Term>
          {recurrence && (
            <>
              {' · '}
              <Term explanation="How many of this run’s seeds have a matching cluster, this one included. A cluster that few of them find may be chance. By default, seeds start from the same groups of similar verbs, which makes them agree more.">
                in {recurrence.of(cluster)} of {recurrence.seeds} seeds
              </Term>
            </>
          )}
        </p>
        <NameEditor run={run} cluster={cluster} />
      </header>
      <div className={styles.lists}>
        <VerbList run={run} cluster={cluster} />
        <FrameList run={run} cluster={cluster} />
      </div>
      <SlotPanel run={run} cluster={cluster} />
      <Spread run={run} feature={{ cluster }} />
    </article>
  );
}
