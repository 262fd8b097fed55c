import type { Model } from '../model/model.ts';

export interface Snapshot {
  model: Model;
  /**
   * What an exact resume on the same tuples needs beyond the model. Null where there is nothing more.
   * Up to 0.2.0 it was float32: θ of each edge that leaves a node of a slot model, by slot, cluster and edge.
   */
  resumeState: Int32Array | Float32Array | null;
}
