import { sum } from '../corpus/totals.ts';
import type { PanelLayout } from './layout/frame-layout.ts';
import type { Layout } from './layout/layout.ts';
import { readSnapshot } from './layout/read-snapshot.ts';
import { LEAST_CLUSTER_PROB } from './layout/records.ts';
import { panelsOf } from './layout/slot-state.ts';
import { writeSnapshot } from './layout/write-snapshot.ts';
import { phasesOf, STAGES } from './phases.ts';
import { priorEstimator } from './prior-estimate.ts';
import type { Snapshot } from './snapshot.ts';
import { type Pool, startPool } from './threads/pool.ts';
import type { Tuning } from './tuning.ts';

export interface Iteration {
  /** The mean of −log2 p over the training tokens, under the parameters that the iteration began with. */
  bits: number;
  keptEdges: number;
}

/** The EM loop of all methods, a step at a time. It blocks its thread, so the app runs it on a worker. */
export class EmLoop {
  readonly layout: Layout;
  readonly #panels: PanelLayout[];
  readonly #pool: Pool<keyof ReturnType<typeof phasesOf>>;
  readonly #estimatePrior: ReturnType<typeof priorEstimator> | null;
  /** The model as it stands, where that is known without reading the kernels' memory. */
  #current: Snapshot | null;

  constructor(layout: Layout, tuning: Tuning, start: Snapshot) {
    const { index, arena, scratches } = layout;
    this.layout = layout;
    this.#panels = panelsOf(layout);
    this.#current = start;
    this.#estimatePrior = index.hierarchy && priorEstimator(index.hierarchy, tuning);
    const memory = arena.open();
    writeSnapshot(layout, start);
    this.#pool = startPool(
      memory,
      phasesOf(layout),
      scratches.map(({ address }) => address),
    );
  }

  step(): Iteration {
    const bits = this.expect();
    return { bits, keptEdges: this.maximise() };
  }

  /** The E-step. Slot models are pruned and simple slots estimated on the way. Returns the bits for each token. */
  expect(): number {
    this.#current = null;
    for (const stage of STAGES) this.#pool.run(stage);
    const { frames, index } = this.layout;
    const bitsOf = frames.map(
      ({ scaleBits, shards }) => scaleBits - sum(shards.map((shard) => shard.get('logLikelihood'))),
    );
    return sum(bitsOf) / index.tokenCount;
  }

  /** The a-priori model, p(c), p(f|c), p(v|c) and the slot models. Returns the number of kept edges. */
  maximise(): number {
    const { clusterProb, frameTable, clusterCount, prior, mixture } = this.layout;
    this.#pool.run('gather', () => {
      const pooled = prior.values().fill(0);
      for (const { graph, flows } of this.#panels) addAt(pooled, graph.hierarchyEdges, flows.values());
      this.#estimatePrior?.(pooled);
    });
    const sizes = frameTable.totals.values().subarray(0, clusterCount);
    const total = sum(sizes);
    clusterProb.values().set(sizes.map((size) => Math.max(size / total, LEAST_CLUSTER_PROB)));
    this.#pool.run('estimate');
    mixture.set({ iterations: mixture.get('iterations') + 1 });
    return sum(this.#panels.map(({ record }) => record.get('keptCount')));
  }

  snapshot(): Snapshot {
    return (this.#current ??= readSnapshot(this.layout));
  }

  /** Ends the other threads. */
  close(): void {
    this.#pool.close();
  }
}

function addAt(target: Float64Array, positions: Int32Array, values: Float32Array): void {
  for (let i = 0; i < positions.length; i++) target[positions[i]] += values[i];
}
