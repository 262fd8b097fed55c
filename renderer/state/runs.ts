import { create } from 'zustand';
import type { RunSummary } from '../../core/engine/api/runs.ts';
import { rememberColours } from '../ui/run-colour.ts';
import { engine } from './engine.ts';
import { select, useHistory } from './selection.ts';

interface Runs {
  /** Newest first, each run followed by its checkpoints. */
  runs: RunSummary[];
  /** False until the library has first been listed. */
  loaded: boolean;
}

/** Follows the library: `engine.renameRun`, `deleteRun` and `restoreRuns` show here by themselves. */
export const useRuns = create<Runs>(() => ({ runs: [], loaded: false }));

export async function refreshRuns(): Promise<void> {
  const runs = await engine.listRuns({});
  rememberColours(runs);
  useRuns.setState({ runs, loaded: true });
}

/** Shows another run in the same view. It then goes on to the matched cluster, unless the user has moved meanwhile. */
export function switchRun(run: string): void {
  const { run: from, view, cluster, verb, frame, slot, concept } = useHistory.getState().present;
  select({ run, view: view === 'train' ? 'clusters' : view });
  const { past } = useHistory.getState();
  if (
    from === null ||
    from === run ||
    cluster === null ||
    !useRuns.getState().runs.some(({ id }) => id === from)
  )
    return;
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
