import { sum } from '../../corpus/totals.ts';
import type { Cell } from './cells.ts';
import { mergeAlike } from './linkage.ts';
import { addScaled, dot } from './vectors.ts';

/** Only so many of the commonest cells form groups. The others join them. */
export const MOST_LEADERS = 150;
/** Below 1, so that one frequent noun is not a whole group. */
const COUNT_POWER = 0.67;

/** Where each cell lies: by its noun alone, or by all its traits. */
export type PlaceOf = (cell: Cell) => Float32Array;

export const ownWeight = ({ tokens }: Cell) => tokens ** COUNT_POWER;
export const weightOf = (cells: Cell[]) => sum(cells.map(ownWeight));

/** Its dot product with a cell's place is their mean likeness. */
export function centreOf(cells: Cell[], placeOf: PlaceOf): Float32Array {
  const centre = new Float32Array(placeOf(cells[0]).length);
  const weight = weightOf(cells);
  for (const cell of cells) addScaled(centre, placeOf(cell), ownWeight(cell) / weight);
  return centre;
}

/** 1 where the nouns are all alike, and near 0 where they have nothing in common. */
export function cohesionOf(cells: Cell[], nounOf: PlaceOf): number {
  const centre = centreOf(cells, nounOf);
  return Math.sqrt(dot(centre, centre));
}

export function alikeGroups(cells: Cell[], placeOf: PlaceOf, least: (weight: number) => number): Cell[][] {
  const points = cells.map((cell) => ({ vector: placeOf(cell), weight: ownWeight(cell) }));
  return mergeAlike(points, least).map((members) => members.map((at) => cells[at]));
}
