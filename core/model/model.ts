import { cached } from '../base/cached.ts';
import type { Hierarchy } from '../hierarchy/hierarchy.ts';

/**
 * p(v, f, a1..an) = Σc p(c) · p(v|c) · p(f|c) · Πi p(ai | c, f, i)
 * (Schulte im Walde, Schmid, Wagner, Hying and Scheible 2010, section 2.1.1).
 * An array shaped [x × cluster] holds item `x` of cluster `c` at `x * clusterCount + c`.
 */
export interface Model {
  clusterCount: number;
  /** [cluster] p(c) */
  clusterProb: Float64Array;
  /** The summed frequency of the training tuples, or 0 where the model's file does not say. */
  tokenCount: number;
  verbs: string[];
  /** [verb × cluster] p(v|c) */
  verbProb: Float32Array;
  frames: Frame[];
  /** [frame × cluster] p(f|c) */
  frameProb: Float32Array;
  /** Null where every slot is simple, as under the method `lsc`. */
  prior: Prior | null;
}

/** The a-priori model: one random walk from the root to a word, shared by all slots. */
export interface Prior {
  hierarchy: Hierarchy;
  /** [edge] b(s→t) */
  edgeProb: Float64Array;
}

export interface Frame {
  name: string;
  slots: Slot[];
}

export type Slot = NominalSlot | SimpleSlot | IgnoredSlot;

interface SlotBase {
  name: string;
  /** [cluster] The expected count of the slot's observed heads; all 0 where the model's file does not say. */
  observed: Float64Array;
}

/**
 * Selectional preferences: for each cluster, the kept edges, which are connected to the root.
 * At the root or at the end of a kept edge, any other edge has the probability α·b, with
 * α = (1 − Σkept θ) / (1 − Σkept b), and the walk then stays in the a-priori model.
 */
export interface NominalSlot extends SlotBase {
  kind: 'nominal';
  /** [cluster + 1] Where each cluster's stretch of the kept edges begins. */
  firstKept: Int32Array;
  /** Edge numbers of the hierarchy, ascending within a cluster, and so parents first. */
  keptEdge: Int32Array;
  /** θ of each kept edge. */
  keptProb: Float64Array;
}

/** A plain distribution over the words that were seen in the slot. */
export interface SimpleSlot extends SlotBase {
  kind: 'simple';
  /** Empty where the slot only ever held placeholders. */
  words: string[];
  /** [word × cluster] */
  wordProb: Float32Array;
}

/** A slot outside the setting `relevantSlots`: its head always counts as unobserved. */
export interface IgnoredSlot extends SlotBase {
  kind: 'ignored';
}

export const frameNames = cached(1, ({ frames }: Model) => frames.map(({ name }) => name));

/** Roughly what a model holds in memory, without its hierarchy. */
export function bytesOf({ verbProb, prior, frames }: Model): number {
  let bytes = verbProb.byteLength + 2 * (prior?.edgeProb.byteLength ?? 0);
  for (const slot of frames.flatMap(({ slots }) => slots)) {
    if (slot.kind === 'simple') bytes += slot.wordProb.byteLength;
    if (slot.kind === 'nominal') bytes += 2 * slot.keptProb.byteLength;
  }
  return bytes;
}
