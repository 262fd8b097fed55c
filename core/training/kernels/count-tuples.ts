import { at, bytesOf, put, recordAt } from './arrays';
import { log2 } from './log2';
import { BLOCK, Frame, LANES, Scratch, Shard, VerbCount } from './records.generated';
import { reserve } from './room';
import { blockMax, clear, gather, lanesAtLeast, rowAt, rowMax, sumLanes, times, VECTOR } from './rows';

/** No tuple gives a cluster less: smaller counts would turn denormal, which WebAssembly cannot flush. */
const LEAST_COUNT: f32 = 1e-30;
/** The most in which a verb has a count, as a rule. Its list of them seldom has to move then. */
const USUAL_CLUSTERS = 100;
/** Tuples are taken this many at a time, so that the processor can wait for many of their rows at once. */
const BATCH = 32;

/** The blocks in which a group's verb has weight, side by side. */
@unmanaged
class Group {
  /** usize [block] Where it lies in the frame's rows. */
  offsets!: usize;
  bytes!: usize;
  /** p(c) · p(v|c) · p(f|c), scaled so that the largest is the frame's span. */
  priors!: usize;
  joints!: usize;
  counts!: usize;
  leastShare!: f32;
  /** f32 [tuple of the batch] Its scaled probability. */
  totals!: usize;
  /** Posterior: the blocks of the batch that its heads have yet to count. */
  queue!: usize;
  queueEnd!: usize;
}

/** One block of a tuple's counts. */
@unmanaged
class Posterior {
  a!: v128;
  b!: v128;
  c!: v128;
  d!: v128;
  tuple!: i32;
  offset!: usize;
  padding!: i64;
}

/** The pass across the tuples: adds each one's posterior to its verb's and its heads' counts. */
export function countTuples(shard: Shard, scratch: Scratch): void {
  const frame = shard.frame;
  const bytes = frame.rowBytes;
  const queueBytes = bytesOf<Posterior>(BATCH * <i32>(bytes / BLOCK) + 1);
  const group = changetype<Group>(reserve(scratch.work, BLOCK + 4 * bytes + 4 * BATCH + queueBytes));
  group.priors = changetype<usize>(group) + BLOCK;
  group.joints = group.priors + bytes;
  group.counts = group.joints + bytes;
  group.offsets = group.counts + bytes;
  group.totals = group.offsets + bytes;
  group.queue = group.totals + 4 * BATCH;
  const headCounts = rowAt(frame.headCounts, shard.index * frame.headCount, bytes);
  clear(headCounts, <usize>frame.headCount * bytes);
  shard.verbLength = 0;
  reserve(
    shard.verbCounts,
    bytesOf<VerbCount>((shard.endGroup - shard.firstGroup) * min(<i32>(bytes / 4), USUAL_CLUSTERS)),
  );

  let logLikelihood: f64 = 0;
  for (let index = shard.firstGroup; index < shard.endGroup; index++) {
    const scaleBits = openGroup(frame, index, group);
    let tokens: f64 = 0;
    const end = at<i32>(frame.firstTuple, index + 1);
    for (let first = at<i32>(frame.firstTuple, index); first < end; first += BATCH) {
      const length = min(BATCH, end - first);
      fetchRows(frame, group, first, first + length);
      group.queueEnd = group.queue;
      for (let i = 0; i < length; i++) logLikelihood += weighTuple(frame, group, first + i, i);
      countHeads(frame, group, headCounts);
      for (let i = 0; i < length; i += 4) put<v128>(group.totals, i / 4, log2(at<v128>(group.totals, i / 4)));
      for (let i = 0; i < length; i++) {
        tokens += at<f64>(frame.counts, first + i);
        logLikelihood += at<f64>(frame.counts, first + i) * at<f32>(group.totals, i);
      }
    }
    logLikelihood -= tokens * scaleBits;
    listVerbCounts(shard, at<i32>(frame.groupVerbs, index), group, <f32>tokens);
  }
  shard.logLikelihood = logLikelihood;
}

