import { remedyOf } from '../../base/user-error.ts';
import type { EngineEvent } from '../api/index.ts';
import { isActive, isInterrupted, type Job } from '../api/jobs.ts';
import { describeFailure } from '../failure.ts';

/** Fast jobs report more often than anyone can see. */
const MILLISECONDS_BETWEEN_REPORTS = 100;
const MOST_FINISHED_TRAININGS = 100;

/** Does a job. It writes its progress and its result into the job, and calls `changed` meanwhile. */
export type Work = (signal: AbortSignal, changed: (news?: { share: number }) => void) => Promise<void>;

interface Entry {
  job: Job;
  work: Work;
  controller: AbortController;
  onEnd?: () => void;
  report?: NodeJS.Timeout;
}

/** The engine's jobs. Training takes every core, so it waits its turn; other jobs start at once. */
export class Jobs {
  readonly #entries = new Map<string, Entry>();
  readonly #emit: (event: EngineEvent) => void;
  #lastInQueue = Promise.resolve();

  constructor(emit: (event: EngineEvent) => void) {
    this.#emit = emit;
  }

  list(): Job[] {
    return Array.from(this.#entries.values(), ({ job }) => job);
  }

  /** `onEnd` is called however the job ends, even if it never began. An interrupted job ends when it is dismissed. */
  add(job: Job, work: Work, onEnd?: () => void): string {
    const entry = { job, work, controller: new AbortController(), onEnd };
    this.#entries.set(job.id, entry);
    if (job.state === 'queued') this.restart(job.id);
    else this.#report(entry);
    return job.id;
  }

  /** Puts a job that is not active at the end of the queue. */
  restart(id: string): void {
    const entry = this.#entries.get(id)!;
    entry.job.failure = null;
    this.#moveTo('queued', entry);
    if (entry.job.kind === 'training') this.#lastInQueue = this.#lastInQueue.then(() => this.#run(entry));
    else void this.#run(entry);
  }

  cancel(id: string): void {
    const entry = this.#entries.get(id);
    if (!entry || !isActive(entry.job)) return;
    entry.controller.abort();
    this.#moveTo('cancelled', entry);
  }

  dismiss(id: string): void {
    const entry = this.#entries.get(id);
    if (entry && isInterrupted(entry.job)) entry.onEnd?.();
    this.cancel(id);
    if (this.#entries.delete(id)) this.#emit({ type: 'job-dismissed', id });
  }

  async #run(entry: Entry): Promise<void> {
    const { signal } = entry.controller;
    if (signal.aborted) return;
    this.#moveTo('running', entry);
    try {
      await entry.work(signal, (news) => {
        Object.assign(entry.job, news);
        entry.report ??= setTimeout(() => this.#report(entry), MILLISECONDS_BETWEEN_REPORTS);
      });
      if (!signal.aborted) this.#moveTo('done', entry);
    } catch (error) {
      if (signal.aborted) return;
      entry.job.failure = describeFailure(error);
      entry.job.remedy = remedyOf(error);
      this.#moveTo('failed', entry);
    }
  }

  #moveTo(state: Job['state'], entry: Entry): void {
    entry.job.state = state;
    if (!isActive(entry.job) && !isInterrupted(entry.job)) entry.onEnd?.();
    this.#report(entry);
    if (state === 'done') this.#dismissOldest();
  }

  #dismissOldest(): void {
    const finished = this.list().filter(({ kind, state }) => kind === 'training' && state === 'done');
    for (const { id } of finished.slice(0, -MOST_FINISHED_TRAININGS)) this.dismiss(id);
  }

  #report(entry: Entry): void {
    clearTimeout(entry.report);
    entry.report = undefined;
    if (this.#entries.has(entry.job.id)) this.#emit({ type: 'job-changed', job: entry.job });
  }
}
