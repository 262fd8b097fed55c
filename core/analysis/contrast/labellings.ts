import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

export interface Design {
  /** [unit] 0 for side A, 1 for side B. Any other value leaves the unit out. */
  sides: ArrayLike<number>;
  /**
   * [unit] Where one document or speaker has tokens on both sides, its two parts are given as two units,
   * and each has the other here. Otherwise -1. Partners only ever change sides with each other.
   */
  partners?: ArrayLike<number>;
}

/** Ways to give the units their sides. Number 0 is the true one. */
export interface Labellings {
  count: number;
  /** The side with fewer units. Listing only that one saves most of the work. */
  listedSide: number;
  /** [unit] The labellings that put it on the listed side. */
  listed: Uint16Array[];
}

export function drawLabellings({ sides, partners }: Design, count: number, seed: number): Labellings {
  const random = mersenne(seed);
  const units = Array.from({ length: sides.length }, (_, unit) => unit);
  const [inA, inB] = [0, 1].map((side) => units.filter((unit) => sides[unit] === side));
  const [listedSide, fewer, more] = inA.length <= inB.length ? [0, inA, inB] : [1, inB, inA];
  const isSingle = (unit: number) => !partners || partners[unit] < 0;
  const singles = [...fewer, ...more].filter(isSingle);
  const paired = fewer.filter((unit) => !isSingle(unit));
  const listed = units.map((unit): number[] => (sides[unit] === listedSide ? [0] : []));
  for (let labelling = 1; labelling < count; labelling++) {
    for (let at = 0; at < fewer.length - paired.length; at++) {
      const other = uniformInt(random, at, singles.length - 1);
      const drawn = singles[other];
      singles[other] = singles[at];
      singles[at] = drawn;
      listed[drawn].push(labelling);
    }
    for (const unit of paired) listed[uniformInt(random, 0, 1) ? unit : partners![unit]].push(labelling);
  }
  return { count, listedSide, listed: listed.map((each) => Uint16Array.from(each)) };
}