/** Returns log2 of the priors' scale. */
function openGroup(frame: Frame, index: i32, group: Group): f64 {
  const verbs = frame.mixture.verbs;
  const rules = frame.mixture.rules;
  const bytes = frame.rowBytes;
  const joints = group.joints;
  gather(joints, bytes, rowAt(verbs.rows, at<i32>(frame.groupVerbs, index), verbs.rowBytes), frame.clusterOf);
  for (let v: usize = 0; v < bytes; v += VECTOR)
    v128.store(joints + v, times(joints + v, v128.load(frame.weights + v)));
  const pin = at<i32>(frame.groupPins, index);
  if (pin >= 0) {
    const pinned = at<f32>(joints, at<i32>(frame.laneOf, pin));
    clear(joints, bytes);
    put<f32>(joints, at<i32>(frame.laneOf, pin), pinned);
  }

  const largest = rowMax(joints, bytes);
  const least = f32x4.splat(largest * rules.leastVerbShare);
  // Two steps, since their product may lie outside float32's range.
  const inverse = f32x4.splat(1 / largest);
  const span = f32x4.splat(frame.span);
  const floor = f32x4.splat(largest / frame.span / frame.span);
  let blocks = 0;
  for (let offset: usize = 0; offset < bytes; offset += BLOCK) {
    if (!v128.any_true(f32x4.ge(blockMax(joints + offset), least))) continue;
    for (let v: usize = 0; v < BLOCK; v += VECTOR) {
      const joint = v128.load(joints + offset + v);
      const isOpen = f32x4.gt(joint, f32x4.splat(0));
      const prior = f32x4.mul(f32x4.mul(f32x4.pmax(joint, floor), inverse), span);
      v128.store(rowAt(group.priors, blocks, BLOCK) + v, v128.and(prior, isOpen));
    }
    put<usize>(group.offsets, blocks++, offset);
  }
  group.bytes = <usize>blocks * BLOCK;
  // However evenly a tuple is spread, some block then counts it.
  group.leastShare = min(rules.leastHeadShare, 0.5 / <f32>(blocks * LANES));
  clear(group.counts, group.bytes);
  return Math.log2((frame.weightScale * frame.span) / largest);
}

/**
 * Reads one word of each block that the batch needs, since WebAssembly has no prefetch. This short loop has many
 * cache misses under way at once, where the long ones would wait for each in turn.
 */
function fetchRows(frame: Frame, group: Group, from: i32, to: i32): void {
  const rowBytes = frame.rowBytes;
  const heads = frame.heads;
  const first = at<i32>(frame.firstHead, from);
  const end = at<i32>(frame.firstHead, to);
  let bits = 0;
  for (let block = 0; <usize>block * BLOCK < group.bytes; block++) {
    const rows = frame.headRows + at<usize>(group.offsets, block);
    for (let i = first; i < end; i++) bits |= load<i32>(rowAt(rows, at<i32>(heads, i), rowBytes));
  }
  // Stored, so that the compiler keeps the reads.
  store<i32>(group.joints, bits);
}

/** Returns what the log-likelihood of a long tuple holds beyond that of its total. @inline */
function weighTuple(frame: Frame, group: Group, tuple: i32, position: i32): f64 {
  const count = at<f64>(frame.counts, tuple);
  const heads = frame.heads + 4 * <usize>at<i32>(frame.firstHead, tuple);
  const arity = at<i32>(frame.firstHead, tuple + 1) - at<i32>(frame.firstHead, tuple);
  let total: f32;
  let bits: f64 = 0;
  if (arity === 2) total = multiply(2, frame, group, group.priors, heads);
  else if (arity === 1) total = multiply(1, frame, group, group.priors, heads);
  else total = multiplyAny(min(arity, 3), frame, group, group.priors, heads);
  // Four factors fill float32's range, so a longer product is brought back into the span on the way.
  for (let done = 3; done < arity; done += 3) {
    const exponent = (reinterpret<i32>(frame.span) >> 23) - (reinterpret<i32>(total) >> 23) - 1;
    const scale = reinterpret<f32>((exponent + 127) << 23);
    bits -= exponent;
    scaleJoints(group, scale, 1 / frame.span);
    total = multiplyAny(min(arity - done, 3), frame, group, group.joints, heads + 4 * <usize>done);
  }
  put<f32>(group.totals, position, total);
  addPosterior(group, tuple, count, total);
  return count * bits;
}

function headRow(frame: Frame, heads: usize, position: i32): usize {
  return rowAt(frame.headRows, at<i32>(heads, position), frame.rowBytes);
}

/** Writes the product of `source` and up to three heads' rows to the joints, and returns its sum. @inline */
function multiply(arity: i32, frame: Frame, group: Group, source: usize, heads: usize): f32 {
  const first = arity > 0 ? headRow(frame, heads, 0) : 0;
  const second = arity > 1 ? headRow(frame, heads, 1) : 0;
  const third = arity > 2 ? headRow(frame, heads, 2) : 0;
  let sum = f32x4.splat(0);
  let offsets = group.offsets;
  for (let joint = group.joints, end = joint + group.bytes; joint < end; joint += BLOCK, source += BLOCK) {
    const offset = load<usize>(offsets);
    offsets += 4;
    let a = v128.load(source, 0);
    let b = v128.load(source, 16);
    let c = v128.load(source, 32);
    let d = v128.load(source, 48);
    if (arity > 0) {
      a = f32x4.mul(a, v128.load(first + offset, 0));
      b = f32x4.mul(b, v128.load(first + offset, 16));
      c = f32x4.mul(c, v128.load(first + offset, 32));
      d = f32x4.mul(d, v128.load(first + offset, 48));
    }
    if (arity > 1) {
      a = f32x4.mul(a, v128.load(second + offset, 0));
      b = f32x4.mul(b, v128.load(second + offset, 16));
      c = f32x4.mul(c, v128.load(second + offset, 32));
      d = f32x4.mul(d, v128.load(second + offset, 48));
    }
    if (arity > 2) {
      a = f32x4.mul(a, v128.load(third + offset, 0));
      b = f32x4.mul(b, v128.load(third + offset, 16));
      c = f32x4.mul(c, v128.load(third + offset, 32));
      d = f32x4.mul(d, v128.load(third + offset, 48));
    }
    v128.store(joint, a, 0);
    v128.store(joint, b, 16);
    v128.store(joint, c, 32);
    v128.store(joint, d, 48);
    sum = f32x4.add(sum, f32x4.add(f32x4.add(a, b), f32x4.add(c, d)));
  }
  return sumLanes(sum);
}

