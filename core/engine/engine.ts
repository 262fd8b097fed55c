import { BUNDLED_WORDNET_ID, bundledWordNet } from '../hierarchy/wordnet.ts';
import type { Arrival } from './api/files.ts';
import { type EngineApi, type EngineEvent, methods } from './api/index.ts';
import { checked } from './checked.ts';
import { clusterHandlers } from './handlers/clusters.ts';
import { compareHandlers } from './handlers/compare.ts';
import { corpusHandlers } from './handlers/corpus.ts';
import { evaluateHandlers } from './handlers/evaluate.ts';
import { exportHandlers } from './handlers/exports.ts';
import { fileHandlers } from './handlers/files.ts';
import { noteHandlers } from './handlers/notes.ts';
import { runHandlers } from './handlers/runs.ts';
import { trainingHandlers } from './handlers/training.ts';
import { troubleHandlers } from './handlers/troubles.ts';
import { wordHandlers } from './handlers/words.ts';
import { Jobs } from './jobs/jobs.ts';
import { attempt } from './storage/attempt.ts';
import { openStores } from './storage/stores.ts';
import { UnsavedRuns } from './unsaved-runs.ts';

export interface Engine {
  api: EngineApi;
  /** Returns the function that ends the subscription. */
  subscribe(listener: (event: EngineEvent) => void): () => void;
  /** Opens a file and has the windows show it. For hosts only: no window may name a path. */
  openPath: (path: string) => Promise<Arrival>;
  /** Call it just before an ordinary exit: training then goes on at the next launch without a question. */
  suspend: () => void;
}

/** `checkpointSeconds` is the time between two automatic checkpoints of a job. */
export function createEngine(home: string, { checkpointSeconds = 60 } = {}): Engine {
  const listeners = new Set<(event: EngineEvent) => void>();
  const emit = (event: EngineEvent) => listeners.forEach((listener) => listener(event));
  const stores = openStores(home);
  stores.library.sweep(stores.queue.neededRuns());
  stores.wordnets.sweep();
  stores.uploads.sweep(
    stores.queue.requests().flatMap((request) => (request.kind === 'new' ? request.data : [])),
  );
  // A window takes longer to come up than this takes to load.
  if (attempt(() => stores.library.list())?.some(({ hierarchyId }) => hierarchyId === BUNDLED_WORDNET_ID))
    setImmediate(bundledWordNet);
  const jobs = new Jobs(emit);
  const parts = { ...stores, home, jobs, unsaved: new UnsavedRuns(emit), emit };
  const files = fileHandlers(parts);
  const training = trainingHandlers(parts, checkpointSeconds);

  return {
    api: checked(methods, {
      ...runHandlers(parts),
      ...files.handlers,
      ...training.handlers,
      ...troubleHandlers(parts),
      ...exportHandlers(parts),
      ...clusterHandlers((id) => stores.library.open(id)),
      ...corpusHandlers(parts),
      ...compareHandlers(parts),
      ...wordHandlers(parts),
      ...noteHandlers(parts),
      ...evaluateHandlers(parts),
      listJobs: () => jobs.list(),
      cancelJob: ({ job }) => jobs.cancel(job),
      dismissJob: ({ job }) => jobs.dismiss(job),
    }),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    openPath: files.openPath,
    suspend: training.suspend,
  };
}
