import { bytesOf } from './arrays';
import { Panel, Scratch } from './records.generated';
import { padded, reserve } from './room';
import { clear, VECTOR } from './rows';

/** An edge that one of four clusters might keep. */
@unmanaged
export class Candidate {
  count!: v128;
  /** What is saved below the edge, less its cost. −∞ in a lane that can no longer keep it. */
  margin!: v128;
  edge!: i32;
  flow!: i32;
  /** The child's part. */
  part!: i32;
  /** The next in the same lanes, or 0. */
  next!: usize;
}

/** What the edges of one concept bring together in one vector of lanes. */
@unmanaged
export class Sums {
  backedOff!: v128;
  own!: v128;
  count!: v128;
  /** The last concept that added to these, plus 1. */
  concept!: i32;
  /** The first Candidate, or 0. */
  candidates!: usize;
  /** Makes the record a cache line. */
  padding!: i64;
}

/** A node's stretch of the parts. */
@unmanaged
export class Span {
  from!: i32;
  to!: i32;
}

/**
 * What the way up holds. A node has a "part" for each vector of four lanes in which it has any count,
 * and an edge has a "flow" for each part of its child. So the work follows the mass.
 */
@unmanaged
export class Climb {
  panel!: Panel;
  /** Otherwise the slot models keep their edges, and get new counts for them. */
  prunes!: bool;
  /** Of the parts, and of the flows. */
  capacity!: i32;
  partCount!: i32;
  flowCount!: i32;
  /** Span [node] */
  spans!: usize;
  /** i32 [concept] That of its first edge, or -1 where no counts were taken. */
  firstFlow!: usize;
  /** u8 [node] Not 0 where a cluster's new slot model holds it. */
  reached!: usize;
  /** Sums [vector] */
  sums!: usize;
  /** usize [vector] Those that the concept in hand has added to, as bytes of a row. */
  touched!: usize;
  candidates!: usize;
  /** Room for one vector. */
  chosen!: usize;
  /** Rows for the concept in hand: its mass in the slot model, α, and one edge's θ, negative where it is kept. */
  ownRow!: usize;
  alphaRow!: usize;
  thetaRow!: usize;
  /** The same edge's counts. */
  countRow!: usize;
  /** f32 [listed edge] Its new count, where the slot models are not pruned. */
  listedCounts!: usize;
  /** usize [part] Its bytes in a row. */
  offsets!: usize;
  /** v128 [part] The outside weight of arriving in the a-priori model. */
  backedOffWeights!: usize;
  /** v128 [part] The same in the slot model. */
  ownWeights!: usize;
  /** v128 [part] The bits that the kept edges below save. Above 0 wherever there is one. */
  saved!: usize;
  /** u8 [part] A bit for each lane whose new slot model holds the node. */
  inModel!: usize;
  /** v128 [flow] */
  counts!: usize;
  /** u8 [flow] A bit for each lane that keeps the edge. */
  kept!: usize;
}

/** A part and a flow. */
const LISTED_BYTES: usize = 4 + 4 * VECTOR + 2;

/** Slot models grow most in this many iterations. */
const FIRST_ITERATIONS = 8;

/** Frames take turns. */
function isPruned(panel: Panel): bool {
  const frame = panel.slot.frame;
  const done = frame.mixture.iterations;
  return (
    done < FIRST_ITERATIONS ||
    (done + frame.index) % (1 + frame.mixture.rules.iterationsHeld) === 0 ||
    !panel.rowBytes
  );
}

/** Lays the climb out in the scratch, with room for at least `wanted` parts. */
export function openClimb(panel: Panel, scratch: Scratch, wanted: i32): Climb {
  const graph = panel.slot.graph;
  const bytes = panel.rowBytes;
  const vectors = <i32>(bytes / VECTOR);
  const chosen = padded(offsetof<Climb>());
  const spans = chosen + padded(VECTOR);
  const firstFlow = spans + padded(bytesOf<Span>(graph.conceptCount + panel.slot.itemCount));
  const touched = firstFlow + padded(4 * <usize>graph.conceptCount);
  const reached = touched + bytes;
  const sums = reached + padded(graph.conceptCount + panel.slot.itemCount);
  const ownRow = sums + bytesOf<Sums>(vectors);
  const listedCounts = ownRow + 4 * bytes;
  const candidates = listedCounts + padded(4 * <usize>panel.edgeCount);
  const start = reserve(scratch.work, candidates + bytesOf<Candidate>(graph.maxFanOut * vectors + 1));
  clear(start + reached, candidates - reached);

  const climb = changetype<Climb>(start);
  climb.panel = panel;
  climb.prunes = isPruned(panel);
  climb.chosen = start + chosen;
  climb.spans = start + spans;
  climb.firstFlow = start + firstFlow;
  climb.touched = start + touched;
  climb.reached = start + reached;
  climb.sums = start + sums;
  climb.ownRow = start + ownRow;
  climb.alphaRow = climb.ownRow + bytes;
  climb.thetaRow = climb.alphaRow + bytes;
  climb.countRow = climb.thetaRow + bytes;
  climb.listedCounts = start + listedCounts;
  climb.candidates = start + candidates;

  climb.backedOffWeights = reserve(scratch.lists, <usize>wanted * LISTED_BYTES);
  const capacity = scratch.lists.capacity / LISTED_BYTES;
  climb.capacity = <i32>capacity;
  climb.ownWeights = climb.backedOffWeights + capacity * VECTOR;
  climb.saved = climb.ownWeights + capacity * VECTOR;
  climb.counts = climb.saved + capacity * VECTOR;
  climb.offsets = climb.counts + capacity * VECTOR;
  climb.inModel = climb.offsets + capacity * 4;
  climb.kept = climb.inModel + capacity;
  return climb;
}
