import { constants, getPriority, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { type Remedy, remedyOf } from '../../base/user-error.ts';
import { compareTasks } from '../compare/tasks.ts';
import { corpusTasks } from '../corpus/corpus-tasks.ts';
import { importWordnet, previewPlan, readData } from '../corpus/data-tasks.ts';
import { evaluateTasks } from '../evaluate/tasks.ts';
import { exportTasks } from '../exports/tasks.ts';
import { describeFailure } from '../failure.ts';
import type { PackedRun } from '../library/library.ts';
import { openStores, type Stores } from '../library/stores.ts';
import { estimateFurther, train } from '../training/tasks.ts';
import { UnsavedError } from '../troubles/unsaved-runs.ts';

const tasks = {
  readData,
  previewPlan,
  importWordnet,
  train,
  estimateFurther,
  ...corpusTasks,
  ...compareTasks,
  ...evaluateTasks,
  ...exportTasks,
};

export type Tasks = typeof tasks;
export type WorkerMessage<Report, Result> =
  | { report: Report }
  | { result: Result }
  | { failure: string; code?: Remedy; unsaved?: PackedRun };

const { home, task, input } = workerData as { home: string; task: keyof Tasks; input: never };
const post = (message: WorkerMessage<unknown, unknown>) => parentPort?.postMessage(message);

async function run(): Promise<void> {
  const work: (stores: Stores, input: never, report: (news: unknown) => void) => unknown = tasks[task];
  post({ result: await work(openStores(home), input, (report) => post({ report })) });
}

// On Linux a priority belongs to a thread and those that it starts, so browsing goes first. Elsewhere it is the process's.
if (process.platform === 'linux')
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
run().catch((error: unknown) =>
  post({
    failure: describeFailure(error),
    code: remedyOf(error),
    unsaved: error instanceof UnsavedError ? error.run : undefined,
  }),
);
