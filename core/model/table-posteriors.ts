import { setImmediate } from 'node:timers/promises';
import { doubled } from '../base/doubled.ts';
import { forEachVerbFrame } from '../corpus/obliques.ts';
import { type Tuples, UNPINNED } from '../corpus/tuples.ts';
import { lookUp } from '../hierarchy/look-up.ts';
import { type HeadProbs, headRowsOf } from './head-probs.ts';
import { frameWeight, verbNumbers } from './joint.ts';
import type { Model } from './model.ts';
import { shorteningOf } from './modelled.ts';
import type { WeightedRows } from './noun-probs.ts';
import { RowPool } from './row-pool.ts';
import { TupleJoint } from './tuple-joint.ts';

/** A tuple that gives a cluster less of its count is not listed for it. */
export const LEAST_SHARE = 0.01;
/** A cluster that is less likely given the verb and frame is not weighed for their tuples. */
const LEAST_CANDIDATE = 1e-6;
const MILLISECONDS_BETWEEN_PAUSES = 8;
const ROWS_IN_A_STRETCH = 2048;

/** A row of the tuple table, and the part of its count that is meant. */
export interface Use {
  row: number;
  share: number;
}

/** Neighbouring rows with one verb and one frame, both numbered as in the model. */
interface Stretch {
  verb: number;
  frame: number;
  from: number;
  to: number;
  hasPins: boolean;
  /** p(v, f), once it is needed. */
  probability: number;
  isWeighed: boolean;
}

/** The shares worth telling, of all rows of a table. */
export interface Shares {
  /** [row] Where its shares begin, and how many it has. The largest comes first. */
  first: Int32Array;
  counts: Uint8Array;
  clusters: Uint16Array;
  shares: Float32Array;
}

type HeadFinder = (word: number) => HeadProbs<WeightedRows>;

/** p(cluster | tuple) over a run's tuples, each as the model sees it. Heads that the model does not know are left open. */
export interface Posteriors {
  /** The rows that give a cluster a share worth telling, in one of the model's frames or in all. */
  inCluster(cluster: number, frame: number | null): Use[];
  /** Does the slow part of `inCluster` in slices, so that other queries answer meanwhile. One frame goes before all. */
  prepare(cluster: number, frame: number | null): Promise<void>;
  /** [cluster] The rows of one of the model's verbs that give the cluster a share worth telling. */
  ofVerb(verb: number): Use[][];
  /** [row] 0 where no cluster can generate the tuple. */
  likeliestClusters(): Int32Array;
  /** The slow part of `all`, in steps. */
  weighing(): Generator<void, void>;
  all(): Shares;
}

const offers = new WeakMap<Model, () => Shares | undefined>();

/** Spares weighing the tuples of a model's run. `find` is asked before each piece of work, until it has them. */
export function offerShares(model: Model, find: () => Shares | undefined): void {
  offers.set(model, find);
}

/** It works out only the stretches that a question touches, and keeps only the shares worth telling. */
class TablePosteriors implements Posteriors {
  readonly #model: Model;
  readonly #rows: Tuples;
  readonly #byFrame: Stretch[][];
  readonly #byVerb: Stretch[][];
  /** [word] Its leaf in the hierarchy, or 0 until it is looked up. */
  readonly #leaves: Int32Array;
  #kept: Shares;
  #size = 0;
  #isOffered = false;
  readonly #queues = { quick: Promise.resolve(), slow: Promise.resolve() };
  readonly #joint: TupleJoint;

