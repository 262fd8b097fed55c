import { cached } from '../../base/cached.ts';
import { addTo } from '../../base/tally.ts';
import { frameWeight, inCluster } from '../../model/joint.ts';
import { frameNames, type Model } from '../../model/model.ts';
import { observedHeads } from '../frames.ts';
import { highest } from '../highest.ts';
import { ASSUMED_TOKENS } from '../ranking.ts';
import { ComparedSlot } from './compared-slot.ts';
import { information, type Level } from './keys.ts';
import { normalised, weightedSum, type Weights } from './weights.ts';

const LEAST_PROBABILITY = 1e-4;
/** A slot with less of a cluster's heads is not looked into. */
const LEAST_SLOT = 0.02;

/** A cluster by names alone, so that it can be held against a cluster of any run. Each part sums to 1. */
export interface ClusterProfile {
  cluster: number;
  /** p(c) */
  size: number;
  verbs: Weights;
  frames: Weights;
  /** By slot name and concept or word. */
  fillers: Weights;
}

const profiles = cached(2, (model: Model, byConcepts: number) =>
  highest(model.clusterProb, Infinity)
    .filter((cluster) => model.clusterProb[cluster] * (model.tokenCount || ASSUMED_TOKENS) >= 0.5)
    .map((cluster) => profileOf(model, cluster, byConcepts ? 'concepts' : 'words')),
);

/** The largest first. Empty clusters, with under half a token, have none. */
export function clusterProfiles(model: Model, level: Level): ClusterProfile[] {
  return profiles(model, Number(level === 'concepts'));
}

function profileOf(model: Model, cluster: number, level: Level): ClusterProfile {
  const column = (names: string[], probs: Float32Array) => {
    const weights: Weights = new Map();
    for (let at = 0; at < probs.length; at++)
      if (probs[at] >= LEAST_PROBABILITY) weights.set(names[at], probs[at]);
    return normalised(weights);
  };
  return {
    cluster,
    size: model.clusterProb[cluster],
    verbs: column(model.verbs, inCluster(model, 'verbs', cluster)),
    frames: column(frameNames(model), inCluster(model, 'frames', cluster)),
    fillers: fillersOf(model, cluster, level),
  };
}

/** A slot weighs as much as it has known heads. Within it, a concept weighs its probability times its information. */
function fillersOf(model: Model, cluster: number, level: Level): Weights {
  const heads: Weights = new Map();
  model.frames.forEach(({ slots }, frame) =>
    slots.forEach(({ name }, slot) =>
      addTo(
        heads,
        name,
        observedHeads(model, { cluster, frame, slot }) ?? frameWeight(model, cluster, frame),
      ),
    ),
  );
  const fillers: Weights = new Map();
  for (const [slot, share] of normalised(heads)) {
    const mix = share >= LEAST_SLOT && ComparedSlot.of(model, { clusters: [cluster], slot });
    if (!mix) continue;
    const weights: Weights = new Map();
    for (const [key, p] of mix.heavy(level)) {
      if (typeof key === 'number') weights.set(`${slot}\n${key}`, p * information(mix.q(key)));
      else weights.set(`${slot}\t${key}`, p);
    }
    for (const [key, weight] of normalised(weights)) fillers.set(key, weight * share);
  }
  return normalised(fillers);
}

/** Several clusters as if they were one. */
export function pooled(parts: ClusterProfile[]): ClusterProfile {
  const size = parts.reduce((sum, part) => sum + part.size, 0);
  const pool = (facet: 'verbs' | 'frames' | 'fillers') =>
    weightedSum(parts.map((part) => [part[facet], part.size / size]));
  return {
    cluster: parts[0].cluster,
    size,
    verbs: pool('verbs'),
    frames: pool('frames'),
    fillers: pool('fillers'),
  };
}
