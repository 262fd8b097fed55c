import type { Hierarchy } from '../hierarchy/hierarchy.ts';
import type { NominalSlot, Prior } from '../model/model.ts';
import { forEachKeeper, priorReach } from '../model/reach.ts';
import { cached } from './cached.ts';
import { edgesIntoNode, isConcept, type Item, itemAtEnd } from './items.ts';
import { SparseSums } from './sparse-sums.ts';
import { addTo } from './tally.ts';

/** A random walk from the root to a word. Both parts are linear, so walks can be mixed. */
export interface Walk {
  /** The probability of passing a node, over all paths. */
  reach(node: number): number;
  /** The probability of taking an edge. */
  flow(edge: number): number;
}

/** A slot's walk beside the a-priori walk: all that labels and trees are made from. */
export interface Preference {
  hierarchy: Hierarchy;
  p: Walk;
  q: Walk;
  /** The edges that the slot has its own estimates for. */
  kept: Pick<Set<number>, 'has'>;
  /** Its top concepts, where they do not follow from `p` and `q` alone. */
  top?: number[];
}

/** The model's own, whose kept edges can be listed. */
export interface ModelPreference extends Preference {
  kept: Set<number>;
}

/** One cluster's model of one slot, as a part of a mixture. */
export interface WeightedSlot {
  slot: NominalSlot;
  cluster: number;
  weight: number;
}

/** The kept edges of a lighter part do not count as the mixture's own. */
const LEAST_TELLING_WEIGHT = 0.01;

/** Each user leaves them empty. */
export const sumsFor = cached(1, ({ firstIncoming, edgeChild }: Hierarchy) => ({
  byNode: new SparseSums(firstIncoming.length),
  byEdge: new SparseSums(edgeChild.length),
}));

export const priorWalk = cached(1, (prior: Prior): Walk => {
  const reach = priorReach(prior);
  return {
    reach: (node) => reach[node],
    flow: (edge) => reach[prior.hierarchy.edgeParent[edge]] * prior.edgeProb[edge],
  };
});

/**
 * How a slot's walk departs from the a-priori one. An edge's flow is b times the mass at its parent,
 * less what the slot's own model has `withheld` there, plus the `surplus` that it sends down a kept edge.
 * Both go by kept edge, and a node's first one holds what is withheld there.
 */
const departuresUnder = cached(1, (prior: Prior) =>
  cached(1, (slot: NominalSlot) => {
    const [withheld, surplus] = [0, 0].map(() => new Float64Array(slot.keptEdge.length));
    const isDone = new Uint8Array(slot.firstKept.length);
    return (cluster: number) => {
      if (isDone[cluster]) return { withheld, surplus };
      const inside = new Map([[0, 1]]);
      forEachKeeper(prior, slot, cluster, (node, alpha, from, to) => {
        const mass = inside.get(node) ?? 0;
        withheld[from] = mass * (1 - alpha);
        for (let i = from; i < to; i++) {
          const edge = slot.keptEdge[i];
          addTo(inside, prior.hierarchy.edgeChild[edge], mass * slot.keptProb[i]);
          surplus[i] = mass * (slot.keptProb[i] - alpha * prior.edgeProb[edge]);
        }
      });
      isDone[cluster] = 1;
      return { withheld, surplus };
    };
  }),
);

export function slotPreference(prior: Prior, slot: NominalSlot, cluster: number): ModelPreference {
  return mixedPreference(prior, [{ slot, cluster, weight: 1 }]);
}

/**
 * The weights add up to 1. The walk is worked out only where it is asked for: a label needs a few
 * hundred of WordNet's 200,000 nodes.
 */
