import { addTo } from '../base/tally.ts';
import { edgesIntoNode } from '../hierarchy/edges.ts';
import type { Hierarchy } from '../hierarchy/hierarchy.ts';
import type { Prior } from './model.ts';
import { givenUp, type OwnWeights } from './own-weights.ts';
import { priorWalk } from './walk.ts';

/**
 * Lets counts climb from their nouns towards the root, by the paths that the a-priori walk takes to them. Each
 * concept keeps what reaches it, less the discount, so most stays where several nouns meet. The root keeps nothing.
 */
export function keptByConcepts(
  prior: Prior,
  byLeaf: Map<number, number>,
  weights: OwnWeights,
): Map<number, number> {
  const { hierarchy } = prior;
  const walk = priorWalk(prior);
  const kept = new Map<number, number>();
  const arrived = new Map(byLeaf);
  for (const node of upwards(hierarchy, byLeaf.keys())) {
    const count = arrived.get(node) ?? 0;
    const isConcept = node < hierarchy.conceptCount;
    const passed = isConcept ? givenUp(count, weights) : count;
    if (isConcept && node > 0) kept.set(node, count - passed);
    for (const edge of edgesIntoNode(hierarchy, node))
      addTo(arrived, hierarchy.edgeParent[edge], (passed * walk.flow(edge)) / walk.reach(node) || 0);
  }
  return kept;
}

/** What one noun gets, when each concept hands its count down by the a-priori walk. */
export function handedDown({ hierarchy, edgeProb }: Prior, kept: Map<number, number>, leaf: number): number {
  const toLeaf = new Map([[leaf, 1]]);
  let count = 0;
  for (const node of upwards(hierarchy, [leaf])) {
    const p = toLeaf.get(node)!;
    count += p * (kept.get(node) ?? 0);
    for (const edge of edgesIntoNode(hierarchy, node))
      addTo(toLeaf, hierarchy.edgeParent[edge], p * edgeProb[edge]);
  }
  return count;
}

/** The leaves and all concepts above them, each before its parents. */
function upwards(hierarchy: Hierarchy, leaves: Iterable<number>): Int32Array {
  const nodes = new Set(leaves);
  for (const node of nodes)
    for (const edge of edgesIntoNode(hierarchy, node)) nodes.add(hierarchy.edgeParent[edge]);
  return Int32Array.from(nodes).sort().reverse();
}
