import { at, put } from './arrays';
import { Candidate, Climb, Sums } from './climb';
import { log2, surprise } from './log2';
import { Rules } from './records.generated';

const FIXED_PRECISION_BITS: f32 = 32;
/** With less a-priori mass than this beside it, an edge is its node's last, and gains nothing. */
const LAST_EDGE_MASS: f32 = 1e-6;
/** Two complementary edges gain the same. This tips it to the preferred one, which can then be refined. */
const PREFERENCE: f32 = 1.0002;
/** Marks a lane that keeps an edge for the sake of those below it. */
const FEW_BITS: f32 = 1e-20;

/** @inline */
function costOf(rules: Rules, namingBits: f32, nodeCount: v128): v128 {
  const precisionBits = rules.fixedPrecision
    ? f32x4.splat(FIXED_PRECISION_BITS)
    : f32x4.mul(f32x4.splat(0.5), log2(f32x4.pmax(nodeCount, f32x4.splat(1))));
  return f32x4.mul(f32x4.splat(rules.mdlWeight), f32x4.add(f32x4.splat(namingBits), precisionBits));
}

/** What `pruneEdges` saves with an edge that takes all of its concept's count, or 0 where it is not kept. @inline */
export function onlyEdgeBits(rules: Rules, namingBits: f32, count: v128, prior: f32, below: v128): v128 {
  const isOpen = f32x4.ge(
    count,
    f32x4.splat(rules.minNodeCount > rules.minEdgeCount ? rules.minNodeCount : rules.minEdgeCount),
  );
  if (!v128.any_true(isOpen)) return isOpen;
  const gain = f32x4.mul(f32x4.mul(count, log2(f32x4.splat(prior))), f32x4.splat(-PREFERENCE));
  const bits = f32x4.sub(f32x4.add(below, gain), costOf(rules, namingBits, count));
  return v128.and(f32x4.pmax(bits, f32x4.splat(0)), isOpen);
}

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
  const cost = costOf(rules, at<f32>(panel.slot.graph.namingBits, concept), sums.count);

  let restCount = sums.count;
  let restPrior = f32x4.splat(1);
  let saved = zero;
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
  }
  return f32x4.add(saved, keepBest(climb, sums, restCount, restPrior));
}

/**
 * Keeps each lane's best candidate while one saves bits. Among edges with the total count F and a-priori
 * mass B, one gains f·log2((f/F)/(b/B)) + (F−f)·log2((1−f/F)/(1−b/B)).
 * @inline
 */
function keepBest(climb: Climb, sums: Sums, F: v128, B: v128): v128 {
  const priors = climb.panel.prior;
  const zero = f32x4.splat(0);
  let saved = zero;
  while (sums.candidates) {
    const ratio = f32x4.div(F, f32x4.pmax(B, f32x4.splat(LAST_EDGE_MASS)));
    let best = zero;
    let bestBits = zero;
    for (let next = sums.candidates; next;) {
      const candidate = changetype<Candidate>(next);
      const count = candidate.count;
      const prior = v128.load32_splat(priors + 4 * <usize>candidate.edge);
      const expected = f32x4.mul(ratio, prior);
      const otherPrior = f32x4.sub(B, prior);
      const otherCount = f32x4.pmax(f32x4.sub(F, count), zero);
      let gain = f32x4.add(surprise(count, expected), surprise(otherCount, f32x4.mul(ratio, otherPrior)));
      gain = v128.bitselect(f32x4.mul(gain, f32x4.splat(PREFERENCE)), gain, f32x4.gt(count, expected));
      const bits = f32x4.add(
        candidate.margin,
        v128.and(gain, f32x4.ge(otherPrior, f32x4.splat(LAST_EDGE_MASS))),
      );
      best = v128.bitselect(i32x4.splat(<i32>next), best, f32x4.gt(bits, bestBits));
      bestBits = f32x4.pmax(bestBits, bits);
      next = candidate.next;
    }

    // Candidates that no lane can still keep leave the chain.
    const keeps = f32x4.gt(bestBits, zero);
    let link = changetype<usize>(sums) + offsetof<Sums>('candidates');
    for (let next = sums.candidates; next;) {
      const candidate = changetype<Candidate>(next);
      const isKept = i32x4.eq(best, i32x4.splat(<i32>next));
      put<u8>(climb.kept, candidate.flow, at<u8>(climb.kept, candidate.flow) | <u8>i32x4.bitmask(isKept));
      F = f32x4.sub(F, v128.and(candidate.count, isKept));
      B = f32x4.sub(B, v128.and(v128.load32_splat(priors + 4 * <usize>candidate.edge), isKept));
      const isOpen = v128.andnot(v128.and(keeps, f32x4.gt(candidate.margin, f32x4.splat(-Infinity))), isKept);
      candidate.margin = v128.bitselect(candidate.margin, f32x4.splat(-Infinity), isOpen);
      store<usize>(link, next);
      link = select(next + offsetof<Candidate>('next'), link, v128.any_true(isOpen));
      next = candidate.next;
    }
    store<usize>(link, 0);
    saved = f32x4.add(saved, bestBits);
  }
  return saved;
}
