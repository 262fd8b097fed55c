import { isActive, type Job, type TrainingJob } from './jobs.ts';

/** What the task bar and the title tell of the queue. */
export interface Training {
  /** The run that is being trained. */
  name: string;
  /** How much of it is done, from 0 to 1. */
  share: number;
  /** How many runs come after it. */
  waiting: number;
}

/** A run that is trained or has failed, in words for a user who is looking elsewhere. */
export interface Ending {
  headline: string;
  detail: string;
  /** Null if it failed. */
  run: string | null;
}

export function shareDone({ progress, curve }: TrainingJob): number {
  if (!progress) return 0;
  const before = progress.firstIteration - 1;
  return ((curve.at(-1)?.iteration ?? 0) - before) / (progress.lastIteration - before);
}

/** Null if nothing is being trained. */
export function trainingOf(jobs: Job[]): Training | null {
  const active = jobs.filter((job) => job.kind === 'training').filter(isActive);
  const job = active.find(({ state }) => state === 'running') ?? active.at(0);
  return job ? { name: job.name, share: shareDone(job), waiting: active.length - 1 } : null;
}

export function endingOf(job: Job): Ending | null {
  if (job.kind !== 'training') return null;
  const { id, name, state, failure, warnings } = job;
  if (state === 'done') return { headline: `${name} is trained`, detail: warnings.join(' '), run: id };
  return state === 'failed' ? { headline: `${name} failed`, detail: failure ?? '', run: null } : null;
}
