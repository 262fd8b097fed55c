import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import type { Tuning } from '../tuning.ts';
import type { Arena } from './arena.ts';
import type { NounShares } from './noun-shares.ts';
import type { SlotGraph } from './slot-graph.ts';

/** Returns the function that copies a slot's graph into the arena, and gives the address of its record. */
export function graphLayouts(arena: Arena, hierarchy: Hierarchy, tuning: Tuning, nouns: NounShares | null) {
  const weightOfRank = Float32Array.from({ length: 256 }, (_, rank) => rank ** -tuning.senseDecay);
  const childCounts = new Float32Array(hierarchy.conceptCount).map(
    (_, concept) =>
      nouns?.childCounts[concept] ?? hierarchy.firstEdge[concept + 1] - hierarchy.firstEdge[concept],
  );
  const namingBits = childCounts.map((count) => 1 + Math.log2(count));
  const senseWeights = new Float32Array(hierarchy.senseRank).map((rank) => weightOfRank[rank]);

  /** Made in place, since a job's graphs are large. */
  function picked(values: Float32Array, positions: Int32Array): number {
    const region = arena.reserve(Float32Array, positions.length);
    arena.whenOpen(() => pick(values, positions, region.values()));
    return region.address;
  }

  return (graph: SlotGraph): number => {
    const { concepts, leaves, firstEdge, children, hierarchyEdges } = graph;
    const firstIncoming = arena.reserve(Int32Array, concepts.length + leaves.length + 1);
    const incoming = arena.reserve(Int32Array, 2 * children.length);
    arena.whenOpen(() => listByChild(graph, firstIncoming.values(), incoming.values()));
    return arena.record('Graph', {
      conceptCount: concepts.length,
      edgeCount: children.length,
      maxFanOut: concepts.reduce((most, _, i) => Math.max(most, firstEdge[i + 1] - firstEdge[i]), 0),
      firstEdge: arena.copy(Int32Array, firstEdge),
      children: arena.copy(Int32Array, children),
      firstIncoming: firstIncoming.address,
      incoming: incoming.address,
      hierarchyEdges: arena.copy(Int32Array, hierarchyEdges),
      childCounts: nouns ? picked(childCounts, concepts) : 0,
      namingBits: picked(namingBits, concepts),
      senseWeights: picked(senseWeights, hierarchyEdges),
    }).address;
  };
}

function pick(values: Float32Array, positions: Int32Array, result: Float32Array): void {
  for (let i = 0; i < positions.length; i++) result[i] = values[positions[i]];
}

function listByChild(
  { firstEdge, children }: SlotGraph,
  firstIncoming: Int32Array,
  incoming: Int32Array,
): void {
  for (let edge = 0; edge < children.length; edge++) firstIncoming[children[edge]]++;
  for (let node = 1; node < firstIncoming.length; node++) firstIncoming[node] += firstIncoming[node - 1];
  // Each stretch is filled from its end, which leaves its start.
  for (let edge = children.length - 1, parent = firstEdge.length - 2; edge >= 0; edge--) {
    if (edge < firstEdge[parent]) parent--;
    const pair = 2 * --firstIncoming[children[edge]];
    incoming[pair] = edge;
    incoming[pair + 1] = parent;
  }
}
