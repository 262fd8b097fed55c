import type { Hierarchy } from './hierarchy.ts';

export function edgesIntoNode({ incomingEdges, firstIncoming }: Hierarchy, node: number): number[] {
  const edges = [];
  for (let at = firstIncoming[node]; at < firstIncoming[node + 1]; at++) edges.push(incomingEdges[at]);
  return edges;
}
