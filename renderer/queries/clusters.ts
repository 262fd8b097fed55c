import { useMemo } from 'react';
import type { Alignment } from '../../core/engine/api/compare.ts';
import { type RunSummary, seedsOf } from '../../core/engine/api/runs.ts';
import { useRuns } from './runs.ts';
import { AFTER_FIRST_DRAW, EXACT, useEngine } from './use-engine.ts';

/** The engine aligns no more at once. */
export const MOST_ALIGNED = 100;

export interface Recurrence {
  seeds: number;
  of: (cluster: number) => number;
}

export function useClusterList(run: string) {
  return useEngine('listClusters', { run }, EXACT);
}

/** In how many runs a cluster has a match, its own run included. */
export function recurrenceOf(cluster: number, alignments: Alignment[]): number {
  return 1 + alignments.filter(({ pairs }) => pairs.some(({ a }) => a === cluster)).length;
}

/** How often a run's clusters recur over its seeds. Undefined with one seed, and until they are aligned. */
export function useRecurrence(run: RunSummary): Recurrence | undefined {
  const runs = useRuns();
  const others = seedsOf(run, runs)
    .slice(1, MOST_ALIGNED + 1)
    .map(({ id }) => id);
  const { data } = useEngine(
    'alignRuns',
    others.length > 0 ? { run: run.id, others } : null,
    AFTER_FIRST_DRAW,
  );
  return useMemo(
    () => data && { seeds: data.length + 1, of: (cluster) => recurrenceOf(cluster, data) },
    [data],
  );
}
