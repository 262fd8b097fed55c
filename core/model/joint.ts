import { cached } from '../base/cached.ts';
import { indexOfEach } from './head-probs.ts';
import type { Model } from './model.ts';

export const verbNumbers = cached(1, ({ verbs }: Model) => indexOfEach(verbs));

/** [cluster] p(v|c) */
export function verbByCluster({ verbProb, clusterCount }: Model, verb: number): Float32Array {
  return verbProb.subarray(verb * clusterCount, (verb + 1) * clusterCount);
}

/** [verb] p(v|c), or [frame] p(f|c) */
export function inCluster(model: Model, part: 'verbs' | 'frames', cluster: number): Float32Array {
  const table = part === 'verbs' ? model.verbProb : model.frameProb;
  const probs = new Float32Array(model[part].length);
  for (let item = 0; item < probs.length; item++) probs[item] = table[item * model.clusterCount + cluster];
  return probs;
}

/** p(c, f), or with a verb p(c, v, f) */
export function frameWeight(
  model: Model,
  cluster: number,
  frame: number,
  verb: number | null = null,
): number {
  const { clusterCount, clusterProb, verbProb, frameProb } = model;
  const ofVerb = verb === null ? 1 : verbProb[verb * clusterCount + cluster];
  return clusterProb[cluster] * ofVerb * frameProb[frame * clusterCount + cluster];
}

/** [cluster] p(c, v, f), or without a verb p(c, f) */
export function verbFrameJoint(model: Model, verb: number | null, frame: number): Float64Array {
  const joint = new Float64Array(model.clusterCount);
  for (let cluster = 0; cluster < joint.length; cluster++)
    joint[cluster] = frameWeight(model, cluster, frame, verb);
  return joint;
}

/** [item] Σc table[item, c] · weights[c] */
export function overClusters(table: Float32Array, weights: Float64Array): Float64Array {
  const totals = new Float64Array(table.length / weights.length);
  for (let item = 0, at = 0; item < totals.length; item++) {
    let total = 0;
    for (let c = 0; c < weights.length; c++) total += table[at++] * weights[c];
    totals[item] = total;
  }
  return totals;
}

/** [verb] Σc p(v|c) · weights[c] */
export function overVerbs({ verbProb }: Model, weights: Float64Array): Float64Array {
  return overClusters(verbProb, weights);
}

/** [verb] p(v) */
export const verbMarginals = cached(1, (model: Model) => overVerbs(model, model.clusterProb));

/** [cluster] p(c|v) */
export function clusterShares(model: Model, verb: number): Float64Array {
  const [probs, overall] = [verbByCluster(model, verb), verbMarginals(model)[verb]];
  return model.clusterProb.map((p, cluster) => (p * probs[cluster]) / overall || 0);
}
