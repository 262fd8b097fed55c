import { memo, useMemo } from 'react';
import type { ClusterSummary } from '../../../core/engine/api/clusters.ts';
import { findNote } from '../../../core/engine/api/notes.ts';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import { NamedPattern } from '../../patterns/Pattern.tsx';
import type { Recurrence } from '../../queries/clusters.ts';
import { useNotes } from '../../queries/notes.ts';
import { select } from '../../state/selection.ts';
import { useKept } from '../../state/use-kept.ts';
import {
  Bar,
  EmptyState,
  Faint,
  formatPercent,
  type Option,
  SearchField,
  Select,
  VirtualList,
  WordList,
} from '../../ui/index.ts';
import { arrangeClusters, type Order } from './arrange.ts';
import { LayoutSwitch } from './LayoutSwitch.tsx';
import { clusterTable } from './tables.ts';
import styles from './clusters.module.css';

const ORDERS: Option<Order>[] = [
  { value: 'size', label: 'Size' },
  { value: 'number', label: 'Number' },
  { value: 'verb', label: 'Verb' },
];
const WITH_SEEDS: Option<Order>[] = [...ORDERS, { value: 'recurrence', label: 'Recurrence' }];

interface ClusterListProps {
  run: string;
  clusters: ClusterSummary[];
  current?: ClusterSummary;
  recurrence?: Recurrence;
}

export function ClusterList({ run, clusters, current, recurrence }: ClusterListProps) {
  const notes = useNotes(run);
  const [filter, setFilter] = useKept('cluster filter', '');
  const [order, setOrder] = useKept<Order>('cluster order', 'size');
  const rows = useMemo(
    () =>
      arrangeClusters(
        clusters,
        filter,
        order,
        (cluster) => findNote(notes.all, cluster).name,
        recurrence?.of,
      ),
    [clusters, filter, order, notes.all, recurrence],
  );
  return (
    <div className={styles.list}>
      <Tools {...{ run, rows, recurrence, order, filter, setOrder, setFilter }} />
      {rows.length === 0 ? (
        <EmptyState title="No cluster matches">
          The filter looks at each cluster’s number, name, pattern and main verbs.
        </EmptyState>
      ) : (
        <VirtualList
          label="Clusters"
          listKey={`${order} ${filter}`}
          count={rows.length}
          rowHeight={50}
          rowClassName={styles.cluster}
          selected={rows.findIndex((row) => row === current)}
          onSelect={(index) => select({ cluster: rows[index].cluster })}
        >
          {(index) => (
            <ClusterCells
              summary={rows[index]}
              name={notes.of(rows[index].cluster).name}
              largest={clusters[0].probability}
              recurrence={recurrence}
            />
          )}
        </VirtualList>
      )}
    </div>
  );
}

interface ToolsProps {
  run: string;
  rows: ClusterSummary[];
  recurrence?: Recurrence;
  order: Order;
  filter: string;
  setOrder: (order: Order) => void;
  setFilter: (filter: string) => void;
}

const Tools = memo(({ run, rows, recurrence, order, filter, setOrder, setFilter }: ToolsProps) => {
  const notes = useNotes(run);
  return (
    <div className={styles.listTools}>
      <LayoutSwitch />
      <Select
        inline
        label="Sort"
        options={recurrence ? WITH_SEEDS : ORDERS}
        value={order}
        onChange={setOrder}
      />
      <ExportMenu
        name="the list of clusters"
        table={() => clusterTable(rows, notes.of, { filter, order }, recurrence)}
        bars="p(c)"
      />
      <SearchField label="Filter clusters" value={filter} onChange={setFilter} />
    </div>
  );
});

interface ClusterCellsProps {
  summary: ClusterSummary;
  name: string;
  largest: number;
  recurrence?: Recurrence;
}

const ClusterCells = memo(({ summary, name, largest, recurrence }: ClusterCellsProps) => {
  const { cluster, probability, pattern, label, verbs, empty } = summary;
  return (
    <>
      <span className={styles.number}>{cluster}</span>
      <span className={styles.line} title={label}>
        {empty ? <Faint>Empty</Faint> : <NamedPattern name={name} parts={pattern} />}
      </span>
      <span className={styles.verbs}>
        <WordList words={verbs} />
      </span>
      {recurrence && !empty && (
        <span className={styles.seeds} data-rare={recurrence.of(cluster) <= recurrence.seeds / 2}>
          {recurrence.of(cluster)}/{recurrence.seeds} seeds
        </span>
      )}
      <span className={styles.size}>
        {formatPercent(empty ? 0 : probability)}
        <Bar share={probability / largest} colour="var(--neutral)" />
      </span>
    </>
  );
});
