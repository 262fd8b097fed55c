import type { Hierarchy } from '../../hierarchy/hierarchy.ts';

/**
 * The part of the hierarchy above one slot's nouns, renumbered: concepts first, in the hierarchy's order,
 * then the nouns in the order that the edges meet them, so that the kernels move through memory in order.
 */
export interface SlotGraph {
  /** [concept] Its number in the hierarchy. */
  concepts: Int32Array;
  /** [noun] Its leaf in the hierarchy. */
  leaves: Int32Array;
  /** [concept + 1] */
  firstEdge: Int32Array;
  /** [edge] A concept, or `concepts.length` plus a noun. */
  children: Int32Array;
  /** [edge] Its number in the hierarchy. */
  hierarchyEdges: Int32Array;
}

/** Returns a function from distinct leaves to their graph. Its calls share their working space. */
export function slotGraphMaker(hierarchy: Hierarchy): (leaves: number[]) => SlotGraph {
  const { conceptCount, edgeParent, edgeChild, firstIncoming, incomingEdges } = hierarchy;
  const localNumber = new Int32Array(conceptCount + hierarchy.words.length).fill(-1);
  const nodes = new Int32Array(localNumber.length);
  const edgeBits = new Int32Array(Math.ceil(edgeParent.length / 32));

  /** Fills `nodes` with the leaves and then their ancestors, and marks the edges between them. */
  function climb(leaves: number[]) {
    nodes.set(leaves);
    let nodeCount = leaves.length;
    let edgeCount = 0;
    nodes[nodeCount++] = localNumber[0] = 0;
    for (let next = 0; next < nodeCount; next++) {
      for (let i = firstIncoming[nodes[next]]; i < firstIncoming[nodes[next] + 1]; i++, edgeCount++) {
        const edge = incomingEdges[i];
        edgeBits[edge >> 5] |= 1 << edge;
        if (localNumber[edgeParent[edge]] >= 0) continue;
        localNumber[edgeParent[edge]] = 0;
        nodes[nodeCount++] = edgeParent[edge];
      }
    }
    return { nodeCount, edgeCount };
  }

  /** In ascending order. It clears the marks. */
  function markedEdges(edgeCount: number): Int32Array {
    const edges = new Int32Array(edgeCount);
    for (let word = 0, at = 0; at < edgeCount; edgeBits[word++] = 0) {
      for (let bits = edgeBits[word]; bits; bits &= bits - 1)
        edges[at++] = 32 * word + 31 - Math.clz32(bits & -bits);
    }
    return edges;
  }

  return (slotLeaves) => {
    const { nodeCount, edgeCount } = climb(slotLeaves);
    const hierarchyEdges = markedEdges(edgeCount);
    const concepts = new Int32Array(nodeCount - slotLeaves.length);
    const firstEdge = new Int32Array(concepts.length + 1);
    // Every concept of the graph has an edge, unless it is the root alone.
    for (let edge = 0, concept = 0; edge < edgeCount; firstEdge[concept + 1] = ++edge) {
      const parent = edgeParent[hierarchyEdges[edge]];
      if (parent !== concepts[concept]) localNumber[(concepts[++concept] = parent)] = concept;
    }
    const children = new Int32Array(edgeCount);
    const leaves = new Int32Array(slotLeaves.length);
    for (let edge = 0, leaf = 0; edge < edgeCount; edge++) {
      const child = edgeChild[hierarchyEdges[edge]];
      if (localNumber[child] < 0) localNumber[(leaves[leaf] = child)] = concepts.length + leaf++;
      children[edge] = localNumber[child];
    }
    for (let i = 0; i < nodeCount; i++) localNumber[nodes[i]] = -1;
    return {
      concepts,
      leaves,
      firstEdge,
      children,
      hierarchyEdges,
    };
  };
}
