import { at, put } from './arrays';
import { mergedCounts } from './head-counts';
import { Scratch, Slot } from './records.generated';
import { reserve } from './room';
import { gather, rowAt, scaleWithFloor, VECTOR } from './rows';
import { estimateTable } from './table';

/** Puts a simple slot's probabilities into the frame's lanes. */
export function loadWords(slot: Slot, _scratch: Scratch): void {
  const frame = slot.frame;
  const floor = f32x4.splat(1 / frame.span);
  for (let word = 0; word < slot.itemCount; word++) {
    const head = slot.firstHead + word;
    const row = rowAt(frame.headRows, head, frame.rowBytes);
    gather(row, frame.rowBytes, rowAt(slot.table.rows, word, slot.table.rowBytes), frame.clusterOf);
    scaleWithFloor(row, frame.rowBytes, f32x4.splat(at<f32>(frame.scales, head)), floor);
  }
}

export function estimateWords(slot: Slot, scratch: Scratch): void {
  const frame = slot.frame;
  const table = slot.table;
  const bytes = table.rowBytes;
  const lanes = reserve(scratch.work, 3 * bytes);
  const hasLane = lanes + bytes;
  for (let cluster = 0; cluster < <i32>(bytes / 4); cluster++) {
    const lane = cluster < frame.mixture.clusterCount ? at<i32>(frame.laneOf, cluster) : -1;
    put<i32>(lanes, cluster, max(lane, 0));
    put<i32>(hasLane, cluster, lane < 0 ? 0 : -1);
  }
  for (let word = 0; word < slot.itemCount; word++) {
    const row = rowAt(table.rows, word, bytes);
    gather(row, bytes, mergedCounts(frame, slot.firstHead + word), lanes);
    for (let v: usize = 0; v < bytes; v += VECTOR)
      v128.store(row + v, v128.and(v128.load(row + v), v128.load(hasLane + v)));
  }
  estimateTable(table, 0, bytes, hasLane + bytes);
}
