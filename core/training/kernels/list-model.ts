import { at, bytesOf, put, recordAt } from './arrays';
import { Climb, Span } from './climb';
import { ModelEdge, ModelNode, Panel } from './records.generated';
import { reserve } from './room';
import { clear, VECTOR } from './rows';

/** Lists the nodes that kept edges join to the root, with their edges' counts, in the place of the old slot models. */
export function listModel(climb: Climb): void {
  const panel = climb.panel;
  const frame = panel.slot.frame;
  // The rows that the way up used are free: the first holds each lane's node, the second each vector's lanes.
  const nodeOfLane = climb.ownRow;
  const lanesInModel = climb.alphaRow;
  panel.nodeCount = 0;
  panel.edgeCount = 0;
  for (let cluster = panel.firstCluster; cluster < panel.endCluster; cluster++) {
    const node = addNode(panel, 0, cluster);
    const lane = at<i32>(frame.laneOf, cluster) - <i32>(panel.offset / 4);
    if (lane < 0) continue;
    put<i32>(nodeOfLane, lane, node);
    put<i32>(lanesInModel, lane & ~3, at<i32>(lanesInModel, lane & ~3) | (1 << (lane & 3)));
  }
  if (!panel.rowBytes) return;
  listEdges(climb, 0);
  clear(lanesInModel, panel.rowBytes);

  for (let concept = 1; concept < panel.slot.graph.conceptCount; concept++) {
    if (!at<u8>(climb.reached, concept)) continue;
    const span = recordAt<Span>(climb.spans, concept);
    for (let part = span.from; part < span.to; part++) {
      const v = at<usize>(climb.offsets, part);
      store<i32>(lanesInModel + v, at<u8>(climb.inModel, part));
      for (let lanes: i32 = at<u8>(climb.inModel, part); lanes; lanes &= lanes - 1) {
        const cluster = at<i32>(frame.clusterOf + panel.offset + v, ctz(lanes));
        put<i32>(nodeOfLane + v, ctz(lanes), addNode(panel, concept, cluster));
      }
    }
    listEdges(climb, concept);
    for (let part = span.from; part < span.to; part++)
      store<i32>(lanesInModel + at<usize>(climb.offsets, part), 0);
  }
}

/** @inline */
function addNode(panel: Panel, concept: i32, cluster: i32): i32 {
  const index = panel.nodeCount++;
  const nodes = reserve(panel.nodes, bytesOf<ModelNode>(index + 1), bytesOf<ModelNode>(index));
  recordAt<ModelNode>(nodes, index).concept = concept;
  recordAt<ModelNode>(nodes, index).cluster = cluster;
  return index;
}

function listEdges(climb: Climb, concept: i32): void {
  const panel = climb.panel;
  const graph = panel.slot.graph;
  const offsets = climb.offsets;
  const lanesInModel = climb.alphaRow;
  const least = f32x4.splat(panel.slot.frame.mixture.rules.leastListedCount);
  const from = at<i32>(graph.firstEdge, concept);
  const to = at<i32>(graph.firstEdge, concept + 1);
  let flow = at<i32>(climb.firstFlow, concept);
  if (flow < 0) return;
  let length = panel.edgeCount;
  const most = length + (to - from) * <i32>(panel.rowBytes / 4) + 1;
  const list = reserve(panel.edges, bytesOf<ModelEdge>(most), bytesOf<ModelEdge>(length));
  for (let edge = from; edge < to; edge++) {
    const child = at<i32>(graph.children, edge);
    const span = recordAt<Span>(climb.spans, child);
    let anyKept = 0;
    for (let part = span.from, end = span.to; part < end; part++, flow++) {
      const v = at<usize>(offsets, part);
      const inModel = load<i32>(lanesInModel + v);
      const counts = climb.counts + <usize>flow * VECTOR;
      const kept = inModel & at<u8>(climb.kept, flow);
      anyKept |= kept;
      put<u8>(climb.inModel, part, at<u8>(climb.inModel, part) | <u8>kept);
      for (
        let lanes = kept | (inModel & i32x4.bitmask(f32x4.gt(v128.load(counts), least)));
        lanes;
        lanes &= lanes - 1
      ) {
        const lane = ctz(lanes);
        const listed = recordAt<ModelEdge>(list, length++);
        listed.edge = edge;
        listed.owner = 2 * at<i32>(climb.ownRow + v, lane) + ((kept >> lane) & 1);
        listed.prob = at<f32>(counts, lane);
      }
    }
    put<u8>(climb.reached, child, at<u8>(climb.reached, child) | <u8>anyKept);
  }
  panel.edgeCount = length;
}
