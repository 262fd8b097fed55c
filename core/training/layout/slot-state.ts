import type { Arena } from './arena.ts';
import type { PanelLayout } from './frame-layout.ts';
import type { Layout } from './layout.ts';

/** The words of one `ModelNode` or `ModelEdge`. The last is the bits of a float32. */
export const WORDS = 3;

/** A panel's slot models, as the kernels list them. */
export interface PanelState {
  nodes: Int32Array;
  edges: Int32Array;
}

export function panelsOf({ frames }: Layout): PanelLayout[] {
  return frames.flatMap(({ slots }) => slots.flatMap((slot) => slot.panels));
}

export function asFloats(words: Int32Array): Float32Array {
  return new Float32Array(words.buffer, words.byteOffset, words.length);
}

/** Views of the kernels' memory. */
export function readState(arena: Arena, { record, nodes, edges }: PanelLayout): PanelState {
  return {
    nodes: arena.view(Int32Array, nodes.get('address'), WORDS * record.get('nodeCount')),
    edges: arena.view(Int32Array, edges.get('address'), WORDS * record.get('edgeCount')),
  };
}

export function writeState(arena: Arena, panel: PanelLayout, { nodes, edges }: PanelState): void {
  arena.fill(panel.nodes, nodes);
  arena.fill(panel.edges, edges);
  panel.record.set({ nodeCount: nodes.length / WORDS, edgeCount: edges.length / WORDS });
}

/** The number of iterations done, and then each list after its length. */
export function joinStates(iterations: number, states: PanelState[]): Int32Array {
  const lists = states.flatMap(({ nodes, edges }) => [nodes, edges]);
  const joined = new Int32Array(lists.reduce((length, list) => length + 1 + list.length, 1));
  joined[0] = iterations;
  let at = 1;
  for (const list of lists) {
    joined[at++] = list.length;
    joined.set(list, at);
    at += list.length;
  }
  return joined;
}

/** Null where the states do not fit the panels: the kernels trust every index. */
export function splitStates(joined: Int32Array, panels: PanelLayout[]): PanelState[] | null {
  let at = 1;
  const next = () => joined.subarray(at + 1, (at += 1 + Math.max(joined[at] ?? 0, 0)));
  const states = panels.map(() => ({ nodes: next(), edges: next() }));
  return at === joined.length && states.every((state, i) => fits(state, panels[i])) ? states : null;
}

function fits({ nodes, edges }: PanelState, { graph, firstCluster, endCluster }: PanelLayout): boolean {
  const holds = (list: Int32Array, keyCount: number, least: number, end: number) => {
    const probs = asFloats(list);
    for (let i = 0, key = 0; i < list.length; key = list[i], i += WORDS) {
      const isSound = list[i] >= key && list[i] < keyCount && list[i + 1] >= least && list[i + 1] < end;
      if (!isSound || !(probs[i + 2] >= 0 && probs[i + 2] < Infinity)) return false;
    }
    return true;
  };
  return (
    nodes[0] === 0 &&
    holds(nodes, graph.concepts.length, firstCluster, endCluster) &&
    holds(edges, graph.children.length, 0, (2 * nodes.length) / WORDS)
  );
}
