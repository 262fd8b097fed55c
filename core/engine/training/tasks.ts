import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { attempt } from '../../base/attempt.ts';
import { writeWhole } from '../../base/write-whole.ts';
import { writeModelFile } from '../../formats/model-file.ts';
import { readRun } from '../../formats/read-run.ts';
import { furtherCourse, trainerInput } from '../../run/course.ts';
import { pacedSaving } from '../../run/paced-saving.ts';
import type { Run } from '../../run/run.ts';
import { type Progress, trainCourse, type TrainingOptions } from '../../run/train.ts';
import { estimateMemory, type MemoryEstimate } from '../../training/memory.ts';
import type { Iteration } from '../../training/trainer.ts';
import type { QueuedRequest } from '../api/training.ts';
import { describeFailure } from '../failure.ts';
import { randomId } from '../library/ids.ts';
import { packRun } from '../library/packed-run.ts';
import type { Stores } from '../library/stores.ts';
import { shelveTrained } from '../troubles/unsaved-runs.ts';
import { planOf } from './train-plan.ts';

export type TrainingReport =
  | { type: 'earlier-iterations'; log: Iteration[] }
  | { type: 'iteration'; progress: Progress }
  | { type: 'checkpoint' }
  | { type: 'warning'; warning: string };

interface TrainingOrder {
  id: string;
  request: QueuedRequest;
  /** Between two automatic checkpoints. */
  checkpointSeconds: number;
}

/** Trains, and puts the checkpoints and then the run into the library. A job that was cut short goes on. */
export async function train(
  stores: Stores,
  { id, request, checkpointSeconds }: TrainingOrder,
  report: (news: TrainingReport) => void,
) {
  const { library, queue } = stores;
  const { course, judge, ...inheritance } = await planOf(stores, request);
  const saveIfDue = pacedSaving(checkpointSeconds);
  const warn = (warning: string) => report({ type: 'warning', warning });

  function pack(as: string, run: Run, name: string, checkpointOf?: string) {
    const { notesFrom } = inheritance;
    const { notes, entries } = notesFrom ? library.includingBin().annotations(notesFrom) : {};
    return packRun(as, { ...run, notes, entries }, name, { checkpointOf, ...inheritance });
  }

  /** There may be room again by the end, so training goes on. */
  function saveCheckpoint(save: () => void): void {
    try {
      save();
    } catch (error) {
      warn(`A checkpoint could not be saved. ${describeFailure(error)}`);
    }
  }

  const options: TrainingOptions = {
    threads: request.threads ?? availableParallelism(),
    checkpointEvery: request.checkpointEvery ?? undefined,
    saved: savedRuns(stores, id),
    onStart: (from) => report({ type: 'earlier-iterations', log: from?.log ?? [] }),
    onWarning: warn,
    onProgress: (progress) => report({ type: 'iteration', progress }),
    onCheckpoint(run) {
      const name = `${request.name}, iteration ${run.log.length}`;
      saveCheckpoint(() => library.add(pack(randomId(), run, name, id)));
      report({ type: 'checkpoint' });
    },
  };
  const run = trainCourse(course, options, (currentRun) =>
    saveIfDue(() => saveCheckpoint(() => writeWhole(queue.checkpointPath(id), writeModelFile(currentRun())))),
  );
  shelveTrained(library, pack(id, run, request.name));
  run.warnings.forEach(warn);
  return judge?.(run);
}

/** The user's latest checkpoint and the automatic one. Damaged ones are passed over. */
function savedRuns({ library, queue }: Stores, job: string): (Run | undefined)[] {
  const latest = library.checkpointsOf(job).find((id) => attempt(() => library.open(id)));
  const automatic = attempt(() => readRun(readFileSync(queue.checkpointPath(job)), 'The checkpoint'));
  return [latest ? library.open(latest) : undefined, automatic];
}

export function estimateFurther({ library }: Stores, { run }: { run: string }): MemoryEstimate {
  return estimateMemory(trainerInput(furtherCourse(library.open(run), null, 1), availableParallelism()));
}
