import { at, put, recordAt } from './arrays';
import { Candidate, Climb, Span, Sums } from './climb';
import { clearThetas, noteCounts, setThetas } from './model-lanes';
import { onlyEdgeBits, pruneEdges } from './prune-edges';
import { pruneNode } from './prune-nodes';
import { Anchor } from './records.generated';
import { sumLanes, times, VECTOR } from './rows';

/** Inlined with constant flags. Only a concept that is `pruned` keeps the counts of all its edges. @inline */
export function countConcept(inModel: bool, pruned: bool, climb: Climb, concept: i32): void {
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
  put<i32>(climb.firstFlow, concept, pruned ? flows : -1);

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
      sums.count = f32x4.add(sums.count, count);
      if (inModel && !pruned) v128.store(climb.countRow + v, count);
      if (!pruned) continue;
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
    if (inModel && !pruned) noteCounts(climb, edge);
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
    if (pruned && sums.candidates && v128.any_true(f32x4.ge(sums.count, f32x4.splat(rules.minNodeCount)))) {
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

/** Most concepts are in no slot model and have one edge in the slot, so there is nothing to sum or to choose. */
export function countOnlyEdge(climb: Climb, concept: i32, pruned: bool): void {
  const panel = climb.panel;
  const graph = panel.slot.graph;
  const rules = panel.slot.frame.mixture.rules;
  const edge = at<i32>(graph.firstEdge, concept);
  const below = recordAt<Span>(climb.spans, at<i32>(graph.children, edge));
  const span = recordAt<Span>(climb.spans, concept);
  let made = climb.partCount;
  span.from = made;
  span.to = made;
  put<i32>(climb.firstFlow, concept, pruned ? climb.flowCount : -1);
  put<f32>(panel.flows, edge, 0);
  if (below.from === below.to) return;

  const anchor = recordAt<Anchor>(panel.anchors, concept);
  const prior = f32x4.splat(at<f32>(panel.prior, edge) * at<f32>(graph.senseWeights, edge));
  let flow = f32x4.splat(0);
  for (let part = below.from; part < below.to; part++) {
    const v = at<usize>(climb.offsets, part);
    const up = f32x4.mul(at<v128>(climb.backedOffWeights, part), prior);
    const count = f32x4.mul(times(anchor.row + v, f32x4.splat(anchor.factor)), up);
    flow = f32x4.add(flow, count);
    let saved = f32x4.splat(0);
    if (pruned) {
      saved = onlyEdgeBits(
        rules,
        at<f32>(graph.namingBits, concept),
        count,
        at<f32>(panel.prior, edge),
        at<v128>(climb.saved, part),
      );
      put<v128>(climb.counts, climb.flowCount, count);
      put<u8>(climb.kept, climb.flowCount++, <u8>i32x4.bitmask(f32x4.gt(saved, f32x4.splat(0))));
    }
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
