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
  const senseWeights = picked(weightOfRank, hierarchy.senseRank);

  return ({ concepts, firstEdge, children, hierarchyEdges, firstIncoming, incoming }: SlotGraph): number =>
    arena.record('Graph', {
      conceptCount: concepts.length,
      edgeCount: children.length,
      maxFanOut: concepts.reduce((most, _, i) => Math.max(most, firstEdge[i + 1] - firstEdge[i]), 0),
      firstEdge: arena.copy(Int32Array, firstEdge),
      children: arena.copy(Int32Array, children),
      firstIncoming: arena.copy(Int32Array, firstIncoming),
      incoming: arena.copy(Int32Array, incoming),
      hierarchyEdges: arena.copy(Int32Array, hierarchyEdges),
      childCounts: nouns ? arena.copy(Float32Array, picked(childCounts, concepts)) : 0,
      namingBits: arena.copy(Float32Array, picked(namingBits, concepts)),
      senseWeights: arena.copy(Float32Array, picked(senseWeights, hierarchyEdges)),
    }).address;
}

function picked(values: Float32Array, positions: Int32Array | Uint8Array): Float32Array {
  const result = new Float32Array(positions.length);
  for (let i = 0; i < positions.length; i++) result[i] = values[positions[i]];
  return result;
}
