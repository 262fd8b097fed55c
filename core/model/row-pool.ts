const MOST_ROWS_IN_A_BLOCK = 64;

/** Rows of zeros, one number for each cluster. Getting each from the system would cost more than filling it. */
export class RowPool {
  readonly #width: number;
  readonly #rows: Float64Array[] = [];
  #taken = 0;

  constructor(width: number) {
    this.#width = width;
  }

  take(): Float64Array {
    if (this.#taken === this.#rows.length) {
      const block = new Float64Array(Math.min(this.#taken + 4, MOST_ROWS_IN_A_BLOCK) * this.#width);
      for (let at = 0; at < block.length; at += this.#width)
        this.#rows.push(block.subarray(at, at + this.#width));
    }
    return this.#rows[this.#taken++].fill(0);
  }

  /** Takes all rows back. */
  reset(): void {
    this.#taken = 0;
  }
}
