import { at, bytesOf, pointedAt, put } from './arrays';
import { Anchor, Frame, LANES, NodeMass, Panel, Scratch } from './records.generated';
import { padded, reserve } from './room';
import { rowAt } from './rows';

/** The heaviest lane's weight, where the lightest has 1. Times any p(v|c), that stays a normal float32. */
const HEAVIEST: f64 = 2 ** 110;
/** In a frame with more than this many tokens for each cluster, a cluster's share is measured against these. */
const ENOUGH_TOKENS: f64 = 50;

/** Gives a lane to each cluster that takes the frame, and finds room for the frame's rows. */
export function openFrame(frame: Frame, scratch: Scratch): void {
  assignLanes(frame);
  const headBytes = <usize>frame.headCount * frame.rowBytes;
  const ownBytes = headBytes * (1 + <usize>frame.shardCount);
  const room = changetype<usize>(frame.room) ? frame.room : scratch.frame;
  const address = reserve(room, placePanels(frame, ownBytes));
  frame.headRows = address;
  frame.headCounts = address + headBytes;
  placePanels(frame, address + ownBytes);
}

function weightOf(frame: Frame, cluster: i32): f64 {
  const frames = frame.mixture.frames;
  const frameProbs = rowAt(frames.rows, frame.index, frames.rowBytes);
  return at<f64>(frame.mixture.clusterProb, cluster) * at<f32>(frameProbs, cluster);
}

/** Each panel's lanes start a block, so that threads write to different cache lines. */
function assignLanes(frame: Frame): void {
  const clusterCount = frame.mixture.clusterCount;
  let total: f64 = 0;
  let heaviest: f64 = 0;
  for (let cluster = 0; cluster < clusterCount; cluster++) {
    total += weightOf(frame, cluster);
    heaviest = max(heaviest, weightOf(frame, cluster));
  }
  const evenShare = min(1 / <f64>clusterCount, ENOUGH_TOKENS / frame.tokenCount);
  const least = total * evenShare * frame.mixture.rules.leastFrameShare;
  frame.weightScale = HEAVIEST / heaviest;

  let lane = 0;
  for (let first = 0; first < clusterCount; first += frame.panelSize) {
    const firstLane = lane;
    for (let cluster = first; cluster < min(first + frame.panelSize, clusterCount); cluster++) {
      const weight = weightOf(frame, cluster);
      const hasLane = weight >= least || at<i32>(frame.hasPins, cluster) !== 0;
      put<i32>(frame.laneOf, cluster, hasLane ? lane : -1);
      if (hasLane) setLane(frame, lane++, cluster, <f32>max(weight * frame.weightScale, 1));
    }
    while (lane % LANES) setLane(frame, lane++, 0, 0);
    for (let index = 0; index < frame.panelCount; index++) {
      const panel = pointedAt<Panel>(frame.panels, index);
      if (panel.firstCluster !== first) continue;
      panel.offset = 4 * <usize>firstLane;
      panel.rowBytes = 4 * <usize>(lane - firstLane);
    }
  }
  frame.rowBytes = 4 * <usize>lane;
}

function setLane(frame: Frame, lane: i32, cluster: i32, weight: f32): void {
  put<i32>(frame.clusterOf, lane, cluster);
  put<f32>(frame.weights, lane, weight);
}

/** Returns the address after the last. */
function placePanels(frame: Frame, address: usize): usize {
  for (let index = 0; index < frame.panelCount; index++) {
    const panel = pointedAt<Panel>(frame.panels, index);
    const graph = panel.slot.graph;
    panel.anchors = address;
    panel.masses = panel.anchors + padded(bytesOf<Anchor>(graph.conceptCount));
    panel.firstNode = panel.masses + padded(bytesOf<NodeMass>(panel.nodeCount));
    panel.firstListed = panel.firstNode + padded(4 * <usize>(graph.conceptCount + 1));
    panel.prior = panel.firstListed + padded(4 * <usize>(graph.edgeCount + 1));
    address = panel.prior + padded(4 * <usize>graph.edgeCount);
  }
  frame.freeRows = address;
  for (let index = 0; index < frame.panelCount; index++) {
    const panel = pointedAt<Panel>(frame.panels, index);
    panel.massRows = address;
    address = rowAt(address, panel.slot.graph.conceptCount, panel.rowBytes);
  }
  return address;
}
