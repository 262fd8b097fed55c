import { inCluster } from '../model/joint.ts';
import type { Model } from '../model/model.ts';
import { highest } from './highest.ts';

/** One slot of one frame in one cluster, by index. */
export interface SlotAddress {
  cluster: number;
  frame: number;
  slot: number;
}

/** One such slot, in a mixture. */
export interface Part extends SlotAddress {
  weight: number;
}

export interface RankedFrame {
  /** Its index in the model. */
  frame: number;
  name: string;
  /** p(f|c) */
  probability: number;
}

/** The `count` likeliest frames of a cluster. */
export function rankFrames(model: Model, cluster: number, count = Infinity): RankedFrame[] {
  const probabilities = inCluster(model, 'frames', cluster);
  return highest(probabilities, count).map((frame) => ({
    frame,
    name: model.frames[frame].name,
    probability: probabilities[frame],
  }));
}

/** The expected count of a slot's observed heads, or null where the model's file does not say. */
export function observedHeads(model: Model, { cluster, frame, slot }: SlotAddress): number | null {
  const { observed } = model.frames[frame].slots[slot];
  return model.tokenCount > 0 ? observed[cluster] : null;
}
