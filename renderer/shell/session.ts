import { create } from 'zustand';
import type { EngineEvent } from '../../core/engine/api/index.ts';
import type { Job } from '../../core/engine/api/jobs.ts';
import { showArrival } from '../files/open-files.ts';
import { host } from '../host/index.ts';
import { saveLeftTexts } from '../notes/unsaved-texts.ts';
import { askFailedAgain, refresh } from '../queries/cache.ts';
import { connectToEngine, engine, useConnection } from '../queries/engine.ts';
import { forgetJob, putJob, refreshJobs } from '../queries/jobs.ts';
import { followSeeds } from '../queries/runs.ts';
import { select, useHistory } from '../state/selection.ts';
import { afterClick } from '../ui/steady-clicks.ts';
import { toast, toastError } from '../ui/toast.ts';

interface Session {
  /** False until a file that came with the start has had its turn to be shown. */
  started: boolean;
  /** Why the engine was last lost. It stays after the engine is back. */
  lastLoss: string | null;
}

export const useSession = create<Session>(() => ({ started: false, lastLoss: null }));

/** Connects to the engine, and keeps the window's runs and jobs in step with it from then on. */
export function startSession(): void {
  useConnection.subscribe(({ line }, before) => {
    if (!line || line === before.line) return;
    catchUp(before.lost)
      .catch((error: unknown) => {
        // If the engine is lost again, the window says so already.
        if (useConnection.getState().line) toastError(error);
      })
      .finally(() => useSession.setState({ started: true }));
  });
  // Another process may have changed the library meanwhile.
  window.addEventListener('focus', () => afterClick(() => void refreshLibrary()));
  followSeeds();
  saveLeftTexts();
  connectToEngine((event) => {
    const apply = () => void follow(event).catch(toastError);
    // A text that has just been saved must not show its old self meanwhile.
    if (event.type === 'notes-changed' || event.type === 'readings-changed') apply();
    else afterClick(apply);
  });
}

/** Not what is computed from a model: it stays true, and may be what the engine was lost over. */
const refreshLibrary = () =>
  refresh('runs', 'notes', 'entries', 'troubles', 'testSets', 'wordnets', 'parsers');

async function catchUp(reasonForLoss: string | null): Promise<void> {
  if (host.restartsEngine) useSession.setState({ lastLoss: reasonForLoss });
  if (reasonForLoss !== null) {
    askFailedAgain();
    void refreshLibrary();
  }
  await refreshJobs(reasonForLoss);
  const arrival = await engine.lastArrival({});
  if (arrival) await showArrival(arrival);
}

async function follow(event: EngineEvent): Promise<void> {
  switch (event.type) {
    case 'runs-changed':
      return refresh('runs');
    case 'unsaved-changed':
      return refresh('troubles');
    case 'notes-changed':
      return refresh('notes', 'entries');
    case 'readings-changed':
      return refresh('readings');
    case 'metadata-changed':
      return refresh('sentences');
    case 'job-changed':
      announce(event.job);
      putJob(event.job);
      if (event.job.state !== 'done') return;
      if (event.job.kind === 'attaching') await refresh('sentences');
      if (event.job.kind === 'installing') await refresh('parsers');
      if (event.job.kind === 'wordnet') await refresh('wordnets');
      return;
    case 'job-dismissed':
      return forgetJob(event.id);
    case 'file-arrived':
      return showArrival(event.arrival);
  }
}

/** Tells a user who has gone on browsing that a run is ready. */
function announce({ kind, state, id, name }: Job): void {
  if (kind !== 'training' || state !== 'done' || useHistory.getState().present.view === 'train') return;
  toast(`${name} is trained.`, {
    action: { label: 'Open', run: () => select({ view: 'clusters', run: id }) },
  });
}
