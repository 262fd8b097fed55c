// Moves a concept's part of the slot models between their lists and the rows that the way up reads.
import { at, put, recordAt } from './arrays';
import { Climb } from './climb';
import { Anchor, ModelEdge, ModelNode, NodeMass } from './records.generated';
import { clear } from './rows';

export function takeNewCounts(climb: Climb): void {
  for (let i = 0; i < climb.panel.edgeCount; i++) {
    recordAt<ModelEdge>(climb.panel.edges.address, i).prob = at<f32>(climb.listedCounts, i);
  }
}

/** With `presence` 1, splits the concept's row into the mass in the slot model and that outside it. 0 clears the first. */
export function setModelLanes(climb: Climb, concept: i32, presence: f32): void {
  const panel = climb.panel;
  const row = recordAt<Anchor>(panel.anchors, concept).row;
  const end = at<i32>(panel.firstNode, concept + 1);
  for (let node = at<i32>(panel.firstNode, concept); node < end; node++) {
    const mass = recordAt<NodeMass>(panel.masses, node);
    if (mass.lane < 0) continue;
    store<f32>(row + mass.lane, mass.backedOff);
    store<f32>(climb.ownRow + mass.lane, presence * mass.own);
    store<f32>(climb.alphaRow + mass.lane, presence * recordAt<ModelNode>(panel.nodes.address, node).alpha);
  }
}

/** @inline */
export function setThetas(climb: Climb, edge: i32, senseWeight: f32): void {
  const panel = climb.panel;
  const edges = panel.edges.address;
  const masses = panel.masses;
  const thetaRow = climb.thetaRow;
  for (let i = at<i32>(panel.firstListed, edge), end = at<i32>(panel.firstListed, edge + 1); i < end; i++) {
    const listed = recordAt<ModelEdge>(edges, i);
    const signed = reinterpret<i32>(listed.prob * senseWeight) | (listed.owner << 31);
    const lane = recordAt<NodeMass>(masses, listed.owner >> 1).lane;
    if (lane < 0) continue;
    store<i32>(thetaRow + lane, signed);
    store<f32>(climb.countRow + lane, 0);
  }
}

/** @inline */
export function noteCounts(climb: Climb, edge: i32): void {
  const panel = climb.panel;
  for (let i = at<i32>(panel.firstListed, edge), end = at<i32>(panel.firstListed, edge + 1); i < end; i++) {
    const lane = recordAt<NodeMass>(
      panel.masses,
      recordAt<ModelEdge>(panel.edges.address, i).owner >> 1,
    ).lane;
    if (lane >= 0) put<f32>(climb.listedCounts, i, load<f32>(climb.countRow + lane));
  }
}

/** @inline */
export function clearThetas(climb: Climb, edge: i32): void {
  const panel = climb.panel;
  if (at<i32>(panel.firstListed, edge) < at<i32>(panel.firstListed, edge + 1))
    clear(climb.thetaRow, panel.rowBytes);
}
