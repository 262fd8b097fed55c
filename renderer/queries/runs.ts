import { QueryObserver, useQuery } from '@tanstack/react-query';
import { COLOUR_COUNT, type RunSummary } from '../../core/engine/api/runs.ts';
import { select, useHistory } from '../state/selection.ts';
import { cache, cached, refresh } from './cache.ts';
import { engine } from './engine.ts';
import { engineQuery, useEngine } from './use-engine.ts';

const NONE: RunSummary[] = [];

/** Newest first, each run followed by its checkpoints. It follows the library by itself. */
export function useRuns(): RunSummary[] {
  return useEngine('listRuns', {}).data ?? NONE;
}

export function useRun(id: string | null): RunSummary | undefined {
  return useRuns().find((run) => run.id === id);
}

/** The selected run, if the library has it. */
export function useCurrentRun(): RunSummary | undefined {
  return useRun(useHistory(({ present }) => present.run));
}

/** For use outside a component. */
export function listedRun(id: string | null): RunSummary | undefined {
  return cached('listRuns', {})?.find((run) => run.id === id);
}

/** Keeps the list of runs at hand, and asks for comparisons again when a run comes or goes. */
export function followSeeds(): void {
  const ids = new QueryObserver(cache, {
    ...engineQuery('listRuns', {}),
    select: ({ answer }) => answer.map(({ id }) => id).join(),
    notifyOnChangeProps: ['data'],
  });
  ids.subscribe(() => void refresh('seeds'));
}

/** Pending until a new library's examples are trained and listed. */
export function useExamples() {
  async function queryFn() {
    await engine.awaitExamples({});
    await refresh('runs');
    return null;
  }
  return useQuery({ queryKey: ['awaitExamples'], queryFn }, cache);
}

/** A run's colour in every view. A checkpoint has its run's, and one that is still being trained the accent. */
export function runColour(id: string): string {
  const colour = listedRun(listedRun(id)?.checkpointOf ?? id)?.colour ?? null;
  return colour === null ? 'var(--accent)' : `var(--series-${colour % COLOUR_COUNT})`;
}

/** Shows another run in the same view. It then goes on to the matched cluster, unless the user has moved meanwhile. */
export function switchRun(run: string): void {
  const { run: from, view, cluster, verb, frame, slot, concept } = useHistory.getState().present;
  select({ run, view: view === 'train' ? 'clusters' : view });
  const { past } = useHistory.getState();
  if (from === null || from === run || cluster === null || !listedRun(from)) return;
  // It fails where a run is damaged, which that run's own view says.
  engine.followPlace({ a: from, b: run, cluster, frame, slot, concept }).then(
    (place) => {
      if (place && useHistory.getState().past === past) select({ ...place, verb }, { replace: true });
    },
    () => {},
  );
}

/** A run's name without its seed. */
export function familyName({ name, dataName }: RunSummary): string {
  return name.replace(/(^|[ _,]+)seed[ -]\d+$/, '') || (dataName ?? name);
}
