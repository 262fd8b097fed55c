import { at, put } from './arrays';
import { Candidate, Climb, Sums } from './climb';
import { log2, surprise } from './log2';

const FIXED_PRECISION_BITS: f32 = 32;
/** With less a-priori mass than this beside it, an edge is its node's last, and gains nothing. */
const LAST_EDGE_MASS: f32 = 1e-6;
/** Two complementary edges gain the same. This tips it to the preferred one, which can then be refined. */
const PREFERENCE: f32 = 1.0002;
/** Marks a lane that keeps an edge for the sake of those below it. */
const FEW_BITS: f32 = 1e-20;

/**
 * The edge pruning strategy (the report's section 2.1.3) at one concept, for four clusters at once. Returns
 * the bits saved. Level by level, an edge above a kept edge is always kept. With `wholeFlow`, the method
 * `deep`, it is credited with what is saved below.
 */
export function pruneEdges(climb: Climb, concept: i32, sums: Sums): v128 {
  const panel = climb.panel;
  const rules = panel.slot.frame.mixture.rules;
  const zero = f32x4.splat(0);
  const busy = f32x4.ge(sums.count, f32x4.splat(rules.minNodeCount));
  const precisionBits = rules.fixedPrecision
    ? f32x4.splat(FIXED_PRECISION_BITS)
    : f32x4.mul(f32x4.splat(0.5), log2(f32x4.pmax(sums.count, f32x4.splat(1))));
  const namingBits = f32x4.splat(at<f32>(panel.slot.graph.namingBits, concept));
  const cost = f32x4.mul(f32x4.splat(rules.mdlWeight), f32x4.add(namingBits, precisionBits));

  let restCount = sums.count;
  let restPrior = f32x4.splat(1);
  let saved = zero;
  let openCount = zero;
  for (let next = sums.candidates; next;) {
    const candidate = changetype<Candidate>(next);
    next = candidate.next;
    let isOpen = v128.and(busy, f32x4.ge(candidate.count, f32x4.splat(rules.minEdgeCount)));
    let below = at<v128>(climb.saved, candidate.part);
    if (!rules.wholeFlow) {
      const isForced = v128.and(isOpen, f32x4.gt(below, zero));
      put<u8>(climb.kept, candidate.flow, <u8>i32x4.bitmask(isForced));
      restCount = f32x4.sub(restCount, v128.and(candidate.count, isForced));
      restPrior = f32x4.sub(restPrior, v128.and(f32x4.splat(at<f32>(panel.prior, candidate.edge)), isForced));
      saved = f32x4.add(saved, v128.and(f32x4.splat(FEW_BITS), isForced));
      isOpen = v128.andnot(isOpen, isForced);
      below = zero;
    }
    candidate.margin = v128.bitselect(f32x4.sub(below, cost), f32x4.splat(-Infinity), isOpen);
    openCount = i32x4.sub(openCount, isOpen);
  }
  return f32x4.add(saved, keepBest(climb, sums, restCount, restPrior, openCount));
}

/**
 * Keeps each lane's best candidate while one saves bits. Among edges with the total count F and a-priori
 * mass B, one gains f·log2((f/F)/(b/B)) + (F−f)·log2((1−f/F)/(1−b/B)).
 * @inline
 */
function keepBest(climb: Climb, sums: Sums, F: v128, B: v128, openCount: v128): v128 {
  const priors = climb.panel.prior;
  const zero = f32x4.splat(0);
  let saved = zero;
  while (v128.any_true(openCount)) {
    const ratio = f32x4.div(F, f32x4.pmax(B, f32x4.splat(LAST_EDGE_MASS)));
    let best = zero;
    let bestBits = zero;
    let bestCount = zero;
    let bestPrior = zero;
    for (let next = sums.candidates; next;) {
      const candidate = changetype<Candidate>(next);
      next = candidate.next;
      const count = candidate.count;
      const prior = f32x4.splat(at<f32>(priors, candidate.edge));
      const expected = f32x4.mul(ratio, prior);
      const otherPrior = f32x4.sub(B, prior);
      let gain = f32x4.add(
        surprise(count, expected),
        surprise(f32x4.pmax(f32x4.sub(F, count), zero), f32x4.mul(ratio, otherPrior)),
      );
      gain = v128.bitselect(f32x4.mul(gain, f32x4.splat(PREFERENCE)), gain, f32x4.gt(count, expected));
      const bits = f32x4.add(
        candidate.margin,
        v128.and(gain, f32x4.ge(otherPrior, f32x4.splat(LAST_EDGE_MASS))),
      );
      const isBetter = f32x4.gt(bits, bestBits);
      best = v128.bitselect(i32x4.splat(changetype<i32>(candidate)), best, isBetter);
      bestBits = v128.bitselect(bits, bestBits, isBetter);
      bestCount = v128.bitselect(count, bestCount, isBetter);
      bestPrior = v128.bitselect(prior, bestPrior, isBetter);
    }
    const keeps = f32x4.gt(bestBits, zero);
    v128.store(climb.chosen, best);
    for (let lanes = i32x4.bitmask(keeps); lanes; lanes &= lanes - 1) {
      const lane = ctz(lanes);
      const chosen = at<Candidate>(climb.chosen, lane);
      put<f32>(changetype<usize>(chosen) + offsetof<Candidate>('margin'), lane, -Infinity);
      put<u8>(climb.kept, chosen.flow, at<u8>(climb.kept, chosen.flow) | ((<u8>1) << (<u8>lane)));
    }
    saved = f32x4.add(saved, bestBits);
    F = f32x4.sub(F, bestCount);
    B = f32x4.sub(B, bestPrior);
    openCount = v128.and(i32x4.add(openCount, keeps), keeps);
  }
  return saved;
}
