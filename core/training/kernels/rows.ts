// A block is four vectors. The hottest functions spell all four out, since the compiler does not unroll loops.
import { BLOCK } from './records.generated';

export const VECTOR: usize = 16;

export function rowAt(rows: usize, index: i32, rowBytes: usize): usize {
  return rows + <usize>index * rowBytes;
}

/** `bytes` is a whole number of blocks, here and below. @inline */
export function clear(row: usize, bytes: usize): void {
  const zero = f32x4.splat(0);
  for (const end = row + bytes; row < end; row += BLOCK) {
    v128.store(row, zero, 0);
    v128.store(row, zero, 16);
    v128.store(row, zero, 32);
    v128.store(row, zero, 48);
  }
}

export function addTo(address: usize, value: v128): void {
  v128.store(address, f32x4.add(v128.load(address), value));
}

export function times(address: usize, factor: v128): v128 {
  return f32x4.mul(v128.load(address), factor);
}

/** @inline */
export function setScaled(target: usize, source: usize, bytes: usize, factor: v128): void {
  for (const end = target + bytes; target < end; target += BLOCK, source += BLOCK) {
    v128.store(target, f32x4.mul(v128.load(source, 0), factor), 0);
    v128.store(target, f32x4.mul(v128.load(source, 16), factor), 16);
    v128.store(target, f32x4.mul(v128.load(source, 32), factor), 32);
    v128.store(target, f32x4.mul(v128.load(source, 48), factor), 48);
  }
}

/** @inline */
export function addScaled(target: usize, source: usize, bytes: usize, factor: v128): void {
  for (const end = target + bytes; target < end; target += BLOCK, source += BLOCK) {
    v128.store(target, f32x4.add(v128.load(target, 0), f32x4.mul(v128.load(source, 0), factor)), 0);
    v128.store(target, f32x4.add(v128.load(target, 16), f32x4.mul(v128.load(source, 16), factor)), 16);
    v128.store(target, f32x4.add(v128.load(target, 32), f32x4.mul(v128.load(source, 32), factor)), 32);
    v128.store(target, f32x4.add(v128.load(target, 48), f32x4.mul(v128.load(source, 48), factor)), 48);
  }
}

/** @inline */
export function scaleWithFloor(row: usize, bytes: usize, factor: v128, floor: v128): void {
  for (const end = row + bytes; row < end; row += BLOCK) {
    v128.store(row, f32x4.pmax(f32x4.mul(v128.load(row, 0), factor), floor), 0);
    v128.store(row, f32x4.pmax(f32x4.mul(v128.load(row, 16), factor), floor), 16);
    v128.store(row, f32x4.pmax(f32x4.mul(v128.load(row, 32), factor), floor), 32);
    v128.store(row, f32x4.pmax(f32x4.mul(v128.load(row, 48), factor), floor), 48);
  }
}

/** Writes the lanes that `clusterOf` names, of a row over all clusters. */
export function gather(target: usize, bytes: usize, row: usize, clusterOf: usize): void {
  for (let lane: usize = 0; lane < bytes; lane += VECTOR) {
    let four = v128.load32_zero(row + 4 * load<usize>(clusterOf + lane, 0));
    four = v128.load32_lane(row + 4 * load<usize>(clusterOf + lane, 4), four, 1);
    four = v128.load32_lane(row + 4 * load<usize>(clusterOf + lane, 8), four, 2);
    v128.store(target + lane, v128.load32_lane(row + 4 * load<usize>(clusterOf + lane, 12), four, 3));
  }
}

/** The largest of a block's four vectors, lane by lane. @inline */
export function blockMax(block: usize): v128 {
  return f32x4.pmax(
    f32x4.pmax(v128.load(block, 0), v128.load(block, 16)),
    f32x4.pmax(v128.load(block, 32), v128.load(block, 48)),
  );
}

export function rowMax(row: usize, bytes: usize): f32 {
  let most = f32x4.splat(0);
  for (const end = row + bytes; row < end; row += BLOCK) most = f32x4.pmax(most, blockMax(row));
  most = f32x4.pmax(most, v128.shuffle<f32>(most, most, 2, 3, 0, 1));
  return f32x4.extract_lane(f32x4.pmax(most, v128.shuffle<f32>(most, most, 1, 0, 3, 2)), 0);
}

export function sumLanes(four: v128): f32 {
  const two = f32x4.add(four, v128.shuffle<f32>(four, four, 2, 3, 0, 1));
  return f32x4.extract_lane(two, 0) + f32x4.extract_lane(two, 1);
}

/** A bit for each of a block's lanes that holds at least `least`. @inline */
export function lanesAtLeast(block: usize, least: v128): i32 {
  const low = i16x8.narrow_i32x4_s(
    f32x4.ge(v128.load(block, 0), least),
    f32x4.ge(v128.load(block, 16), least),
  );
  const high = i16x8.narrow_i32x4_s(
    f32x4.ge(v128.load(block, 32), least),
    f32x4.ge(v128.load(block, 48), least),
  );
  return i8x16.bitmask(i8x16.narrow_i16x8_s(low, high));
}

/** Float32 sums stay accurate over this many rows; beyond that they are added in float64. */
export const ROWS_PER_SUM = 128;
