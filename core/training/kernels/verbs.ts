import { at, bytesOf, pointedAt, put, recordAt } from './arrays';
import { BLOCK, LANES, Mixture, Scratch, Shard, Strip, VerbCount } from './records.generated';
import { reserve } from './room';
import { addScaled, clear, lanesAtLeast, rowAt, setScaled } from './rows';
import { estimateTable } from './table';

/** A smaller count is not worth sharing. */
const LEAST_SHARED_COUNT: f32 = 0.01;

/** Gathers the verbs' counts from all shards, always in the same order, and estimates p(f|c). */
export function gatherVerbs(mixture: Mixture, scratch: Scratch): void {
  const frames = mixture.frames;
  const bytes = frames.rowBytes;
  const verbCounts = mixture.verbCounts;
  const sizes = reserve(scratch.work, 2 * bytes);
  clear(verbCounts, <usize>mixture.verbs.itemCount * bytes);
  for (let index = 0; index < mixture.shardCount; index++) {
    const shard = pointedAt<Shard>(mixture.shards, index);
    const list = shard.verbCounts.address;
    if (shard.index === 0) clear(sizes, 2 * bytes);
    for (let i = 0, end = shard.verbLength; i < end; i++) {
      const listed = recordAt<VerbCount>(list, i);
      const row = rowAt(verbCounts, listed.verb, bytes);
      put<f32>(row, listed.cluster, at<f32>(row, listed.cluster) + listed.count);
      put<f64>(sizes, listed.cluster, at<f64>(sizes, listed.cluster) + listed.count);
    }
    const frameRow = rowAt(frames.rows, shard.frame.index, bytes);
    for (let lane = 0; lane < <i32>(bytes / 4); lane++) put<f32>(frameRow, lane, <f32>at<f64>(sizes, lane));
  }
  estimateTable(frames, 0, bytes, sizes);
  if (mixture.sharedParts) listSharedCounts(mixture);
}

function listSharedCounts(mixture: Mixture): void {
  const bytes = mixture.verbs.rowBytes;
  const totals = mixture.sharedTotals;
  clear(totals, bytes);
  let length = 0;
  for (let verb = 0; verb < mixture.verbs.itemCount; verb++) {
    const most = length + mixture.clusterCount;
    const list = reserve(mixture.sharedCounts, bytesOf<VerbCount>(most), bytesOf<VerbCount>(length));
    const row = rowAt(mixture.verbCounts, verb, bytes);
    for (let first = 0; first < mixture.clusterCount; first += LANES) {
      const block = row + 4 * <usize>first;
      for (let lanes = lanesAtLeast(block, f32x4.splat(LEAST_SHARED_COUNT)); lanes; lanes &= lanes - 1) {
        const shared = recordAt<VerbCount>(list, length++);
        shared.verb = verb;
        shared.cluster = first + ctz(lanes);
        shared.count = at<f32>(row, shared.cluster);
        put<f32>(totals, shared.cluster, at<f32>(totals, shared.cluster) + shared.count);
      }
    }
  }
  mixture.sharedLength = length;
}

/** Estimates p(v|c) for the strip's clusters. */
export function estimateVerbs(strip: Strip, scratch: Scratch): void {
  const mixture = strip.mixture;
  const verbs = mixture.verbs;
  const bytes = strip.to - strip.from;
  const kinship = reserve(scratch.work, <usize>mixture.clusterCount * bytes + BLOCK);
  for (let verb = 0; verb < verbs.itemCount; verb++) {
    const offset = <usize>verb * verbs.rowBytes + strip.from;
    setScaled(verbs.rows + offset, mixture.verbCounts + offset, bytes, f32x4.splat(1));
  }
  if (mixture.sharedParts) {
    relateClusters(strip, kinship);
    shareCounts(strip, kinship);
  }
  estimateTable(verbs, strip.from, strip.to, kinship);
}

/** Row d becomes the number of cluster d's tokens that, placed anew by their verb alone, land in each lane. */
function relateClusters(strip: Strip, kinship: usize): void {
  const mixture = strip.mixture;
  const bytes = strip.to - strip.from;
  clear(kinship, <usize>mixture.clusterCount * bytes);
  for (let i = 0; i < mixture.sharedLength; i++) {
    const shared = recordAt<VerbCount>(mixture.sharedCounts.address, i);
    const counts = rowAt(mixture.verbCounts, shared.verb, mixture.verbs.rowBytes) + strip.from;
    const share = f32x4.splat(shared.count / at<f32>(mixture.verbTokens, shared.verb));
    addScaled(rowAt(kinship, shared.cluster, bytes), counts, bytes, share);
  }
}

/** Moves a part of each count to kindred clusters. A rare verb then fits them too, though it was not seen there. */
function shareCounts(strip: Strip, kinship: usize): void {
  const mixture = strip.mixture;
  const bytes = strip.to - strip.from;
  for (let i = 0; i < mixture.sharedLength; i++) {
    const shared = recordAt<VerbCount>(mixture.sharedCounts.address, i);
    const row = rowAt(mixture.verbs.rows, shared.verb, mixture.verbs.rowBytes);
    const moved = shared.count * at<f32>(mixture.sharedParts, shared.verb);
    const share = f32x4.splat(moved / at<f32>(mixture.sharedTotals, shared.cluster));
    addScaled(row + strip.from, rowAt(kinship, shared.cluster, bytes), bytes, share);
    const lane = <usize>shared.cluster * 4;
    if (lane >= strip.from && lane < strip.to) store<f32>(row + lane, load<f32>(row + lane) - moved);
  }
}
