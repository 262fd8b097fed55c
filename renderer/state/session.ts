import type { EngineEvent } from '../../core/engine/api/index.ts';
import type { Job } from '../../core/engine/api/jobs.ts';
import { host } from '../host/index.ts';
import { refreshMarks } from '../notes/marks.ts';
import { afterClick } from '../ui/steady-clicks.ts';
import { toast, toastError } from '../ui/toast.ts';
import { connectToEngine, engine, useConnection } from './engine.ts';
import { showArrival } from './files.ts';
import { forgetJob, putJob, refreshJobs } from './jobs.ts';
import { refreshRuns } from './runs.ts';
import { select, useHistory } from './selection.ts';
import { refreshTroubles, useTroubles } from './troubles.ts';
import { saveLeftTexts } from './unsaved-texts.ts';

/** Connects to the engine, and keeps the window's runs and jobs in step with it from then on. */
export function startSession(): void {
  useConnection.subscribe(({ line }, before) => {
    if (!line || line === before.line) return;
    catchUp(before.lost).catch((error: unknown) => {
      // If the engine is lost again, the window says so already.
      if (useConnection.getState().line) toastError(error);
    });
  });
  // Another process may have changed the library meanwhile.
  window.addEventListener(
    'focus',
    () =>
      void refreshRuns()
        .then(() => refreshMarks())
        .catch(toastError),
  );
  saveLeftTexts();
  connectToEngine((event) => {
    const apply = () => void follow(event).catch(toastError);
    // A text that has just been saved must not show its old self meanwhile.
    if (event.type === 'notes-changed') apply();
    else afterClick(apply);
  });
}

async function catchUp(reasonForLoss: string | null): Promise<void> {
  if (host.restartsEngine) useTroubles.setState({ lastLoss: reasonForLoss });
  await refreshJobs(reasonForLoss);
  await refreshTroubles();
  const arrival = await engine.lastArrival({});
  if (arrival) await showArrival(arrival);
  await refreshRuns();
  await refreshMarks();
}

async function follow(event: EngineEvent): Promise<void> {
  switch (event.type) {
    case 'runs-changed':
      return refreshRuns();
    case 'unsaved-changed':
      return refreshTroubles();
    case 'notes-changed':
      return refreshMarks(event.run);
    case 'job-changed':
      announce(event.job);
      return putJob(event.job);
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
