import { readFileSync } from 'node:fs';
import { attempt } from '../../base/attempt.ts';
import { UserError } from '../../base/user-error.ts';
import { writeWhole } from '../../base/write-whole.ts';
import { writeModelFile } from '../../formats/model-file.ts';
import { readRun } from '../../formats/read-run.ts';
import { shorteningOf } from '../../model/modelled.ts';
import { pacedSaving } from '../../run/paced-saving.ts';
import type { Run } from '../../run/run.ts';
import { type Progress, resumeRun, type TrainingOptions } from '../../run/train.ts';
import { estimateMemory, type MemoryEstimate } from '../../training/memory.ts';
import type { Iteration } from '../../training/trainer.ts';
import type { QueuedRequest } from '../api/training.ts';
import { describeFailure } from '../failure.ts';
import { randomId } from '../library/ids.ts';
import { packRun } from '../library/library.ts';
import type { Stores } from '../library/stores.ts';
import { shelveTrained } from '../troubles/unsaved-runs.ts';
import { planOf } from './train-plan.ts';

export type TrainingReport =
  | { type: 'earlier-iterations'; log: Iteration[] }
  | { type: 'iteration'; progress: Progress }
  | { type: 'checkpoint' }
  | { type: 'warning'; warning: string };

interface TrainingInput {
  id: string;
  request: QueuedRequest;
  threads: number;
  /** Between two automatic checkpoints. */
  checkpointSeconds: number;
}

/**
 * Trains, puts the checkpoints and then the run into the library, and returns the run's warnings. A job that was
 * cut short goes on from its last checkpoint, and comes to the very same model.
 */
export function train(
  stores: Stores,
  { id, request, threads, checkpointSeconds }: TrainingInput,
  report: (news: TrainingReport) => void,
): string[] {
  const { library, queue } = stores;
  const { inheritance, complete, ...plan } = planOf({ ...stores, library: library.includingBin() }, request);
  const from = lastCheckpoint(stores, id);
  const saveIfDue = pacedSaving(checkpointSeconds);

  /** There may be room again by the end, so training goes on. */
  function saveCheckpoint(save: () => void): void {
    try {
      save();
    } catch (error) {
      report({ type: 'warning', warning: `A checkpoint could not be saved. ${describeFailure(error)}` });
    }
  }

  const options: TrainingOptions = {
    threads,
    checkpointEvery: request.kind === 'seed' ? undefined : (request.checkpointEvery ?? undefined),
    onProgress: (progress) => report({ type: 'iteration', progress }),
    onCheckpoint(run) {
      const name = `${request.name}, iteration ${run.log.length}`;
      saveCheckpoint(() =>
        library.add(packRun(randomId(), complete(run), name, { checkpointOf: id, ...inheritance })),
      );
      report({ type: 'checkpoint' });
    },
    betweenIterations(currentRun) {
      saveIfDue(() =>
        saveCheckpoint(() => writeWhole(queue.checkpointPath(id), writeModelFile(currentRun()))),
      );
    },
  };

  report({ type: 'earlier-iterations', log: from?.log ?? plan.earlierLog });
  const run = complete(
    from ? resumeRun(from, null, plan.lastIteration - from.log.length, options) : plan.train(options),
  );
  shelveTrained(library, packRun(id, run, request.name, inheritance));
  return run.warnings;
}

/** The automatic one or the user's, whichever is further on. Damaged ones are passed over. */
function lastCheckpoint({ library, queue }: Stores, job: string): Run | undefined {
  const automatic = attempt(() => readRun(readFileSync(queue.checkpointPath(job)), 'The checkpoint'));
  for (const id of library.checkpointsOf(job)) {
    const run = attempt(() => library.open(id));
    if (run) return automatic && automatic.log.length > run.log.length ? automatic : run;
  }
  return automatic;
}

export function estimateFurther(
  { library }: Stores,
  input: { run: string; threads: number },
): MemoryEstimate {
  const { model, tuples, settings, resumeState } = library.open(input.run);
  if (!tuples || !settings) throw new UserError('This model’s file holds no tuples or no settings.');
  const hierarchy = model.prior?.hierarchy ?? null;
  return estimateMemory({
    tuples: shorteningOf({ model, tuples }).table(),
    hierarchy,
    settings,
    threads: input.threads,
    from: { model, resumeState },
  });
}
