import { contours } from 'd3-contour';
import { boxAround, type Circle } from './islands.ts';

const CELL = 5;
/** How far the coast lies from a disc, and over what distance it is rounded into the bays between two. */
const SHORE = 3;
const ROUNDING = 13;

/** A smooth outline around circles, as an SVG path. */
export function coastOf(circles: Circle[]): string {
  const box = boxAround(circles, SHORE + 3 * ROUNDING);
  const [columns, rows] = [box.width, box.height].map((length) => Math.ceil(length / CELL));
  const centre = (start: number, cell: number) => start + (cell + 0.5) * CELL;
  // The sum of e^(−distance) makes a soft union of the circles.
  const field = new Float64Array(columns * rows);
  for (const { x, y, r } of circles) {
    const reach = r + SHORE + 4 * ROUNDING;
    const cells = (middle: number, start: number, count: number) => [
      Math.max(Math.floor((middle - reach - start) / CELL), 0),
      Math.min((middle + reach - start) / CELL, count),
    ];
    const [[left, right], [top, bottom]] = [cells(x, box.x, columns), cells(y, box.y, rows)];
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const distance = Math.sqrt((centre(box.x, column) - x) ** 2 + (centre(box.y, row) - y) ** 2);
        field[row * columns + column] +=
          Math.exp((r + SHORE - distance) / ROUNDING) * Math.min(r / 18, 1) ** 1.5;
      }
    }
  }
  const { coordinates } = contours()
    .size([columns, rows])
    .contour(
      Array.from(field, (value) => Math.log(value + 1e-9)),
      0,
    );
  const point = ([column, row]: number[]) =>
    `${(box.x + column * CELL).toFixed(1)} ${(box.y + row * CELL).toFixed(1)}`;
  // Of each polygon, only the outer ring: an island has no lakes.
  return coordinates.map(([outer]) => `M${outer.map(point).join('L')}Z`).join('');
}
