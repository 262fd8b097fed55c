import { Frame } from './records.generated';
import { addScaled, rowAt } from './rows';

/** Adds the other shards' counts of a head to the first one's, always in the same order, and returns that row. */
export function mergedCounts(frame: Frame, head: i32): usize {
  const row = rowAt(frame.headCounts, head, frame.rowBytes);
  for (let shard = 1; shard < frame.shardCount; shard++) {
    addScaled(row, rowAt(row, shard * frame.headCount, frame.rowBytes), frame.rowBytes, f32x4.splat(1));
  }
  return row;
}
