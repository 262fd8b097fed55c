/** Numbers for a few of a hierarchy's nodes or edges, which are in ascending order. All others have 0. */
export class SparseValues {
  readonly keys: Int32Array;
  readonly #values: Float64Array;

  constructor(keys: Int32Array, values: Float64Array) {
    this.keys = keys;
    this.#values = values;
  }

  get(key: number): number {
    const { keys } = this;
    let low = 0;
    for (let high = keys.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (keys[middle] < key) low = middle + 1;
      else high = middle;
    }
    return low < keys.length && keys[low] === key ? this.#values[low] : 0;
  }
}

/** Adds up by node or edge, many times faster than a `Map`. It is as large as the hierarchy, so use it again. */
export class SparseSums {
  /** In the order in which they came. */
  keys: number[] = [];
  readonly #sums: Float64Array;
  readonly #isUsed: Uint8Array;

  constructor(size: number) {
    this.#sums = new Float64Array(size);
    this.#isUsed = new Uint8Array(size);
  }

  add(key: number, amount: number): void {
    if (!this.#isUsed[key]) this.keys.push(key);
    this.#isUsed[key] = 1;
    this.#sums[key] += amount;
  }

  get(key: number): number {
    return this.#sums[key];
  }

  /** The sums so far. It is empty afterwards. */
  take(): SparseValues {
    const keys = new Int32Array(this.keys).sort();
    const values = new Float64Array(keys.length);
    for (let at = 0; at < keys.length; at++) {
      values[at] = this.#sums[keys[at]];
      this.#sums[keys[at]] = this.#isUsed[keys[at]] = 0;
    }
    this.keys = [];
    return new SparseValues(keys, values);
  }
}
