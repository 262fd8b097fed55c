import { at, put } from './arrays';
import { Table, TABLE_FLOOR } from './records.generated';
import { addScaled, clear, rowAt, ROWS_PER_SUM, times, VECTOR } from './rows';

/** The M-step of a plain distribution, in place, for the bytes `from` up to `to` of its rows. `spare` is room for as many. */
export function estimateTable(table: Table, from: usize, to: usize, spare: usize): void {
  const bytes = to - from;
  const laneCount = <i32>(bytes / 4);
  const rows = table.rows + from;
  const totals = table.totals + 2 * from;
  clear(totals, 2 * bytes);
  for (let first = 0; first < table.itemCount; first += ROWS_PER_SUM) {
    clear(spare, bytes);
    for (let item = first; item < min(first + ROWS_PER_SUM, table.itemCount); item++) {
      addScaled(spare, rowAt(rows, item, table.rowBytes), bytes, f32x4.splat(1));
    }
    for (let lane = 0; lane < laneCount; lane++)
      put<f64>(totals, lane, at<f64>(totals, lane) + at<f32>(spare, lane));
  }

  for (let lane = 0; lane < laneCount; lane++) {
    put<f32>(spare, lane, <f32>(1 / max(at<f64>(totals, lane) + table.pseudoTotal, 1e-36)));
  }
  const floor = f32x4.splat(TABLE_FLOOR);
  for (let item = 0; item < table.itemCount; item++) {
    const row = rowAt(rows, item, table.rowBytes);
    const pseudoCount = f32x4.splat(at<f32>(table.pseudoCounts, item));
    for (let v: usize = 0; v < bytes; v += VECTOR) {
      v128.store(row + v, f32x4.pmax(times(spare + v, f32x4.add(v128.load(row + v), pseudoCount)), floor));
    }
  }
}
