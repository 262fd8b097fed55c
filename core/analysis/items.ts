import { edgesIntoNode } from '../hierarchy/edges.ts';
import type { Hierarchy } from '../hierarchy/hierarchy.ts';

/**
 * What a preference is stated for: a concept, or one sense of a word. A concept keeps its node's number,
 * and a sense is `conceptCount` plus the number of its edge. So every item comes after all that lie above it.
 */
export type Item = number;

export function isConcept(hierarchy: Hierarchy, item: Item): boolean {
  return item < hierarchy.conceptCount;
}

export function itemCount(hierarchy: Hierarchy): number {
  return hierarchy.conceptCount + hierarchy.edgeChild.length;
}

export function itemAtEnd({ conceptCount, edgeChild }: Hierarchy, edge: number): Item {
  return edgeChild[edge] < conceptCount ? edgeChild[edge] : conceptCount + edge;
}

export function edgesFrom(hierarchy: Hierarchy, item: Item): number[] {
  const edges = [];
  if (isConcept(hierarchy, item)) {
    for (let edge = hierarchy.firstEdge[item]; edge < hierarchy.firstEdge[item + 1]; edge++) edges.push(edge);
  }
  return edges;
}

export function edgesInto(hierarchy: Hierarchy, item: Item): number[] {
  return isConcept(hierarchy, item) ? edgesIntoNode(hierarchy, item) : [item - hierarchy.conceptCount];
}

export function childrenOf(hierarchy: Hierarchy, item: Item): Item[] {
  return edgesFrom(hierarchy, item).map((edge) => itemAtEnd(hierarchy, edge));
}

export function parentsOf(hierarchy: Hierarchy, item: Item): number[] {
  return edgesInto(hierarchy, item).map((edge) => hierarchy.edgeParent[edge]);
}

/** The items and all that lie above them. */
export function withAncestors(hierarchy: Hierarchy, items: Item[]): Set<Item> {
  const found = new Set(items);
  for (const item of found) for (const parent of parentsOf(hierarchy, item)) found.add(parent);
  return found;
}

export function nameOf(hierarchy: Hierarchy, item: Item): string {
  const { conceptCount, conceptNames, words, edgeChild } = hierarchy;
  return isConcept(hierarchy, item)
    ? conceptNames[item]
    : words[edgeChild[item - conceptCount] - conceptCount];
}

/** A sense has the gloss of its concept. */
export function glossOf(hierarchy: Hierarchy, item: Item): string {
  const { conceptCount, glosses, edgeParent } = hierarchy;
  return glosses[isConcept(hierarchy, item) ? item : edgeParent[item - conceptCount]];
}
