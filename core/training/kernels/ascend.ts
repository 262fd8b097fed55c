import { at, put, recordAt } from './arrays';
import { Candidate, Climb, openClimb, Span, Sums } from './climb';
import { listModel } from './list-model';
import { onlyEdgeBits, pruneEdges } from './prune-edges';
import { pruneNode } from './prune-nodes';
import { Anchor, BLOCK, ModelEdge, ModelNode, NodeMass, Panel, Scratch } from './records.generated';
import { blockMax, clear, rowAt, sumLanes, times, VECTOR } from './rows';

/** For each edge. Room that is never written to costs no memory, and room that is outgrown does. */
const USUAL_PARTS = 16;
const FETCHED_BYTES: usize = 8192;

/** The way up: counts each edge, prunes each concept as soon as it is counted, and lists the new slot models. */
export function ascend(panel: Panel, scratch: Scratch): void {
  let climb = openClimb(panel, scratch, USUAL_PARTS * panel.slot.graph.edgeCount + 1024);
  while (!countEdges(climb)) climb = openClimb(panel, scratch, 2 * climb.capacity);
  listModel(climb);
}

/** False where the lists have too little room. */
function countEdges(climb: Climb): bool {
  const panel = climb.panel;
  const graph = panel.slot.graph;
  const rules = panel.slot.frame.mixture.rules;
  const vectors = <i32>(panel.rowBytes / VECTOR);
  if (!vectors) {
    for (let edge = 0; edge < graph.edgeCount; edge++) put<f32>(panel.flows, edge, 0);
    return true;
  }
  climb.partCount = listNouns(climb);
  climb.flowCount = 0;
  if (climb.partCount < 0) return false;
  let fetched = panel.massEnd;
  for (let concept = graph.conceptCount - 1; concept >= 0; concept--) {
    const row = recordAt<Anchor>(panel.anchors, concept).row;
    if (row < fetched && row + FETCHED_BYTES >= fetched) fetched = fetchBelow(climb, fetched);
    const fanOut = at<i32>(graph.firstEdge, concept + 1) - at<i32>(graph.firstEdge, concept);
    if (max(climb.partCount + vectors, climb.flowCount + fanOut * vectors) > climb.capacity) return false;
    if (at<i32>(panel.firstNode, concept) < at<i32>(panel.firstNode, concept + 1)) {
      setModelLanes(climb, concept, 1);
      countConcept(true, true, climb, concept);
      setModelLanes(climb, concept, 0);
    } else if (!rules.wholeFlow) countConcept(false, false, climb, concept);
    else if (fanOut === 1) countOnlyEdge(climb, concept);
    else countConcept(false, true, climb, concept);
  }
  return true;
}

/** The way down wrote its rows in order, and they have left the cache. Reading them in bulk waits for many at once. */
function fetchBelow(climb: Climb, end: usize): usize {
  const start = max(end - 4 * FETCHED_BYTES, climb.panel.massRows);
  let bits = 0;
  for (let line = start; line < end; line += BLOCK) bits |= load<i32>(line);
  store<i32>(climb.chosen, bits);
  return start;
}

/** Returns the number of parts, or -1 where they do not fit. */
function listNouns(climb: Climb): i32 {
  const panel = climb.panel;
  const slot = panel.slot;
  const bytes = panel.rowBytes;
  let parts = 0;
  for (let noun = 0; noun < slot.itemCount; noun++) {
    if (parts + <i32>(bytes / VECTOR) >= climb.capacity) return -1;
    const weights = rowAt(slot.frame.headCounts, slot.firstHead + noun, slot.frame.rowBytes) + panel.offset;
    const span = recordAt<Span>(climb.spans, slot.graph.conceptCount + noun);
    span.from = parts;
    for (let block: usize = 0; block < bytes; block += BLOCK) {
      if (!v128.any_true(blockMax(weights + block))) continue;
      for (let v = block; v < block + BLOCK; v += VECTOR) {
        put<usize>(climb.offsets, parts, v);
        put<v128>(climb.backedOffWeights, parts, v128.load(weights + v));
        put<v128>(climb.saved, parts, f32x4.splat(0));
        parts += <i32>v128.any_true(v128.load(weights + v));
      }
    }
    span.to = parts;
  }
  return parts;
}

