import { UserError } from '../base/user-error.ts';
import { EmLoop } from './em-loop.ts';
import type { TrainerInput } from './job.ts';
import { layOut } from './layout/layout.ts';
import { indexTuples } from './layout/training-index.ts';
import { memoryOf } from './memory.ts';
import { startModel } from './start/start-model.ts';
import { type Tuning, tuningOf } from './tuning.ts';

export type { Iteration } from './em-loop.ts';
export type { Snapshot } from './snapshot.ts';

/** The loop for a job, from the job's start. A job that cannot fit is refused before it takes any memory. */
export class Trainer extends EmLoop {
  constructor(job: TrainerInput, tuning: Tuning = tuningOf(job.settings)) {
    const { tuples, settings, from } = job;
    checkTuples(tuples.pin, settings.clusters);
    const index = indexTuples(job);
    const layout = layOut(index, settings.clusters, tuning, job.threads);
    const { refusal, threads } = memoryOf(layout, tuning);
    if (refusal) throw new UserError(refusal);
    const start = from ?? { model: startModel(index, settings, tuning, threads), resumeState: null };
    super({ ...layout, scratches: layout.scratches.slice(0, threads) }, tuning, start);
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
