import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import { upwardFlow } from '../../model/even-prior.ts';
import type { Model, Slot } from '../../model/model.ts';
import type { IndexedSlot, TrainingIndex } from '../layout/training-index.ts';
import { priorEstimator } from '../prior-estimate.ts';
import { type Settings, type Start, startOf, startsFromGroups } from '../settings.ts';
import type { Tuning } from '../tuning.ts';
import { featuresOf } from './features.ts';
import { inOrderOfKinship } from './order-clusters.ts';
import { type Mixture, rehearse } from './rehearse.ts';
import { favouringGroups, favouringPins, pinnedVerbsOf, type Weight } from './start-weights.ts';
import { verbGroups } from './verb-groups.ts';

/** Which parts each start draws at random, besides p(v|c). */
const RANDOM_PARTS: Record<Start, { frames?: true; slots?: true; clusters?: true }> = {
  sampled_verbs: { frames: true },
  similar_verbs: { frames: true },
  random_only_verbs: {},
  random_items: { frames: true },
  random_but_cluster: { frames: true, slots: true },
  random: { frames: true, slots: true, clusters: true },
};

/** The model that training starts from. */
export function startModel(index: TrainingIndex, settings: Settings, tuning: Tuning, threads: number): Model {
  const { hierarchy, nounCounts } = index;
  const prior = hierarchy && {
    hierarchy,
    edgeProb: priorEstimator(hierarchy, tuning)(upwardFlow(hierarchy, nounCounts)),
  };
  const { clusters: clusterCount, startLevels } = settings;
  const generator = mersenne(settings.seed);
  const uniform = () => uniformFloat64(generator);
  const random = () => {
    const value = 1 - uniform();
    return startLevels ? Math.ceil(value * startLevels) / startLevels : value;
  };
  const start = startOf(settings);
  const parts = RANDOM_PARTS[start];
  const drawn = (part: keyof typeof parts) => (parts[part] ? random : () => 1);
  const pinnedVerbs = pinnedVerbsOf(index);
  const mixtureOf = ({ verbs, frames }: Record<'verbs' | 'frames', Weight>): Mixture => ({
    verbProb: distributions(index.verbs.length, clusterCount, verbs),
    frameProb: distributions(index.frames.length, clusterCount, frames),
    clusterProb: new Float64Array(normalised(Array.from({ length: clusterCount }, drawn('clusters')))),
  });

  function startMixture(): Mixture {
    if (!startsFromGroups(settings))
      return mixtureOf({ verbs: favouringPins(pinnedVerbs, random), frames: drawn('frames') });
    const features = featuresOf(index);
    const groups = verbGroups(index, features, clusterCount, start === 'sampled_verbs' ? uniform : null);
    const mixture = rehearse(
      index,
      features,
      mixtureOf(favouringGroups(index, groups, clusterCount, pinnedVerbs, random)),
      tuning,
      threads,
    );
    // Pins name their clusters by number.
    return pinnedVerbs.size > 0 ? mixture : inOrderOfKinship(mixture);
  }

  function startSlot({ name, kind, words, itemCounts, graph }: IndexedSlot): Slot {
    const observed = new Float64Array(clusterCount);
    if (kind === 'ignored') return { kind, name, observed };
    const weight = drawn('slots');
    if (!graph || !prior) {
      const wordProb = distributions(words.length, clusterCount, (word) => itemCounts[word] * weight());
      return { kind: 'simple', name, observed, words, wordProb };
    }
    // A random slot model keeps the root's edges, and shares their a-priori mass among them anew.
    const edges = parts.slots ? [...graph.hierarchyEdges.subarray(0, graph.firstEdge[1])] : [];
    const mass = edges.reduce((sum, edge) => sum + prior.edgeProb[edge], 0);
    const clusters = Array.from({ length: clusterCount }, () => normalised(edges.map(weight)));
    return {
      kind: 'nominal',
      name,
      observed,
      firstKept: new Int32Array(clusterCount + 1).map((_, cluster) => cluster * edges.length),
      keptEdge: new Int32Array(clusters.flatMap(() => edges)),
      keptProb: new Float64Array(clusters.flat()).map((share) => share * mass),
    };
  }

  return {
    clusterCount,
    tokenCount: index.tokenCount,
    verbs: index.verbs,
    ...startMixture(),
    frames: index.frames.map(({ name, slots }) => ({ name, slots: slots.map(startSlot) })),
    prior,
  };
}

/** [item × cluster] */
function distributions(itemCount: number, clusterCount: number, weight: Weight): Float32Array {
  const probs = new Float32Array(itemCount * clusterCount);
  const totals = new Float64Array(clusterCount);
  for (let item = 0, i = 0; item < itemCount; item++) {
    for (let cluster = 0; cluster < clusterCount; cluster++)
      totals[cluster] += probs[i++] = weight(item, cluster);
  }
  for (let item = 0, i = 0; item < itemCount; item++) {
    for (let cluster = 0; cluster < clusterCount; cluster++) probs[i++] /= totals[cluster];
  }
  return probs;
}

function normalised(weights: number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}
