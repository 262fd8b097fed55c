import { at, put } from './arrays';
import { mergedCounts } from './head-counts';
import { BLOCK, Scratch, Slot } from './records.generated';
import { reserve } from './room';
import { addTo, blockMax, clear, rowAt, rowMax, ROWS_PER_SUM, sumLanes, VECTOR } from './rows';

/** A floor on a noun's count, which keeps the flows above it clear of denormals. */
const LEAST_COUNT: f32 = 1e-12;
/** However little a noun has, it goes up wherever it has this part of its largest count. */
const PART_OF_LARGEST: f32 = 0.1;

/**
 * Turns each noun's counts into count ÷ probability, which starts the way up. Where four lanes all have
 * too little, they become 0, and the noun's other lanes take their part.
 */
export function weighNouns(slot: Slot, scratch: Scratch): void {
  const frame = slot.frame;
  const bytes = frame.rowBytes;
  const sums = reserve(scratch.work, 2 * bytes);
  const staying = sums + bytes;
  const zero = f32x4.splat(0);
  clear(sums, bytes);
  for (let cluster = 0; cluster < frame.mixture.clusterCount; cluster++) put<f64>(slot.totals, cluster, 0);

  for (let noun = 0; noun < slot.itemCount; noun++) {
    const head = slot.firstHead + noun;
    const counts = mergedCounts(frame, head);
    const least = f32x4.splat(
      min(frame.mixture.rules.leastNounCount, PART_OF_LARGEST * rowMax(counts, bytes)),
    );
    let all = zero;
    let kept = zero;
    let length = 0;
    for (let block: usize = 0; block < bytes; block += BLOCK) {
      if (!v128.any_true(blockMax(counts + block))) continue;
      for (let v = block; v < block + BLOCK; v += VECTOR) {
        const count = v128.load(counts + v);
        const stays = <i32>v128.any_true(f32x4.ge(count, least));
        const left = v128.and(count, i32x4.splat(-stays));
        addTo(sums + v, count);
        all = f32x4.add(all, count);
        kept = f32x4.add(kept, left);
        v128.store(counts + v, left);
        put<usize>(staying, length, v);
        length += stays;
      }
    }

    const probs = rowAt(frame.headRows, head, bytes);
    const scale = f32x4.splat(length ? (at<f32>(frame.scales, head) * sumLanes(all)) / sumLanes(kept) : 0);
    for (let i = 0; i < length; i++) {
      const v = at<usize>(staying, i);
      const count = f32x4.pmax(v128.load(counts + v), f32x4.splat(LEAST_COUNT));
      v128.store(counts + v, f32x4.mul(count, f32x4.div(scale, v128.load(probs + v))));
    }
    if ((noun + 1) % ROWS_PER_SUM === 0) addToTotals(slot, sums);
  }
  addToTotals(slot, sums);
}

function addToTotals(slot: Slot, sums: usize): void {
  const frame = slot.frame;
  for (let cluster = 0; cluster < frame.mixture.clusterCount; cluster++) {
    const lane = at<i32>(frame.laneOf, cluster);
    if (lane >= 0) put<f64>(slot.totals, cluster, at<f64>(slot.totals, cluster) + at<f32>(sums, lane));
  }
  clear(sums, frame.rowBytes);
}