  constructor(model: Model, tuples: Tuples) {
    this.#model = model;
    const rows = (this.#rows = shorteningOf({ model, tuples }).rows);
    this.#leaves = new Int32Array(rows.words.length);
    this.#kept = {
      first: new Int32Array(rows.count.length),
      counts: new Uint8Array(rows.count.length),
      clusters: new Uint16Array(1024),
      shares: new Float32Array(1024),
    };
    this.#joint = new TupleJoint(model);
    this.#byFrame = model.frames.map(() => []);
    this.#byVerb = model.verbs.map(() => []);
    const numbers = verbNumbers(model);
    const verbs = rows.verbs.map((verb) => numbers.get(verb) ?? -1);
    forEachVerbFrame(rows, (tableVerb, frame, _tokens, start, end) => {
      const verb = verbs[tableVerb];
      for (let from = start; from < end && verb >= 0 && frame >= 0; from += ROWS_IN_A_STRETCH) {
        const to = Math.min(from + ROWS_IN_A_STRETCH, end);
        let hasPins = false;
        for (let row = from; row < to; row++) hasPins ||= rows.pin[row] !== UNPINNED;
        const stretch = { verb, frame, from, to, hasPins, probability: NaN, isWeighed: false };
        this.#byFrame[frame].push(stretch);
        this.#byVerb[verb].push(stretch);
      }
    });
  }

  inCluster(cluster: number, frame: number | null): Use[] {
    const stretches = this.#reaching(cluster, frame);
    this.#finish(stretches);
    return this.#usesIn(stretches, cluster)[cluster].sort((a, b) => a.row - b.row);
  }

