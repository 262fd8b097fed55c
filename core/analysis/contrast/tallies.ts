import type { ByUnit } from './shares.ts';

/** Adds up counts by section or unit. It is as large as they are many, so use it again. */
export class Tally {
  readonly #sums: Float64Array;
  readonly #met: Int32Array;
  #size = 0;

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

  /** The sums so far. It is empty afterwards. Most are short, for which plain arrays are much quicker to make. */
  take(): ByUnit {
    const [units, counts]: number[][] = [[], []];
    for (let at = 0; at < this.#size; at++) {
      const unit = this.#met[at];
      units.push(unit);
      counts.push(this.#sums[unit] | 0);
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
