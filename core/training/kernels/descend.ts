import { at, put, recordAt } from './arrays';
import { Anchor, ModelEdge, ModelNode, NodeMass, Panel, Scratch } from './records.generated';
import { reserve } from './room';
import { addScaled, clear, rowAt, scaleWithFloor, setScaled } from './rows';

/**
 * The way down: carries the mass from the root to the leaves, where it is p(noun | c, f, i). Rows hold what
 * follows the a-priori model. The few edges that a cluster's slot model lists are then put right, lane by lane.
 */
export function descend(panel: Panel, scratch: Scratch): void {
  const bytes = panel.rowBytes;
  if (!bytes) return;
  indexModel(panel);
  const slot = panel.slot;
  const frame = slot.frame;
  const conceptCount = slot.graph.conceptCount;
  const firstIncoming = slot.graph.firstIncoming;
  const incoming = slot.graph.incoming;
  const anchors = panel.anchors;
  const firstListed = panel.firstListed;
  const ownRow = reserve(scratch.work, 2 * bytes);
  const spareRow = ownRow + bytes;

  // Few concepts need a row. Where one thread takes all panels, each goes on where the last one ended.
  const isAlone = !changetype<usize>(frame.room);
  if (isAlone) panel.massRows = frame.freeRows;
  let row = panel.massRows;
  clear(row, bytes);
  for (let lane: usize = 0; lane < bytes; lane += 4) store<f32>(ownRow + lane, 1);
  enterModel(panel, 0, row, ownRow);
  clear(ownRow, bytes);
  for (let concept = 1; concept < conceptCount; concept++) {
    const first = at<i32>(firstIncoming, concept);
    const edge = at<i32>(incoming, 2 * first);
    const isListed = at<i32>(firstListed, edge) < at<i32>(firstListed, edge + 1);
    if (isListed || at<i32>(firstIncoming, concept + 1) - first > 1) {
      row += bytes;
      arrive(panel, concept, row, spareRow, ownRow);
      enterModel(panel, concept, row, ownRow);
      continue;
    }
    const above = recordAt<Anchor>(anchors, at<i32>(incoming, 2 * first + 1));
    recordAt<Anchor>(anchors, concept).row = above.row;
    recordAt<Anchor>(anchors, concept).factor = above.factor * at<f32>(panel.prior, edge);
  }

  panel.massEnd = row + bytes;
  if (isAlone) frame.freeRows = panel.massEnd;

  const floor = f32x4.splat(1 / frame.span);
  for (let noun = 0; noun < slot.itemCount; noun++) {
    const nounRow = rowAt(frame.headRows, slot.firstHead + noun, frame.rowBytes) + panel.offset;
    arrive(panel, conceptCount + noun, nounRow, spareRow, 0);
    scaleWithFloor(nounRow, bytes, f32x4.splat(at<f32>(frame.scales, slot.firstHead + noun)), floor);
  }
}

/** Copies the slot's part of the a-priori model, and finds each concept's nodes and each edge's listings. */
function indexModel(panel: Panel): void {
  const graph = panel.slot.graph;
  const frame = panel.slot.frame;
  const prior = frame.mixture.prior;
  const firstNode = panel.firstNode;
  const firstListed = panel.firstListed;
  for (let edge = 0; edge < graph.edgeCount; edge++) {
    put<f32>(panel.prior, edge, <f32>at<f64>(prior, at<i32>(graph.hierarchyEdges, edge)));
  }
  findStarts(firstListed, graph.edgeCount, panel.edges.address, offsetof<ModelEdge>(), panel.edgeCount);
  findStarts(firstNode, graph.conceptCount, panel.nodes.address, offsetof<ModelNode>(), panel.nodeCount);
  for (let node = 0; node < panel.nodeCount; node++) {
    const lane = at<i32>(frame.laneOf, recordAt<ModelNode>(panel.nodes.address, node).cluster);
    recordAt<NodeMass>(panel.masses, node).lane = lane < 0 ? -1 : 4 * lane - <i32>panel.offset;
  }
}

/** For records that are sorted by their first field. It has no branch that depends on them. */
function findStarts(starts: usize, keyCount: i32, records: usize, recordBytes: usize, length: i32): void {
  for (let key = 0; key <= keyCount; key++) put<i32>(starts, key, 0);
  for (let i = 0; i < length; i++) put<i32>(starts, load<i32>(rowAt(records, i, recordBytes)) + 1, i + 1);
  for (let key = 1, start = 0; key <= keyCount; key++) {
    start = max(start, at<i32>(starts, key));
    put<i32>(starts, key, start);
  }
}

/** Sums what comes to a node over all its edges. Kept ones add to `ownRow`; a leaf has none, and takes all alike. @inline */
function arrive(panel: Panel, node: i32, row: usize, spareRow: usize, ownRow: usize): void {
  const graph = panel.slot.graph;
  const bytes = panel.rowBytes;
  const masses = panel.masses;
  const first = at<i32>(graph.firstIncoming, node);
  const end = at<i32>(graph.firstIncoming, node + 1);
  for (let i = first; i < end; i++) {
    const edge = at<i32>(graph.incoming, 2 * i);
    const above = recordAt<Anchor>(panel.anchors, at<i32>(graph.incoming, 2 * i + 1));
    const senseWeight = at<f32>(graph.senseWeights, edge);
    const prior = at<f32>(panel.prior, edge) * senseWeight;
    const factor = f32x4.splat(above.factor * prior);
    const from = at<i32>(panel.firstListed, edge);
    const to = at<i32>(panel.firstListed, edge + 1);
    if (i > first && from === to) {
      addScaled(row, above.row, bytes, factor);
      continue;
    }
    const target = i > first ? spareRow : row;
    setScaled(target, above.row, bytes, factor);
    for (let j = from; j < to; j++) {
      const listed = recordAt<ModelEdge>(panel.edges.address, j);
      const mass = recordAt<NodeMass>(masses, listed.owner >> 1);
      if (mass.lane < 0) continue;
      const own = mass.own * listed.prob * senseWeight;
      const staying = ownRow ? own * <f32>(listed.owner & 1) : 0;
      if (ownRow) store<f32>(ownRow + mass.lane, load<f32>(ownRow + mass.lane) + staying);
      store<f32>(target + mass.lane, mass.backedOff * prior + (own - staying));
    }
    if (i > first) addScaled(row, spareRow, bytes, f32x4.splat(1));
  }
}

/** Notes the masses of a concept's nodes, and adds to its row what they pass on along edges that are not listed. */
function enterModel(panel: Panel, concept: i32, row: usize, ownRow: usize): void {
  recordAt<Anchor>(panel.anchors, concept).row = row;
  recordAt<Anchor>(panel.anchors, concept).factor = 1;
  const end = at<i32>(panel.firstNode, concept + 1);
  for (let node = at<i32>(panel.firstNode, concept); node < end; node++) {
    const mass = recordAt<NodeMass>(panel.masses, node);
    if (mass.lane < 0) continue;
    mass.own = load<f32>(ownRow + mass.lane);
    mass.backedOff = load<f32>(row + mass.lane);
    store<f32>(ownRow + mass.lane, 0);
    store<f32>(
      row + mass.lane,
      mass.backedOff + mass.own * recordAt<ModelNode>(panel.nodes.address, node).alpha,
    );
  }
}
