/** Numbers for a few of a hierarchy's nodes or edges: a hash table that is several times faster than a `Map`. */
export class SparseValues {
  /** Each key plus 1, so that 0 marks a free place. */
  #keys: Int32Array;
  #values: Float64Array;
  #size = 0;

  constructor(expected = 64) {
    const places = 2 ** (32 - Math.clz32(2 * expected + 2));
    this.#keys = new Int32Array(places);
    this.#values = new Float64Array(places);
  }

  has(key: number): boolean {
    return this.#keys[this.#placeOf(key)] !== 0;
  }

  /** 0 for a key that has no number. */
  get(key: number): number {
    return this.#values[this.#placeOf(key)];
  }

  set(key: number, value: number): void {
    if (2 * this.#size >= this.#keys.length) this.#grow();
    const place = this.#placeOf(key);
    if (this.#keys[place] === 0) this.#size++;
    this.#keys[place] = key + 1;
    this.#values[place] = value;
  }

  #placeOf(key: number): number {
    const keys = this.#keys;
    let place = Math.imul(key, 0x9e3779b1) >>> Math.clz32(keys.length - 1);
    while (keys[place] !== key + 1 && keys[place] !== 0) place = (place + 1) & (keys.length - 1);
    return place;
  }

  #grow(): void {
    const [keys, values] = [this.#keys, this.#values];
    this.#keys = new Int32Array(4 * keys.length);
    this.#values = new Float64Array(4 * keys.length);
    this.#size = 0;
    for (let at = 0; at < keys.length; at++) if (keys[at] !== 0) this.set(keys[at] - 1, values[at]);
  }
}

/** Adds up by node or edge, many times faster than a `Map`. It is as large as the hierarchy, so use it again. */
export class SparseSums {
  /** In the order in which they came. */
  keys: number[] = [];
  readonly #sums: Float64Array;
  /** A bit for each key. */
  readonly #used: Int32Array;

  constructor(size: number) {
    this.#sums = new Float64Array(size);
    this.#used = new Int32Array((size >> 5) + 1);
  }

  add(key: number, amount: number): void {
    if ((this.#used[key >> 5] & (1 << key)) === 0) this.keys.push(key);
    this.#used[key >> 5] |= 1 << key;
    this.#sums[key] += amount;
  }

  get(key: number): number {
    return this.#sums[key];
  }

  /** The highest key so far that is below this one, or -1. */
  below(key = this.#sums.length): number {
    let word = key >> 5;
    let bits = this.#used[word] & ~(-1 << key);
    while (bits === 0 && word > 0) bits = this.#used[--word];
    return 32 * word + 31 - Math.clz32(bits);
  }

  /** The sums so far. It is empty afterwards. */
  take(): SparseValues {
    const values = new SparseValues(this.keys.length);
    for (const key of this.keys) {
      values.set(key, this.#sums[key]);
      this.#sums[key] = this.#used[key >> 5] = 0;
    }
    this.keys = [];
    return values;
  }
}
