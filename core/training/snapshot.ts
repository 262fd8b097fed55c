import type { Model } from '../model/model.ts';

export interface Snapshot {
  model: Model;
  /** What an exact resume on the same tuples needs beyond the model. Null where there is nothing more. */
  resumeState: Int32Array | null;
}