function multiplyAny(arity: i32, frame: Frame, group: Group, source: usize, heads: usize): f32 {
  return multiply(arity, frame, group, source, heads);
}

/** Padding, and what a pin rules out, stay 0. */
function scaleJoints(group: Group, scale: f32, floor: f32): void {
  const least = f32x4.splat(floor / scale);
  for (let joint = group.joints, end = joint + group.bytes; joint < end; joint += VECTOR) {
    const value = v128.load(joint);
    const scaled = f32x4.mul(f32x4.pmax(value, least), f32x4.splat(scale));
    v128.store(joint, v128.and(scaled, f32x4.gt(value, f32x4.splat(0))));
  }
}

/** @inline */
function addPosterior(group: Group, tuple: i32, count: f64, total: f32): void {
  const inverse = <f64>total / count;
  const weight = f32x4.splat(<f32>(count / total));
  const least = f32x4.splat(<f32>(LEAST_COUNT * inverse));
  const leastCount = f32x4.splat(<f32>count * group.leastShare);
  let queued = changetype<Posterior>(group.queueEnd);
  let counts = group.counts;
  let offsets = group.offsets;
  for (let joint = group.joints, end = joint + group.bytes; joint < end; joint += BLOCK, counts += BLOCK) {
    const a = f32x4.mul(f32x4.pmax(v128.load(joint, 0), least), weight);
    const b = f32x4.mul(f32x4.pmax(v128.load(joint, 16), least), weight);
    const c = f32x4.mul(f32x4.pmax(v128.load(joint, 32), least), weight);
    const d = f32x4.mul(f32x4.pmax(v128.load(joint, 48), least), weight);
    addBlock(counts, a, b, c, d);
    // Written either way, since a branch here could not be predicted.
    queued.a = a;
    queued.b = b;
    queued.c = c;
    queued.d = d;
    queued.tuple = tuple;
    queued.offset = load<usize>(offsets);
    offsets += 4;
    const most = f32x4.pmax(f32x4.pmax(a, b), f32x4.pmax(c, d));
    queued = recordAt<Posterior>(changetype<usize>(queued), <i32>v128.any_true(f32x4.ge(most, leastCount)));
  }
  group.queueEnd = changetype<usize>(queued);
}

function countHeads(frame: Frame, group: Group, headCounts: usize): void {
  const rowBytes = frame.rowBytes;
  const heads = frame.heads;
  const firstHead = frame.firstHead;
  for (let next = group.queue, end = group.queueEnd; next < end; next += offsetof<Posterior>()) {
    const queued = changetype<Posterior>(next);
    const rows = headCounts + queued.offset;
    for (let i = at<i32>(firstHead, queued.tuple), to = at<i32>(firstHead, queued.tuple + 1); i < to; i++) {
      addBlock(rowAt(rows, at<i32>(heads, i), rowBytes), queued.a, queued.b, queued.c, queued.d);
    }
  }
}

/** @inline */
function addBlock(block: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(block, f32x4.add(v128.load(block, 0), a), 0);
  v128.store(block, f32x4.add(v128.load(block, 16), b), 16);
  v128.store(block, f32x4.add(v128.load(block, 32), c), 32);
  v128.store(block, f32x4.add(v128.load(block, 48), d), 48);
}

function listVerbCounts(shard: Shard, verb: i32, group: Group, tokens: f32): void {
  const frame = shard.frame;
  let length = shard.verbLength;
  const most = length + <i32>(group.bytes / 4);
  const list = reserve(shard.verbCounts, bytesOf<VerbCount>(most), bytesOf<VerbCount>(length));
  const least = f32x4.splat(tokens * frame.mixture.rules.leastVerbCount);
  for (let block = 0; <usize>block * BLOCK < group.bytes; block++) {
    const counts = rowAt(group.counts, block, BLOCK);
    const offset = at<usize>(group.offsets, block);
    const real = lanesAtLeast(frame.weights + offset, f32x4.splat(1));
    for (let lanes = lanesAtLeast(counts, least) & real; lanes; lanes &= lanes - 1) {
      const listed = recordAt<VerbCount>(list, length++);
      listed.verb = verb;
      listed.cluster = at<i32>(frame.clusterOf + offset, ctz(lanes));
      listed.count = at<f32>(counts, ctz(lanes));
    }
  }
  shard.verbLength = length;
}
