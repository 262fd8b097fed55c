import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { writeWhole } from '../../base/write-whole.ts';
import { id } from '../api/id.ts';
import { queuedRequestSchema } from '../api/training.ts';
import { contentId } from './ids.ts';

export const HEARTBEAT_MILLISECONDS = 20_000;
/** An owner on another machine, or whose process number has been given away, is known only by its silence. */
const SILENCE_MILLISECONDS = 6 * HEARTBEAT_MILLISECONDS;
const FILE_NAME = /^[0-9a-f]{20}\.([0-9a-f]{20})\.(\d+)\.json$/;

const savedJobSchema = z.object({
  version: z.literal(1),
  id,
  /** When it joined the queue. */
  queued: z.number(),
  /** How often it has been begun. */
  starts: z.number(),
  request: queuedRequestSchema,
});

export type SavedJob = z.infer<typeof savedJobSchema>;

/**
 * The training jobs that have not ended, a file each. The file's name says which process owns it, and another
 * takes it over by a rename, which only one can win. So processes that share a library never train one job twice.
 */
export class SavedQueue {
  readonly #folder: string;
  readonly #machine = contentId(hostname());
  readonly #owned = new Set<string>();

  constructor(home: string) {
    this.#folder = join(home, 'queue');
  }

  put(job: SavedJob): void {
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    writeWhole(this.#path(job.id), JSON.stringify(job, null, 2));
    this.#owned.add(job.id);
  }

  owns(job: string): boolean {
    return existsSync(this.#path(job));
  }

  remove(job: string): void {
    this.#owned.delete(job);
    rmSync(this.#path(job), { force: true });
  }

  /** Shows that this process lives, and takes over the jobs of those that do not. The oldest comes first. */
  beat(): SavedJob[] {
    for (const job of this.#owned) if (this.owns(job)) utimesSync(this.#path(job), new Date(), new Date());
    const names = existsSync(this.#folder) ? readdirSync(this.#folder) : [];
    return names.flatMap((name) => this.#adopt(name)).sort((a, b) => a.queued - b.queued);
  }

  /** The uploads that the jobs of any process still need. */
  dataInUse(): string[] {
    return (existsSync(this.#folder) ? readdirSync(this.#folder) : []).flatMap((name) => {
      try {
        const { request } = savedJobSchema.parse(JSON.parse(readFileSync(join(this.#folder, name), 'utf8')));
        return request.kind === 'new' ? [request.data] : [];
      } catch {
        return [];
      }
    });
  }

  #adopt(name: string): SavedJob[] {
    const [, machine, pid] = FILE_NAME.exec(name) ?? [];
    const path = join(this.#folder, name);
    try {
      const hasEnded = machine === this.#machine && !isRunning(Number(pid));
      if (!pid || !(hasEnded || Date.now() - statSync(path).mtimeMs > SILENCE_MILLISECONDS)) return [];
      const job = savedJobSchema.parse(JSON.parse(readFileSync(path, 'utf8')));
      utimesSync(path, new Date(), new Date());
      renameSync(path, this.#path(job.id));
      this.#owned.add(job.id);
      return [job];
    } catch {
      // Another process was quicker, or the file is damaged or of a later release.
      return [];
    }
  }

  #path(job: string): string {
    return join(this.#folder, `${job}.${this.#machine}.${process.pid}.json`);
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
