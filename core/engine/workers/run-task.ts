import { Worker } from 'node:worker_threads';
import { UserError } from '../../base/user-error.ts';
import { builtFile } from '../../built-file.ts';
import { UnsavedError } from '../troubles/unsaved-runs.ts';
import type { Tasks as JobTasks } from './job-worker.ts';
import type { ParserTasks } from './parser-worker.ts';
import type { WorkerMessage } from './serve-task.ts';

type Tasks = JobTasks & ParserTasks;

const OF_PARSER: Record<keyof ParserTasks, true> = {
  parseTexts: true,
  installParser: true,
  removeParser: true,
  forgetParsed: true,
};
const MILLISECONDS_TO_TIDY_UP = 30_000;

/** What a task hands to its third argument. */
type ReportOf<Task> = Task extends (
  stores: never,
  input: never,
  report: (news: infer News) => void,
  signal: never,
) => unknown
  ? News
  : never;

interface TaskOptions<Report> {
  home: string;
  /** Without one, the task runs to its end. */
  signal?: AbortSignal;
  onReport?: (report: Report) => void;
}

/**
 * Runs a task on a thread of its own. Ending the thread stops the task wherever it is, ends the threads
 * that it started, and frees its memory: so no task needs to know about Cancel, but those of the parser.
 */
export async function runTask<Name extends keyof Tasks>(
  task: Name,
  input: Parameters<Tasks[Name]>[1],
  { home, signal, onReport }: TaskOptions<ReportOf<Tasks[Name]>>,
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  type Message = WorkerMessage<ReportOf<Tasks[Name]>, Awaited<ReturnType<Tasks[Name]>>>;
  const worker = new Worker(builtFile(task in OF_PARSER ? 'parser-worker.cjs' : 'job-worker.cjs'), {
    workerData: { home, task, input },
  });
  function stop(): void {
    if (!(task in OF_PARSER)) return void worker.terminate();
    worker.postMessage('stop');
    setTimeout(() => void worker.terminate(), MILLISECONDS_TO_TIDY_UP).unref();
  }
  signal?.addEventListener('abort', stop);
  try {
    return await new Promise<Awaited<ReturnType<Tasks[Name]>>>((resolve, reject) => {
      worker.on('message', (message: Message) => {
        if ('result' in message) resolve(message.result);
        else if ('failure' in message)
          reject(
            message.unsaved
              ? new UnsavedError(message.failure, message.unsaved)
              : new UserError(message.failure, { code: message.code }),
          );
        else if (!signal?.aborted) onReport?.(message.report);
      });
      worker.on('error', reject);
      worker.on('exit', (code) => reject(new UserError(`The job stopped unexpectedly (exit code ${code}).`)));
    });
  } finally {
    signal?.removeEventListener('abort', stop);
    await worker.terminate();
  }
}
