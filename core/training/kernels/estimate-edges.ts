import { at, bytesOf, recordAt } from './arrays';
import { LEAST_THETA, ModelEdge, ModelNode, Panel, Scratch } from './records.generated';
import { padded, reserve } from './room';
import { clear } from './rows';

@unmanaged
class NodeSums {
  count!: f64;
  /** Of the edges that are not kept. It is summed, since the kept ones' counts could cancel `count`. */
  restCount!: f64;
  keptPrior!: f64;
}

/** The M-step of the slot models: θ = (f + δ·b) / (N + δ) in the place of each listed count. */
export function estimateEdges(panel: Panel, scratch: Scratch): void {
  const mixture = panel.slot.frame.mixture;
  const keepsEstimates = mixture.rules.keepsEstimates;
  const delta = mixture.rules.slotSmoothing;
  const nodes = panel.nodes.address;
  const edges = panel.edges.address;
  const allSums = reserve(scratch.work, padded(bytesOf<NodeSums>(panel.nodeCount)));
  clear(allSums, padded(bytesOf<NodeSums>(panel.nodeCount)));
  let keptCount = 0;
  for (let i = 0; i < panel.edgeCount; i++) {
    const listed = recordAt<ModelEdge>(edges, i);
    keptCount += listed.owner & 1;
    const sums = recordAt<NodeSums>(allSums, listed.owner >> 1);
    sums.count += listed.prob;
    if (keepsEstimates) continue;
    if (listed.owner & 1) sums.keptPrior += priorOf(panel, listed);
    else sums.restCount += listed.prob;
  }
  panel.keptCount = keptCount;

  for (let node = 0; node < panel.nodeCount; node++) {
    const sums = recordAt<NodeSums>(allSums, node);
    const rest = sums.restCount / max(1 - sums.keptPrior, 1e-12);
    recordAt<ModelNode>(nodes, node).alpha = <f32>((rest + delta) / (sums.count + delta));
  }
  for (let i = 0; i < panel.edgeCount; i++) {
    const listed = recordAt<ModelEdge>(edges, i);
    const prior = priorOf(panel, listed);
    const theta =
      keepsEstimates || listed.owner & 1
        ? (listed.prob + delta * prior) / (recordAt<NodeSums>(allSums, listed.owner >> 1).count + delta)
        : recordAt<ModelNode>(nodes, listed.owner >> 1).alpha * prior;
    listed.prob = max(<f32>theta, LEAST_THETA);
  }
}

function priorOf(panel: Panel, listed: ModelEdge): f64 {
  return at<f64>(panel.slot.frame.mixture.prior, at<i32>(panel.slot.graph.hierarchyEdges, listed.edge));
}