export function mixedPreference(prior: Prior, parts: WeightedSlot[]): ModelPreference {
  const { hierarchy, edgeProb } = prior;
  const { firstIncoming, incomingEdges, edgeParent } = hierarchy;
  const { byNode, byEdge } = sumsFor(hierarchy);
  const kept = new Set<number>();
  for (const { slot, cluster, weight } of parts) {
    const own = departuresUnder(prior)(slot)(cluster);
    for (let i = slot.firstKept[cluster]; i < slot.firstKept[cluster + 1]; i++) {
      const edge = slot.keptEdge[i];
      byNode.add(edgeParent[edge], weight * own.withheld[i]);
      byEdge.add(edge, weight * own.surplus[i]);
      if (weight >= LEAST_TELLING_WEIGHT) kept.add(edge);
    }
  }
  const [withheld, surplus] = [byNode.take(), byEdge.take()];

  const passing = fromAbove(hierarchy, (node): number => reach(node) - withheld.get(node));
  function flow(edge: number): number {
    return Math.max(passing(edgeParent[edge]) * edgeProb[edge] + surplus.get(edge), 0);
  }
  function reach(node: number): number {
    let mass = node === 0 ? 1 : 0;
    for (let at = firstIncoming[node]; at < firstIncoming[node + 1]; at++) mass += flow(incomingEdges[at]);
    return mass;
  }
  return { hierarchy, p: { reach, flow }, q: priorWalk(prior), kept };
}

/** The nodes of the likeliest way from the root to a node, traced from below. */
export function likeliestPath(hierarchy: Hierarchy, walk: Walk, node: number): number[] {
  const path = [node];
  while (path[0] !== 0) {
    const edge = edgesIntoNode(hierarchy, path[0]).reduce((a, b) => (walk.flow(b) > walk.flow(a) ? b : a));
    path.unshift(hierarchy.edgeParent[edge]);
  }
  return path;
}

/** The probability that a walk passes an item. */
export function massOf(hierarchy: Hierarchy, walk: Walk, item: Item): number {
  return isConcept(hierarchy, item) ? walk.reach(item) : walk.flow(item - hierarchy.conceptCount);
}

/**
 * Of the walks that reach a node, the share that came through each of some items. For a word, this
 * weighs its senses. Items with no share are left out.
 */
export function sharesThrough(hierarchy: Hierarchy, walk: Walk, items: Set<Item>) {
  const sharesAt = fromAbove(hierarchy, (node): ReadonlyMap<Item, number> => {
    const edges = edgesIntoNode(hierarchy, node);
    if (edges.length === 1 && !items.has(itemAtEnd(hierarchy, edges[0]))) {
      return sharesAt(hierarchy.edgeParent[edges[0]]);
    }
    const shares = new Map<Item, number>(node === 0 && items.has(0) ? [[0, 1]] : []);
    for (const edge of edges) {
      const weight = walk.flow(edge) / walk.reach(node) || 0;
      if (items.has(itemAtEnd(hierarchy, edge))) addTo(shares, itemAtEnd(hierarchy, edge), weight);
      for (const [item, share] of sharesAt(hierarchy.edgeParent[edge])) addTo(shares, item, weight * share);
    }
    return shares;
  });
  return sharesAt;
}

/** Remembers a value that follows from the values of a node's parents. It does not recurse: hierarchies can be deep. */
function fromAbove<Value>(hierarchy: Hierarchy, compute: (node: number) => Value): (node: number) => Value {
  const { firstIncoming, incomingEdges, edgeParent } = hierarchy;
  const known = new Map<number, Value>();
  return (wanted) => {
    const value = known.get(wanted);
    if (value !== undefined) return value;
    for (const waiting = [wanted]; waiting.length > 0;) {
      const before = waiting.length;
      const node = waiting[before - 1];
      for (let at = firstIncoming[node]; at < firstIncoming[node + 1]; at++) {
        if (!known.has(edgeParent[incomingEdges[at]])) waiting.push(edgeParent[incomingEdges[at]]);
      }
      if (waiting.length === before) known.set(waiting.pop()!, compute(node));
    }
    return known.get(wanted)!;
  };
}
