import { addTo } from '../base/tally.ts';
import { edgesIntoNode } from '../hierarchy/edges.ts';
import type { Hierarchy } from '../hierarchy/hierarchy.ts';
import type { NominalSlot, Prior } from '../model/model.ts';
import { fromAbove, mixedWalk, priorWalk, type Walk, type WeightedSlot } from '../model/walk.ts';
import { isConcept, type Item, itemAtEnd } from './items.ts';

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

export function slotPreference(prior: Prior, slot: NominalSlot, cluster: number): ModelPreference {
  return mixedPreference(prior, [{ slot, cluster, weight: 1 }]);
}

export function mixedPreference(prior: Prior, parts: WeightedSlot[]): ModelPreference {
  const walk = mixedWalk(prior, parts);
  return { hierarchy: prior.hierarchy, p: walk, q: priorWalk(prior), kept: walk.kept };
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