/** With `presence` 1, splits the concept's row into the mass in the slot model and that outside it. 0 clears the first. */
function setModelLanes(climb: Climb, concept: i32, presence: f32): void {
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
function setThetas(climb: Climb, edge: i32, senseWeight: f32): void {
  const panel = climb.panel;
  const edges = panel.edges.address;
  const masses = panel.masses;
  const thetaRow = climb.thetaRow;
  for (let i = at<i32>(panel.firstListed, edge), end = at<i32>(panel.firstListed, edge + 1); i < end; i++) {
    const listed = recordAt<ModelEdge>(edges, i);
    const signed = reinterpret<i32>(listed.prob * senseWeight) | (listed.owner << 31);
    const lane = recordAt<NodeMass>(masses, listed.owner >> 1).lane;
    if (lane >= 0) store<i32>(thetaRow + lane, signed);
  }
}

/** @inline */
function clearThetas(climb: Climb, edge: i32): void {
  const panel = climb.panel;
  if (at<i32>(panel.firstListed, edge) < at<i32>(panel.firstListed, edge + 1))
    clear(climb.thetaRow, panel.rowBytes);
}

/** Most concepts are in no slot model and have one edge in the slot, so there is nothing to sum or to choose. */
function countOnlyEdge(climb: Climb, concept: i32): void {
  const panel = climb.panel;
  const graph = panel.slot.graph;
  const rules = panel.slot.frame.mixture.rules;
  const edge = at<i32>(graph.firstEdge, concept);
  const below = recordAt<Span>(climb.spans, at<i32>(graph.children, edge));
  const span = recordAt<Span>(climb.spans, concept);
  let made = climb.partCount;
  span.from = made;
  span.to = made;
  put<i32>(climb.firstFlow, concept, climb.flowCount);
  put<f32>(panel.flows, edge, 0);
  if (below.from === below.to) return;

  const anchor = recordAt<Anchor>(panel.anchors, concept);
  const prior = f32x4.splat(at<f32>(panel.prior, edge) * at<f32>(graph.senseWeights, edge));
  let flow = f32x4.splat(0);
  for (let part = below.from; part < below.to; part++) {
    const v = at<usize>(climb.offsets, part);
    const up = f32x4.mul(at<v128>(climb.backedOffWeights, part), prior);
    const count = f32x4.mul(times(anchor.row + v, f32x4.splat(anchor.factor)), up);
    const saved = onlyEdgeBits(
      rules,
      at<f32>(graph.namingBits, concept),
      count,
      at<f32>(panel.prior, edge),
      at<v128>(climb.saved, part),
    );
    flow = f32x4.add(flow, count);
    put<v128>(climb.counts, climb.flowCount, count);
    put<u8>(climb.kept, climb.flowCount++, <u8>i32x4.bitmask(f32x4.gt(saved, f32x4.splat(0))));
    made += addPart(climb, made, v, up, saved, count, rules.leastConceptCount);
  }
  put<f32>(panel.flows, edge, sumLanes(flow));
  span.to = made;
  climb.partCount = made;
}

/** Returns 0 where the count is too small to go further, so that the next part takes this one's place. @inline */
function addPart(
  climb: Climb,
  part: i32,
  offset: usize,
  weight: v128,
  saved: v128,
  count: v128,
  least: f32,
): i32 {
  put<usize>(climb.offsets, part, offset);
  put<v128>(climb.backedOffWeights, part, weight);
  put<v128>(climb.saved, part, saved);
  put<u8>(climb.inModel, part, 0);
  return <i32>v128.any_true(f32x4.ge(count, f32x4.splat(least)));
}

/** Inlined with constant flags. Where a concept is not `counted`, its flow only goes to the a-priori model. @inline */
function countConcept(inModel: bool, counted: bool, climb: Climb, concept: i32): void {
  const panel = climb.panel;
  const graph = panel.slot.graph;
  const rules = panel.slot.frame.mixture.rules;
  const offsets = climb.offsets;
  const backedOffWeights = climb.backedOffWeights;
  const allSums = climb.sums;
  const touched = climb.touched;
  const anchor = recordAt<Anchor>(panel.anchors, concept);
  const row = anchor.row;
  const factor = f32x4.splat(anchor.factor);
  const zero = f32x4.splat(0);
  const leastCount = f32x4.splat(rules.prunesNodes ? 0 : rules.minEdgeCount);
  const wholeFlow = f32x4.splat(<f32>rules.wholeFlow);
  let candidate = changetype<Candidate>(climb.candidates);
  let flows = climb.flowCount;
  let length = 0;
  put<i32>(climb.firstFlow, concept, counted ? flows : -1);

  const end = at<i32>(graph.firstEdge, concept + 1);
  for (let edge = at<i32>(graph.firstEdge, concept); edge < end; edge++) {
    const child = at<i32>(graph.children, edge);
    const span = recordAt<Span>(climb.spans, child);
    if (span.from === span.to) {
      put<f32>(panel.flows, edge, 0);
      continue;
    }
    const senseWeight = at<f32>(graph.senseWeights, edge);
    const prior = f32x4.splat(at<f32>(panel.prior, edge) * senseWeight);
    const ownWeights = child < graph.conceptCount ? climb.ownWeights : backedOffWeights;
    if (inModel) setThetas(climb, edge, senseWeight);
    let flow = zero;
    for (let part = span.from, to = span.to; part < to; part++) {
      const v = at<usize>(offsets, part);
      const sums = changetype<Sums>(allSums + v * (offsetof<Sums>() / VECTOR));
      put<usize>(touched, length, v);
      length += <i32>(sums.concept !== concept + 1);
      sums.concept = concept + 1;

      const below = at<v128>(backedOffWeights, part);
      const up = f32x4.mul(below, prior);
      sums.backedOff = f32x4.add(sums.backedOff, up);
      let count = f32x4.mul(times(row + v, factor), up);
      flow = f32x4.add(flow, count);
      if (inModel) {
        const theta = v128.load(climb.thetaRow + v);
        const prob = v128.bitselect(
          times(climb.alphaRow + v, prior),
          f32x4.abs(theta),
          f32x4.eq(theta, zero),
        );
        const ownUp = f32x4.mul(
          prob,
          v128.bitselect(at<v128>(ownWeights, part), below, f32x4.lt(theta, zero)),
        );
        const ownCount = times(climb.ownRow + v, ownUp);
        sums.own = f32x4.add(sums.own, ownUp);
        flow = f32x4.add(flow, ownCount);
        count = f32x4.add(ownCount, f32x4.mul(count, wholeFlow));
      }
      if (!counted) continue;
      sums.count = f32x4.add(sums.count, count);
      put<v128>(climb.counts, flows, count);
      put<u8>(climb.kept, flows, 0);
      // Written either way, since a branch here could not be predicted.
      const isCandidate = v128.any_true(f32x4.ge(count, leastCount));
      candidate.count = count;
      candidate.edge = edge;
      candidate.flow = flows++;
      candidate.part = part;
      candidate.next = sums.candidates;
      sums.candidates = select(changetype<usize>(candidate), sums.candidates, isCandidate);
      candidate = recordAt<Candidate>(changetype<usize>(candidate), <i32>isCandidate);
    }
    if (inModel) clearThetas(climb, edge);
    put<f32>(panel.flows, edge, sumLanes(flow));
  }

  const span = recordAt<Span>(climb.spans, concept);
  span.from = climb.partCount;
  let part = climb.partCount;
  for (let i = 0; i < length; i++) {
    const v = at<usize>(touched, i);
    const sums = changetype<Sums>(allSums + v * (offsetof<Sums>() / VECTOR));
    let saved = zero;
    if (counted && sums.candidates && v128.any_true(f32x4.ge(sums.count, f32x4.splat(rules.minNodeCount)))) {
      saved = rules.prunesNodes ? pruneNode(climb, concept, v, sums) : pruneEdges(climb, concept, sums);
    }
    if (inModel) put<v128>(climb.ownWeights, part, sums.own);
    part += addPart(climb, part, v, sums.backedOff, saved, sums.count, rules.leastConceptCount);
    sums.backedOff = zero;
    sums.own = zero;
    sums.count = zero;
    sums.candidates = 0;
  }
  span.to = part;
  climb.partCount = part;
  climb.flowCount = flows;
}
