import { at, put } from './arrays';
import { Candidate, Climb, Sums } from './climb';
import { surprise } from './log2';

/**
 * The node pruning strategy (the report's section 2.1.3, after Li and Abe 1998): a concept keeps all its
 * edges or none. Returns 1 in the lanes that keep them, of the four at the bytes `offset` of the panel's row.
 */
export function pruneNode(climb: Climb, concept: i32, offset: usize, sums: Sums): v128 {
  const panel = climb.panel;
  const slot = panel.slot;
  const mixture = slot.frame.mixture;
  let keepsBelow = f32x4.splat(0);
  /** The bits saved over giving every noun below the concept the same probability. */
  let gain = keepsBelow;
  for (let next = sums.candidates; next;) {
    const candidate = changetype<Candidate>(next);
    next = candidate.next;
    const share = at<f32>(mixture.nounShares, at<i32>(slot.graph.hierarchyEdges, candidate.edge));
    gain = f32x4.add(gain, surprise(candidate.count, f32x4.mul(sums.count, f32x4.splat(share))));
    keepsBelow = v128.or(keepsBelow, f32x4.gt(at<v128>(climb.saved, candidate.part), f32x4.splat(0)));
  }

  for (let lane = 0; lane < 4; lane++) {
    const slotCount = at<f64>(slot.totals, at<i32>(slot.frame.clusterOf + panel.offset + offset, lane));
    put<f32>(climb.chosen, lane, <f32>(0.5 * Math.log2(max(slotCount, 1))));
  }
  const weight = mixture.rules.mdlWeight * at<f32>(slot.graph.childCounts, concept);
  const pays = f32x4.gt(gain, f32x4.mul(f32x4.splat(weight), v128.load(climb.chosen)));
  const expanded = v128.and(
    f32x4.ge(sums.count, f32x4.splat(mixture.rules.minNodeCount)),
    v128.or(keepsBelow, pays),
  );
  for (let next = sums.candidates; next;) {
    const candidate = changetype<Candidate>(next);
    next = candidate.next;
    put<u8>(climb.kept, candidate.flow, <u8>i32x4.bitmask(expanded));
  }
  return v128.and(f32x4.splat(1), expanded);
}
