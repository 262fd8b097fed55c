import type { NominalSlot, Prior } from './model.ts';

/** A node of a slot's own model: the root, or the end of a kept edge. */
export interface SlotNode {
  /** An edge that is not kept has the probability α·b. */
  alpha: number;
  /** θ by edge. */
  kept: Map<number, number>;
}

/** Visits each node that keeps edges, parents first. Its edges are `slot.keptEdge` from `from` up to `to`. */
export function forEachKeeper(
  { hierarchy, edgeProb }: Prior,
  { firstKept, keptEdge, keptProb }: NominalSlot,
  cluster: number,
  visit: (node: number, alpha: number, from: number, to: number) => void,
): void {
  const { edgeParent, firstEdge } = hierarchy;
  const end = firstKept[cluster + 1];
  for (let from = firstKept[cluster], to = from; from < end; from = to) {
    const node = edgeParent[keptEdge[from]];
    let slotRest = 1;
    let priorRest = 0;
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
      if (to < end && keptEdge[to] === edge) slotRest -= keptProb[to++];
      else priorRest += edgeProb[edge];
    }
    visit(node, priorRest > 0 ? Math.max(slotRest, 0) / priorRest : 0, from, to);
  }
}

export function slotNodes(prior: Prior, slot: NominalSlot, cluster: number): Map<number, SlotNode> {
  const nodes = new Map<number, SlotNode>([[0, { alpha: 1, kept: new Map() }]]);
  forEachKeeper(prior, slot, cluster, (node, alpha, from, to) => {
    const kept = new Map<number, number>();
    nodes.set(node, { alpha, kept });
    for (let i = from; i < to; i++) {
      kept.set(slot.keptEdge[i], slot.keptProb[i]);
      nodes.set(prior.hierarchy.edgeChild[slot.keptEdge[i]], { alpha: 1, kept: new Map() });
    }
  });
  return nodes;
}
