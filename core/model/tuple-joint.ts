import { frameWeight } from './joint.ts';
import type { Model } from './model.ts';
import type { WeightedRows } from './noun-probs.ts';

/** p(c, tuple) for one tuple after another, in memory that is used again. Every score and posterior comes from it. */
export class TupleJoint {
  /** The first `size` are the clusters that are weighed. */
  readonly candidates: Int32Array;
  size = 0;
  /** [candidate] */
  probs: Float64Array;
  readonly #model: Model;
  readonly #priors: Float64Array;
  readonly #product: Float64Array;
  readonly #head: Float64Array;

  constructor(model: Model) {
    this.#model = model;
    this.candidates = new Int32Array(model.clusterCount);
    [this.#priors, this.#product, this.#head] = [0, 0, 0].map(() => new Float64Array(model.clusterCount));
    this.probs = this.#priors;
  }

  /** Goes on to the tuples of a verb and frame, and weighs the clusters whose p(c, v, f) is at least `least`. */
  start(verb: number, frame: number, least = 0): void {
    this.size = 0;
    for (let cluster = 0; cluster < this.candidates.length; cluster++) {
      this.#priors[this.size] = frameWeight(this.#model, cluster, frame, verb);
      if (this.#priors[this.size] >= least) this.candidates[this.size++] = cluster;
    }
    this.openSlots();
  }

  /** Forgets the last tuple's heads. */
  openSlots(): void {
    this.probs = this.#priors;
  }

  addHead({ rows, weights }: WeightedRows): void {
    const { candidates, size, probs } = this;
    const [joint, head] = [this.#product, this.#head];
    const last = rows.length - 1;
    for (let at = 0; at <= last; at++) {
      const row = rows[at];
      const weight = weights[at];
      if (last === 0) for (let i = 0; i < size; i++) joint[i] = probs[i] * (weight * row[candidates[i]]);
      else if (at === 0) for (let i = 0; i < size; i++) head[i] = weight * row[candidates[i]];
      else if (at < last) for (let i = 0; i < size; i++) head[i] += weight * row[candidates[i]];
      else for (let i = 0; i < size; i++) joint[i] = probs[i] * (head[i] + weight * row[candidates[i]]);
    }
    this.probs = joint;
  }
}
