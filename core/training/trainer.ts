import { UserError } from '../base/user-error.ts';
import { upwardFlow } from '../model/even-prior.ts';
import type { TrainingJob } from './job.ts';
import { type Layout, layOut } from './layout/layout.ts';
import { readSnapshot } from './layout/read-snapshot.ts';
import { readTotals } from './layout/table-layout.ts';
import { indexTuples } from './layout/training-index.ts';
import { writeSnapshot } from './layout/write-snapshot.ts';
import { memoryOf } from './memory.ts';
import { phasesOf } from './phases.ts';
import { priorEstimator } from './prior-estimate.ts';
import type { Snapshot } from './snapshot.ts';
import { startModel } from './start/start-model.ts';
import { type Pool, startPool } from './threads/pool.ts';
import { type Tuning, tuningOf } from './tuning.ts';

export type { Snapshot } from './snapshot.ts';

export interface Iteration {
  /** The mean of −log2 p over the training tokens, under the parameters that the iteration began with. */
  bits: number;
  keptEdges: number;
}

/** The EM loop of all methods, a step at a time. It blocks its thread, so the app runs it on a worker. */
export class Trainer {
  readonly layout: Layout;
  readonly #pool: Pool<keyof ReturnType<typeof phasesOf>>;
  readonly #estimatePrior: ReturnType<typeof priorEstimator> | null;
  /** Σ count · log2 scale over all heads, which the kernels' log-likelihood holds too much. */
  readonly #scaleBits: number;
  /** The model as it stands, where that is known without reading the kernels' memory. */
  #current: Snapshot | null;

  constructor(job: TrainingJob, tuning: Tuning = tuningOf(job.settings)) {
    const { tuples, settings, threads, from } = job;
    checkTuples(tuples.pin, settings.clusters);
    const index = indexTuples(job);
    const { hierarchy } = index;
    this.layout = layOut(index, settings.clusters, tuning, threads);
    const { refusal } = memoryOf(this.layout);
    if (refusal) throw new UserError(refusal);

    const estimatePrior = (this.#estimatePrior = hierarchy && priorEstimator(hierarchy, tuning));
    const startPrior = () =>
      hierarchy &&
      estimatePrior && { hierarchy, edgeProb: estimatePrior(upwardFlow(hierarchy, index.nounCounts)) };
    const memory = this.layout.arena.open();
    this.#pool = startPool(memory, phasesOf(this.layout, tuning), this.layout.scratches);
    try {
      this.#current = from ?? { model: startModel(index, startPrior(), settings), resumeState: null };
      this.#scaleBits = scaleBitsOf(this.layout);
      writeSnapshot(this.layout, this.#current);
      this.#pool.run('loadPrior');
      this.#pool.run('descend');
    } catch (error) {
      this.close();
      throw error;
    }
  }

  step(): Iteration {
    const bits = this.expect();
    return { bits, keptEdges: this.maximise() };
  }

  /** The E-step. Frames and simple slots are estimated on the way. Returns the bits for each token. */
  expect(): number {
    this.#current = null;
    this.#pool.run('weigh');
    this.#pool.run('count');
    this.#pool.run('gather');
    const { shards, index } = this.layout;
    const scaled = shards.reduce((sum, { logLikelihood }) => sum + logLikelihood.values()[0], 0);
    return (this.#scaleBits - scaled) / index.tokenCount;
  }

  /** p(c), the new a-priori model, p(v|c), pruning, and the slot models. Returns the number of kept edges. */
  maximise(): number {
    const { clusterProb, frameTable, clusterCount, prior, preferences } = this.layout;
    const sizes = readTotals(frameTable, clusterCount);
    const total = sizes.reduce((sum, size) => sum + size, 0);
    clusterProb.values().set(sizes.map((size) => size / total));

    const pooled = prior.values().fill(0);
    for (const { graph, pooledFlows } of preferences)
      addAt(pooled, graph.hierarchyEdges, pooledFlows.values());
    this.#estimatePrior?.(pooled);
    this.#pool.run('loadPrior');
    this.#pool.run('estimate');
    const blocks = preferences.flatMap((slot) => slot.blocks);
    return blocks.reduce((sum, { keptCount }) => sum + keptCount.values()[0], 0);
  }

  snapshot(): Snapshot {
    return (this.#current ??= readSnapshot(this.layout));
  }

  /** Ends the other threads. */
  close(): void {
    this.#pool.close();
  }
}

function checkTuples(pins: Int32Array, clusterCount: number): void {
  if (pins.length === 0) throw new UserError('There are no tuples to train on.');
  const highestPin = pins.reduce((highest, pin) => Math.max(highest, pin));
  if (highestPin >= clusterCount) {
    throw new UserError(
      `A tuple is pinned to cluster ${highestPin}, but the clusters are numbered from 0 to ${clusterCount - 1}. ` +
        `Train with at least ${highestPin + 1} clusters, or change the pin.`,
    );
  }
}

function scaleBitsOf({ frames }: Layout): number {
  let bits = 0;
  for (const { indexed, table } of frames.flatMap((frame) => frame.slots)) {
    indexed.itemCounts.forEach((count, item) => (bits += count * Math.log2(table.scales[item])));
  }
  return bits;
}

function addAt(target: Float64Array, positions: Int32Array, values: Float64Array): void {
  for (let i = 0; i < positions.length; i++) target[positions[i]] += values[i];
}
