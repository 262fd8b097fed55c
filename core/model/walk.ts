import { cached } from '../base/cached.ts';
import { SparseSums, SparseValues } from '../base/sparse-sums.ts';
import { addTo } from '../base/tally.ts';
import type { Hierarchy } from '../hierarchy/hierarchy.ts';
import { forEachKeeper } from './kept-edges.ts';
import type { NominalSlot, Prior } from './model.ts';

/** A random walk from the root to a word. Both parts are linear, so walks can be mixed. */
export interface Walk {
  /** The probability of passing a node, over all paths. */
  reach(node: number): number;
  /** The probability of taking an edge. */
  flow(edge: number): number;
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

/**
 * The weights add up to 1. The walk is worked out only where it is asked for: a label needs a few
 * hundred of WordNet's 200,000 nodes.
 */
export function mixedWalk(prior: Prior, parts: WeightedSlot[]) {
  const { hierarchy, edgeProb } = prior;
  const { firstIncoming, incomingEdges, edgeParent } = hierarchy;
  const { byNode, byEdge } = sumsFor(hierarchy);
  const kept = new Set<number>();
  const departuresIn = departuresUnder(prior);
  for (const { slot, cluster, weight } of parts) {
    const own = departuresIn(slot)(cluster);
    const { keptEdge, firstKept } = slot;
    for (let i = firstKept[cluster], end = firstKept[cluster + 1]; i < end; i++) {
      const edge = keptEdge[i];
      if (own.withheld[i] !== 0) byNode.add(edgeParent[edge], weight * own.withheld[i]);
      byEdge.add(edge, weight * own.surplus[i]);
      if (weight >= LEAST_TELLING_WEIGHT) kept.add(edge);
    }
  }
  const [withheld, surplus] = [byNode.take(), byEdge.take()];

  const passed = new SparseValues();
  const workOut = fromAbove(hierarchy, (node): number => reach(node) - withheld.get(node), passed);
  const flowFrom = (mass: number, edge: number) => Math.max(mass * edgeProb[edge] + surplus.get(edge), 0);
  const flow = (edge: number) => flowFrom(passed.get(edgeParent[edge]) || workOut(edgeParent[edge]), edge);
  function reach(node: number): number {
    let mass = node === 0 ? 1 : 0;
    for (let at = firstIncoming[node]; at < firstIncoming[node + 1]; at++) mass += flow(incomingEdges[at]);
    return mass;
  }
  /** [node] Edges are numbered parents first, so one pass is enough. */
  function reachOfAll(): Float64Array {
    const mass = new Float64Array(firstIncoming.length - 1).fill(1, 0, 1);
    for (let edge = 0; edge < edgeProb.length; edge++)
      mass[hierarchy.edgeChild[edge]] += flowFrom(
        mass[edgeParent[edge]] - withheld.get(edgeParent[edge]),
        edge,
      );
    return mass;
  }
  return { reach, flow, reachOfAll, kept };
}

/** [node] p: the probability that a slot's walk passes each node, over all paths. */
export function slotReach(prior: Prior, slot: NominalSlot, cluster: number): Float64Array {
  return mixedWalk(prior, [{ slot, cluster, weight: 1 }]).reachOfAll();
}

/** [node] q: the same for the a-priori walk, from which nothing departs. */
export function priorReach(prior: Prior): Float64Array {
  return mixedWalk(prior, []).reachOfAll();
}

export const priorWalk = cached(1, (prior: Prior): Walk => {
  const reach = priorReach(prior);
  return {
    reach: (node) => reach[node],
    flow: (edge) => reach[prior.hierarchy.edgeParent[edge]] * prior.edgeProb[edge],
  };
});

interface Memory<Value> {
  has(node: number): boolean;
  get(node: number): Value | undefined;
  set(node: number, value: Value): void;
}

/** Remembers a value that follows from the values of a node's parents. It does not recurse: hierarchies can be deep. */
export function fromAbove<Value>(
  hierarchy: Hierarchy,
  compute: (node: number) => Value,
  known: Memory<Value> = new Map(),
): (node: number) => Value {
  const { firstIncoming, incomingEdges, edgeParent } = hierarchy;
  return (wanted) => {
    if (known.has(wanted)) return known.get(wanted)!;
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
