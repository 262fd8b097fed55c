import { z } from 'zod';
import type { DataJob } from './corpus.ts';
import type { Scores } from './evaluate.ts';
import { id } from './id.ts';
import type { JobBase } from './job-base.ts';
import { method } from './method.ts';
import type { InstallingJob, ParsingJob } from './texts.ts';
import type { QueuedRequest } from './training.ts';

export interface CurvePoint {
  iteration: number;
  bits: number;
  keptEdges: number;
}

/** Its id becomes the run's. */
export interface TrainingJob extends JobBase {
  kind: 'training';
  request: QueuedRequest;
  /** Thinned out evenly where it is very long; the last point is the latest iteration. */
  curve: CurvePoint[];
  /** Null until the first iteration is done. */
  progress: { firstIteration: number; lastIteration: number; secondsLeft: number } | null;
  /** When its turn came, in milliseconds since 1970. */
  started: number | null;
  /** Whether it goes on from an automatic checkpoint, which is lost if it is cancelled. */
  resumes: boolean;
  warnings: string[];
  /** How well a pinned sense is found, once its run is trained. */
  scores?: Scores;
  /** Set where it failed on its way, or its engine died. It stays in the saved queue, for `continueJob`. */
  interrupted: { hasCheckpoint: boolean } | null;
}

export type Job = TrainingJob | DataJob | ParsingJob | InstallingJob;

export function isActive(job: Job): boolean {
  return job.state === 'queued' || job.state === 'running';
}

export function isInterrupted(job: Job): job is TrainingJob {
  return job.kind === 'training' && job.interrupted !== null;
}

export const jobMethods = {
  /** Oldest first, the ended ones too until they are dismissed. */
  listJobs: method(z.object({})).returns<Job[]>(),
  cancelJob: method(z.object({ job: id })).returns<void>(),
  /** Cancels the job if need be, and takes it off the list. */
  dismissJob: method(z.object({ job: id })).returns<void>(),
};
