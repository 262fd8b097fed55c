import type { Remedy } from '../../base/user-error.ts';

/** What every kind of job has. */
export interface JobBase {
  id: string;
  /** The file's or the run's name. */
  name: string;
  state: 'queued' | 'running' | 'done' | 'failed' | 'cancelled';
  /** Why it failed. */
  failure: string | null;
  /** The code of that failure. */
  remedy?: Remedy;
}
