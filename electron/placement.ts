import type { Rectangle } from 'electron';

export const SMALLEST = { width: 960, height: 600 };
const USUAL = { width: 1360, height: 860 };
const THICKEST_FRAME = 48;

/** Where a window goes that was last at `saved`: as near to that as it can be while all of it is in `area`. */
export function placeWithin(area: Rectangle, saved?: Rectangle): Rectangle {
  function along(start: 'x' | 'y', length: 'width' | 'height'): [number, number] {
    const size = Math.max(SMALLEST[length], Math.min((saved ?? USUAL)[length], area[length]));
    const room = area[length] - size;
    const offset = saved ? saved[start] - area[start] : Math.round(room / 2);
    return [area[start] + Math.max(0, Math.min(offset, room)), size];
  }
  const [[x, width], [y, height]] = [along('x', 'width'), along('y', 'height')];
  return { x, y, width, height };
}

/**
 * On X11 a window is placed by its frame's corner but reports its content's, so it would creep down by a title bar
 * at each launch. One that is no further than that from where it was placed has not been moved.
 */
export function withoutCreep(bounds: Rectangle, placed: Rectangle): Rectangle {
  const hasCrept = [bounds.x - placed.x, bounds.y - placed.y].every(
    (shift) => shift >= 0 && shift <= THICKEST_FRAME,
  );
  return hasCrept ? { ...bounds, x: placed.x, y: placed.y } : bounds;
}
