import { constants, getPriority, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { type Remedy, remedyOf, UserError } from '../../base/user-error.ts';
import { describeFailure } from '../failure.ts';
import type { PackedRun } from '../library/packed-run.ts';
import { openStores, type Stores } from '../library/stores.ts';
import { UnsavedError } from '../troubles/unsaved-runs.ts';

export type WorkerMessage<Report, Result> =
  | { report: Report }
  | { result: Result }
  | { failure: string; code?: Remedy; unsaved?: PackedRun };

/** `signal` is for the parser's tasks, which have programs to end. Any other is ended with its thread. */
type Task = (stores: Stores, input: never, report: (news: unknown) => void, signal: AbortSignal) => unknown;

/** Does the task that this thread was started for. */
export function serveTask(tasks: Record<string, Task>): void {
  const { home, task, input } = workerData as { home: string; task: string; input: never };
  const post = (message: WorkerMessage<unknown, unknown>) => parentPort?.postMessage(message);
  const controller = new AbortController();
  parentPort?.once('message', () => controller.abort(new UserError('Cancelled.'))).unref();

  async function run(): Promise<void> {
    post({
      result: await tasks[task](openStores(home), input, (report) => post({ report }), controller.signal),
    });
  }

  // On Linux a priority belongs to a thread and those that it starts, so browsing goes first. Elsewhere it is the process's.
  if (process.platform === 'linux')
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  run().catch((error: unknown) =>
    post({
      failure: describeFailure(controller.signal.aborted ? controller.signal.reason : error),
      code: remedyOf(error),
      unsaved: error instanceof UnsavedError ? error.run : undefined,
    }),
  );
}
