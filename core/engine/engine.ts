import { attempt } from '../base/attempt.ts';
import { BUNDLED_WORDNET_ID, bundledWordNet } from '../hierarchy/wordnet.ts';
import type { Arrival } from './api/files.ts';
import { type EngineApi, type EngineEvent, methods } from './api/index.ts';
import { checked } from './checked.ts';
import { clusterHandlers } from './clusters/handlers.ts';
import { compareHandlers } from './compare/handlers.ts';
import { contrastHandlers } from './contrast/handlers.ts';
import { corpusHandlers } from './corpus/handlers.ts';
import { evaluateHandlers } from './evaluate/handlers.ts';
import { exportHandlers } from './exports/handlers.ts';
import { fileHandlers } from './files/handlers.ts';
import { Keeper } from './keeping/keeper.ts';
import { openStores } from './library/stores.ts';
import { noteHandlers } from './notes/handlers.ts';
import { runHandlers } from './runs/handlers.ts';
import { scopeHandlers } from './scope/handlers.ts';
import { textHandlers } from './texts/handlers.ts';
import { trainingHandlers } from './training/handlers.ts';
import { troubleHandlers } from './troubles/handlers.ts';
import { UnsavedRuns } from './troubles/unsaved-runs.ts';
import { besideRuns } from './words/beside-runs.ts';
import { wordHandlers } from './words/handlers.ts';
import { Jobs } from './workers/jobs.ts';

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
  stores.wordnets.shelf.sweep();
  stores.testSets.shelf.sweep();
  stores.uploads.sweep(
    stores.queue.requests().flatMap((request) => (request.kind === 'new' ? request.data : [])),
  );
  // A window takes longer to come up than this takes to load.
  if (attempt(() => stores.library.list())?.some(({ hierarchyId }) => hierarchyId === BUNDLED_WORDNET_ID))
    setImmediate(bundledWordNet);
  const jobs = new Jobs(emit);
  const keeper = new Keeper(home, stores.library, jobs);
  listeners.add((event) => keeper.notice(event));
  const parts = { ...stores, home, jobs, keeper, unsaved: new UnsavedRuns(emit), emit };
  const openRun = (id: string) => stores.library.open(id);
  const files = fileHandlers(parts);
  const training = trainingHandlers(parts, checkpointSeconds);

  return {
    api: checked(methods, {
      ...runHandlers(parts),
      ...files.handlers,
      ...training.handlers,
      ...troubleHandlers(parts),
      ...exportHandlers(parts),
      ...scopeHandlers(openRun),
      ...clusterHandlers(openRun, (id) => keeper.overviewOf(id)),
      ...corpusHandlers(parts),
      ...textHandlers(parts),
      ...compareHandlers(parts),
      ...contrastHandlers(parts),
      ...wordHandlers(openRun, besideRuns(stores)),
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
