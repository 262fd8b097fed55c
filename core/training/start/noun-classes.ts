import type { Hierarchy } from '../../hierarchy/hierarchy.ts';

/**
 * Cuts the hierarchy where it holds `leastCount` tokens. A frequent noun is a class of its own; a rare one
 * joins the lowest concept above its first sense that has collected enough. Returns a leaf's class, as a node.
 */
export function nounClasses(
  { conceptCount, edgeParent, senseRank, firstIncoming, incomingEdges }: Hierarchy,
  nounCounts: Float64Array,
  leastCount: number,
): (leaf: number) => number {
  function parentOf(node: number): number {
    let first = incomingEdges[firstIncoming[node]];
    for (let i = firstIncoming[node] + 1; i < firstIncoming[node + 1]; i++) {
      if (senseRank[incomingEdges[i]] < senseRank[first]) first = incomingEdges[i];
    }
    return edgeParent[first];
  }

  const counts = new Float64Array(conceptCount + nounCounts.length);
  counts.set(nounCounts, conceptCount);
  for (let node = counts.length - 1; node > 0; node--) {
    if (counts[node] > 0 && counts[node] < leastCount) counts[parentOf(node)] += counts[node];
  }
  return (leaf) => {
    let node = leaf;
    while (node > 0 && counts[node] < leastCount) node = parentOf(node);
    return node;
  };
}
