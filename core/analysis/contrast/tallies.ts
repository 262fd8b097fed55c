import type { ByUnit } from './shares.ts';

const MOST_ROOM = 1 << 16;

/** Adds up whole counts by section or unit. It is as large as they are many, so use it again. */
export class Tally {
  readonly #sums: Float64Array;
  readonly #met: Int32Array;
  #size = 0;
  #room = new Int32Array(0);

  constructor(units: number) {
    this.#sums = new Float64Array(units);
    this.#met = new Int32Array(units);
  }

  /** `count` is above 0. */
  add(unit: number, count: number): void {
    if (this.#sums[unit] === 0) this.#met[this.#size++] = unit;
    this.#sums[unit] += count;
  }

  /** Counts by section, added up by `unitOf` each section. -1 leaves one out. */
  regroup({ units, counts }: ByUnit, unitOf: Int32Array): ByUnit {
    for (let at = 0; at < units.length; at++)
      if (unitOf[units[at]] >= 0) this.add(unitOf[units[at]], counts[at]);
    return this.take();
  }

  /** The sums so far. It is empty afterwards. */
  take(): ByUnit {
    const size = this.#size;
    // A buffer for each of so many short lists would cost more than filling them.
    if (this.#room.length < 2 * size)
      this.#room = new Int32Array(Math.max(2 * size, Math.min(64 * this.#met.length, MOST_ROOM)));
    const [units, counts] = [this.#room.subarray(0, size), this.#room.subarray(size, 2 * size)];
    this.#room = this.#room.subarray(2 * size);
    for (let at = 0; at < size; at++) {
      const unit = (units[at] = this.#met[at]);
      counts[at] = this.#sums[unit];
      this.#sums[unit] = 0;
    }
    this.#size = 0;
    return { units, counts };
  }
}

export function totalOf({ counts }: ByUnit): number {
  let total = 0;
  for (let at = 0; at < counts.length; at++) total += counts[at];
  return total;
}