  prepare(cluster: number, frame: number | null): Promise<void> {
    const queue = frame === null ? 'slow' : 'quick';
    return (this.#queues[queue] = this.#queues[queue].then(async () => {
      const steps = this.#weighAll(this.#reaching(cluster, frame));
      for (let paused = performance.now(); !steps.next().done;) {
        if (performance.now() - paused < MILLISECONDS_BETWEEN_PAUSES) continue;
        await setImmediate();
        if (frame === null) await this.#queues.quick;
        paused = performance.now();
      }
    }));
  }

  ofVerb(verb: number): Use[][] {
    const stretches = this.#byVerb[verb];
    this.#finish([...stretches].sort((a, b) => a.frame - b.frame));
    return this.#usesIn(stretches, null);
  }

  likeliestClusters(): Int32Array {
    const { first, counts, clusters } = this.all();
    return first.map((at, row) => (counts[row] > 0 ? clusters[at] : 0));
  }

  weighing(): Generator<void, void> {
    return this.#weighAll(this.#byFrame.flat());
  }

  all(): Shares {
    this.#finish(this.#byFrame.flat());
    const { clusters, shares } = this.#kept;
    const end = this.#isOffered ? undefined : this.#size;
    return { ...this.#kept, clusters: clusters.subarray(0, end), shares: shares.subarray(0, end) };
  }

  /** [cluster] For the `only` one, or for all. */
  #usesIn(stretches: Stretch[], only: number | null): Use[][] {
    const { first, counts, clusters, shares } = this.#kept;
    const uses = Array.from(this.#model.clusterProb, (): Use[] => []);
    for (const { from, to } of stretches) {
      for (let row = from; row < to; row++) {
        for (let at = first[row], end = at + counts[row]; at < end; at++) {
          if ((only === null || clusters[at] === only) && shares[at] >= LEAST_SHARE)
            uses[clusters[at]].push({ row, share: shares[at] });
        }
      }
    }
    return uses;
  }

  #takesOffer(): boolean {
    const offered = !this.#isOffered && offers.get(this.#model)?.();
    if (offered) [this.#kept, this.#isOffered] = [offered, true];
    return this.#isOffered;
  }

  #reaching(cluster: number, frame: number | null): Stretch[] {
    const stretches = frame === null ? this.#byFrame.flat() : this.#byFrame[frame];
    if (this.#takesOffer()) return stretches;
    const reaches = (stretch: Stretch) =>
      stretch.hasPins ||
      frameWeight(this.#model, cluster, stretch.frame, stretch.verb) >=
        LEAST_CANDIDATE * this.#probabilityOf(stretch);
    return stretches.filter(reaches);
  }

  #probabilityOf(stretch: Stretch): number {
    if (Number.isNaN(stretch.probability)) {
      let total = 0;
      for (let cluster = 0; cluster < this.#model.clusterCount; cluster++)
        total += frameWeight(this.#model, cluster, stretch.frame, stretch.verb);
      stretch.probability = total;
    }
    return stretch.probability;
  }

  #finish(stretches: Stretch[]): void {
    for (const steps = this.#weighAll(stretches); !steps.next().done;);
  }

  /** Takes them frame by frame, so that only one frame's heads are in memory. */
  *#weighAll(stretches: Stretch[]): Generator<void, void> {
    this.#takesOffer();
    let [frame, finders] = [-1, [] as HeadFinder[]];
    const pool = new RowPool(this.#model.clusterCount);
    for (const stretch of stretches) {
      if (this.#isOffered) return;
      if (stretch.isWeighed) continue;
      if (stretch.frame !== frame) finders = this.#headFinders((frame = stretch.frame), pool);
      this.#weigh(stretch, finders);
      yield;
    }
  }

  #headFinders(frame: number, pool: RowPool): HeadFinder[] {
    pool.reset();
    const { prior, frames } = this.#model;
    const { words } = this.#rows;
    return frames[frame].slots.map((slot) => {
      const rowsOf = headRowsOf(this.#model, slot, pool);
      const found = new Map<number, HeadProbs<WeightedRows>>();
      const leafOf = (word: number) =>
        prior ? (this.#leaves[word] ||= lookUp(prior.hierarchy, words[word])) : undefined;
      return (word) => {
        let probs = found.get(word);
        if (!probs) found.set(word, (probs = rowsOf(words[word], leafOf(word))));
        return probs;
      };
    });
  }

  #weigh(stretch: Stretch, finders: HeadFinder[]): void {
    const { pin, heads, firstHead } = this.#rows;
    const joint = this.#joint;
    joint.start(stretch.verb, stretch.frame, LEAST_CANDIDATE * this.#probabilityOf(stretch));
    for (let row = stretch.from; row < stretch.to; row++) {
      this.#kept.first[row] = this.#size;
      if (pin[row] !== UNPINNED) {
        this.#keep(row, pin[row], 1);
        continue;
      }
      joint.openSlots();
      for (let slot = 0; slot < finders.length; slot++) {
        const probs = finders[slot](heads[firstHead[row] + slot]);
        if (typeof probs !== 'string') joint.addHead(probs);
      }
      this.#keepTelling(row, joint);
    }
    stretch.isWeighed = true;
  }

  #keepTelling(row: number, { candidates, probs: joint, size: count }: TupleJoint): void {
    let total = 0;
    let best = 0;
    for (let i = 0; i < count; i++) {
      total += joint[i];
      if (joint[i] > joint[best]) best = i;
    }
    if (!(total > 0)) return;
    this.#keep(row, candidates[best], joint[best] / total);
    const least = total * LEAST_SHARE;
    for (let i = 0; i < count; i++) {
      if (joint[i] >= least && i !== best) this.#keep(row, candidates[i], joint[i] / total);
    }
  }

  #keep(row: number, cluster: number, share: number): void {
    const kept = this.#kept;
    if (this.#size === kept.shares.length) {
      kept.clusters = doubled(kept.clusters, Uint16Array);
      kept.shares = doubled(kept.shares, Float32Array);
    }
    kept.clusters[this.#size] = cluster;
    kept.shares[this.#size++] = share;
    kept.counts[row]++;
  }
}

const cache = new WeakMap<Model, { tuples: Tuples; posteriors: Posteriors }>();

export function posteriorsOf({ model, tuples }: { model: Model; tuples: Tuples }): Posteriors {
  if (cache.get(model)?.tuples !== tuples)
    cache.set(model, { tuples, posteriors: new TablePosteriors(model, tuples) });
  return cache.get(model)!.posteriors;
}
