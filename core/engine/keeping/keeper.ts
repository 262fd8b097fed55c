import { attempt } from '../../base/attempt.ts';
import type { EngineEvent } from '../api/index.ts';
import type { Overview } from '../clusters/overview.ts';
import type { Library } from '../library/library.ts';
import type { Jobs } from '../workers/jobs.ts';
import { runTask } from '../workers/run-task.ts';
import type { Extent } from './tasks.ts';

/** A run with less of both is worked out as fast as it is asked about. */
const LEAST = { tokens: 100_000, clusters: 50 };

/**
 * Has runs' kept files made on a worker, one run at a time. If that fails, as on a full disk, each question still
 * works out what it needs.
 */
export class Keeper {
  readonly #home: string;
  readonly #library: Library;
  readonly #jobs: Jobs;
  /** The last is taken first: it is the likeliest to be on screen. */
  readonly #waiting = new Map<string, Extent>();
  readonly #working = new Map<string, Promise<void>>();
  /** Found to lack something. Once is enough to try. */
  readonly #missed = new Set<string>();

  constructor(home: string, library: Library, jobs: Jobs) {
    this.#home = home;
    this.#library = library;
    this.#jobs = jobs;
    library.onUnkept = (run) => this.#miss(run);
  }

  /** For a run that has come, or has been given sentences or metadata. */
  soon(run: string, extent: Extent = 'likely'): void {
    if (!this.#isWorthIt(run)) return;
    const earlier = this.#waiting.get(run);
    this.#waiting.delete(run);
    this.#waiting.set(run, extent === 'overview' ? (earlier ?? extent) : extent);
    this.#goOn();
  }

  /** For somebody who waits. */
  async now(run: string): Promise<void> {
    while (this.#working.has(run)) await this.#working.get(run);
    await this.#work(run, 'all');
  }

  /** Settles when what is being made for the run is there. */
  async busyWith(run: string): Promise<void> {
    await this.#working.get(run);
  }

  overviewOf(run: string): Overview | undefined {
    const overview = attempt(() => this.#library.kept(run).overview.read());
    if (!overview) this.#miss(run);
    return overview;
  }

  notice(event: EngineEvent): void {
    if (event.type === 'metadata-changed') this.soon(event.run);
    if (event.type !== 'job-changed' || event.job.state !== 'done') return;
    const { job } = event;
    if (job.kind === 'attaching') this.soon(job.run);
    if (job.kind !== 'training') return;
    // Most runs of a sweep are never opened, and its later ones need the processors.
    const isLast = !this.#jobs
      .list()
      .some(({ kind, state }) => kind === 'training' && (state === 'queued' || state === 'running'));
    this.soon(job.id, isLast ? 'likely' : 'overview');
  }

  #isWorthIt(run: string): boolean {
    const record = attempt(() => this.#library.record(run));
    return !!record && (record.tokenCount >= LEAST.tokens || record.clusterCount >= LEAST.clusters);
  }

  #miss(run: string): void {
    if (this.#missed.has(run)) return;
    this.#missed.add(run);
    this.soon(run);
  }

  #goOn(): void {
    const next = [...this.#waiting].at(-1);
    if (next && this.#working.size === 0) void this.#work(...next);
  }

  #work(run: string, extent: Extent): Promise<void> {
    this.#waiting.delete(run);
    const done = runTask('keep', { run, extent }, { home: this.#home })
      .catch(() => {})
      .finally(() => {
        this.#working.delete(run);
        this.#goOn();
      });
    this.#working.set(run, done);
    return done;
  }
}
