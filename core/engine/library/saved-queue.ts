import { existsSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { attempt } from '../../base/attempt.ts';
import { flushFolder, renameSoon, writeWhole } from '../../base/write-whole.ts';
import { type Settings, type Start, startOf } from '../../training/settings.ts';
import { id } from '../api/id.ts';
import { type QueuedRequest, queuedRequestSchema } from '../api/training.ts';
import { makeFolder, namesIn } from './folders.ts';
import { contentId } from './ids.ts';

export const HEARTBEAT_MILLISECONDS = 20_000;
/** An owner on another machine, or whose process number has been given away, is known only by its silence. */
const SILENCE_MILLISECONDS = 6 * HEARTBEAT_MILLISECONDS;
const JOB_FILE = /^[0-9a-f]{20}\.([0-9a-f]{20})\.(\d+)\.json$/;

const savedJobSchema = z.object({
  version: z.literal(1),
  id,
  /** When it joined the queue. */
  queued: z.number(),
  request: queuedRequestSchema,
});

export type SavedJob = z.infer<typeof savedJobSchema>;

/**
 * The training jobs that have not ended, a file each. The file's name says which process owns it, and another
 * takes it over by a rename, which only one can win. So processes that share a library do not train one job twice.
 */
export class SavedQueue {
  readonly #folder: string;
  readonly #machine = contentId(hostname());
  readonly #owned = new Set<string>();

  constructor(home: string) {
    this.#folder = join(home, 'queue');
  }

  put(job: SavedJob): void {
    makeFolder(this.#folder);
    writeWhole(this.#path(job.id), JSON.stringify(withStart(job, startOf), null, 2));
    this.#owned.add(job.id);
  }

  owns(job: string): boolean {
    return existsSync(this.#path(job));
  }

  /** With its mark and its checkpoint, unless another process has taken it over. */
  remove(job: string): void {
    this.#owned.delete(job);
    if (!this.owns(job)) return;
    attempt(() => {
      const others = namesIn(this.#folder).filter((name) => name.startsWith(job) && !JOB_FILE.test(name));
      for (const name of others) rmSync(join(this.#folder, name), { force: true });
      rmSync(this.#path(job));
    });
  }

  /** An ordinary quit takes the mark off again, so one that is found later means a death. */
  markBegun(job: string, isBegun: boolean): void {
    attempt(() => (isBegun ? writeFileSync(this.#markPath(job), '') : rmSync(this.#markPath(job))));
    flushFolder(this.#folder);
  }

  isBegun(job: string): boolean {
    return existsSync(this.#markPath(job));
  }

  /** Where the job's automatic checkpoint lies, if it has one. */
  checkpointPath(job: string): string {
    return join(this.#folder, `${job}.checkpoint`);
  }

  /** Those of all processes. */
  requests(): QueuedRequest[] {
    return this.#jobFiles().flatMap((name) => attempt(() => this.#read(name).request) ?? []);
  }

  /** The runs that jobs start from. */
  neededRuns(): string[] {
    return this.requests().flatMap((request) => (request.kind === 'new' ? [] : request.run));
  }

  /** Shows that this process lives, and takes over the jobs of those that do not. The oldest comes first. */
  beat(): SavedJob[] {
    for (const job of this.#owned) attempt(() => touch(this.#path(job)));
    // Another process may be quicker, and a file may be damaged or of a later release.
    return this.#jobFiles()
      .flatMap((name) => attempt(() => this.#adopt(name)) ?? [])
      .sort((a, b) => a.queued - b.queued);
  }

  #adopt(name: string): SavedJob[] {
    const [, machine, pid] = JOB_FILE.exec(name)!;
    const path = join(this.#folder, name);
    const hasEnded = machine === this.#machine && !isRunning(Number(pid));
    if (!hasEnded && Date.now() - statSync(path).mtimeMs < SILENCE_MILLISECONDS) return [];
    const job = this.#read(name);
    touch(path);
    renameSoon(path, this.#path(job.id));
    this.#owned.add(job.id);
    return [job];
  }

  #jobFiles(): string[] {
    return (attempt(() => namesIn(this.#folder)) ?? []).filter((name) => JOB_FILE.test(name));
  }

  #read(name: string): SavedJob {
    const job = savedJobSchema.parse(JSON.parse(readFileSync(join(this.#folder, name), 'utf8')));
    // Only 0.2.0 saved `auto`, and meant this by it.
    return withStart(job, ({ method }) => (method === 'deep' ? 'similar_verbs' : 'random_items'));
  }

  #path(job: string): string {
    return join(this.#folder, `${job}.${this.#machine}.${process.pid}.json`);
  }

  #markPath(job: string): string {
    return join(this.#folder, `${job}.begun`);
  }
}

/** A saved job names its start in place of `auto`, so that a later release trains the same model from it. */
function withStart(job: SavedJob, choose: (settings: Settings) => Start): SavedJob {
  const { request } = job;
  if (request.kind !== 'new' || request.settings.start !== 'auto') return job;
  return {
    ...job,
    request: { ...request, settings: { ...request.settings, start: choose(request.settings) } },
  };
}

function touch(path: string): void {
  utimesSync(path, new Date(), new Date());
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
