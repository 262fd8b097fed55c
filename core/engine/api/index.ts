import { clusterMethods } from './clusters.ts';
import { compareMethods } from './compare.ts';
import { contrastMethods } from './contrast.ts';
import { corpusMethods } from './corpus.ts';
import { evaluateMethods } from './evaluate.ts';
import { exportMethods } from './exports.ts';
import { type Arrival, fileMethods } from './files.ts';
import { type Job, jobMethods } from './jobs.ts';
import type { Calls } from './method.ts';
import { noteMethods } from './notes.ts';
import { runMethods } from './runs.ts';
import { scopeMethods } from './scope.ts';
import { textMethods } from './texts.ts';
import { trainingMethods } from './training.ts';
import { troubleMethods } from './troubles.ts';
import { wordMethods } from './words.ts';

export const methods = {
  ...runMethods,
  ...fileMethods,
  ...jobMethods,
  ...trainingMethods,
  ...exportMethods,
  ...scopeMethods,
  ...clusterMethods,
  ...evaluateMethods,
  ...noteMethods,
  ...wordMethods,
  ...compareMethods,
  ...contrastMethods,
  ...corpusMethods,
  ...textMethods,
  ...troubleMethods,
};

export type EngineApi = Calls<typeof methods>;

/** What the engine tells every window unasked. */
export type EngineEvent =
  | { type: 'runs-changed' }
  | { type: 'unsaved-changed' }
  | { type: 'notes-changed'; run: string }
  | { type: 'readings-changed'; run: string }
  | { type: 'metadata-changed'; run: string }
  | { type: 'job-changed'; job: Job }
  | { type: 'job-dismissed'; id: string }
  | { type: 'file-arrived'; arrival: Arrival };

/** What the engine calls in a window. */
export interface WindowApi {
  notify(event: EngineEvent): void;
}
