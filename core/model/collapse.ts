import type { Model, Slot } from './model.ts';
import { slotReach } from './walk.ts';

/** Two distributions are alike when they share at least this much of their mass. */
const ALIKE = 0.9;
/** A cluster with less than this share of an even split says nothing about the model. */
const EMPTY = 0.01;

/**
 * Whether all clusters are alike, in their verbs or in their frames and arguments. Either way the model says
 * that verbs and arguments are independent, and any differences on the other side are noise from the start.
 */
export function isCollapsed(model: Model): boolean {
  const { clusterCount, clusterProb, prior } = model;
  if (clusterCount === 1) return false;
  const [largest, ...others] = [...clusterProb.keys()]
    .filter((cluster) => clusterProb[cluster] * clusterCount >= EMPTY)
    .sort((a, b) => clusterProb[b] - clusterProb[a]);

  const allAlike = (distributionOf: (cluster: number) => ArrayLike<number>) => {
    const reference = distributionOf(largest);
    return others.every((cluster) => sharedMass(reference, distributionOf(cluster)) >= ALIKE);
  };
  const column = (table: Float32Array) => (cluster: number) =>
    new Float32Array(table.length / clusterCount).map((_, item) => table[item * clusterCount + cluster]);
  const slotIsAlike = (slot: Slot) => {
    if (slot.kind === 'simple') return slot.words.length === 0 || allAlike(column(slot.wordProb));
    if (slot.kind === 'ignored' || !prior) return true;
    return allAlike((cluster) => slotReach(prior, slot, cluster).subarray(prior.hierarchy.conceptCount));
  };
  return (
    allAlike(column(model.verbProb)) ||
    (allAlike(column(model.frameProb)) && model.frames.every((frame) => frame.slots.every(slotIsAlike)))
  );
}

function sharedMass(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let shared = 0;
  for (let i = 0; i < a.length; i++) shared += Math.min(a[i], b[i]);
  return shared;
}
