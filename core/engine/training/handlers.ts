import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { attempt } from '../../base/attempt.ts';
import type { TrainingJob } from '../api/jobs.ts';
import type { Handlers } from '../api/method.ts';
import type { QueuedRequest, trainingMethods } from '../api/training.ts';
import { randomId } from '../library/ids.ts';
import { HEARTBEAT_MILLISECONDS, type SavedJob } from '../library/saved-queue.ts';
import type { EngineParts } from '../parts.ts';
import { newJob } from '../workers/new-job.ts';
import { runTask } from '../workers/run-task.ts';
import { recordProgress } from './curve.ts';
import type { TrainingReport } from './tasks.ts';

const DIED = 'Verbscope stopped while it trained this run. If memory ran out, close other programs first.';

/** The queue of training jobs. It goes on with what earlier processes have left. */
export function trainingHandlers(parts: EngineParts, checkpointSeconds: number) {
  const { home, library, queue, jobs, unsaved, emit } = parts;

  function unbegun(id: string) {
    const resumes = existsSync(queue.checkpointPath(id));
    return { curve: [], progress: null, warnings: [], interrupted: null, started: null, resumes };
  }

  function enqueue({ id, request }: Pick<SavedJob, 'id' | 'request'>): string {
    const job: TrainingJob = {
      ...newJob(request.name),
      id,
      kind: 'training',
      request,
      ...unbegun(id),
    };
    // The job may be what killed the engine, so it is for the user to begin it again.
    if (queue.isBegun(id) && !library.hasHad(id)) {
      job.state = 'failed';
      job.failure = DIED;
      job.interrupted = { hasCheckpoint: hasCheckpoint(id) };
    }
    return jobs.add(
      job,
      (signal, changed) => work(job, signal, changed),
      () => queue.remove(id),
    );
  }

  async function work(job: TrainingJob, signal: AbortSignal, changed: () => void): Promise<void> {
    const { id, request } = job;
    if (!queue.owns(id)) return jobs.dismiss(id);
    function onReport(report: TrainingReport) {
      recordProgress(job, report);
      changed();
      if (report.type === 'checkpoint') emit({ type: 'runs-changed' });
    }
    try {
      queue.markBegun(id, true);
      job.started = Date.now();
      changed();
      const input = { id, request, checkpointSeconds };
      if (!library.hasHad(id)) job.scores = await runTask('train', input, { home, signal, onReport });
      forgetCorrections(request);
    } catch (error) {
      if (signal.aborted) return;
      const hasWorkDone = hasCheckpoint(id);
      if (hasWorkDone || job.progress) job.interrupted = { hasCheckpoint: hasWorkDone };
      unsaved.hold(error);
    } finally {
      emit({ type: 'runs-changed' });
    }
  }

  function hasCheckpoint(id: string): boolean {
    return existsSync(queue.checkpointPath(id)) || Boolean(attempt(() => library.checkpointsOf(id).length));
  }

  /** Those that were made or changed meanwhile go on waiting. */
  function forgetCorrections(request: QueuedRequest): void {
    if (request.kind !== 'further' || !request.corrections) return;
    const { run, corrections } = request;
    attempt(() => {
      const pending = library.includingBin().corrections(run);
      for (const correction of pending.list())
        if (corrections.some((used) => isDeepStrictEqual(used, correction))) pending.remove(correction);
    });
    emit({ type: 'notes-changed', run });
  }

  const takeOver = () => queue.beat().forEach(enqueue);
  takeOver();
  setInterval(takeOver, HEARTBEAT_MILLISECONDS).unref();

  const handlers: Handlers<typeof trainingMethods> = {
    train(request) {
      const queued = performance.timeOrigin + performance.now();
      const saved: SavedJob = { version: 1, id: randomId(), queued, request };
      queue.put(saved);
      return enqueue(saved);
    },
    continueJob({ job: id }) {
      const job = jobs.list().find((each) => each.id === id);
      if (job?.kind !== 'training' || !job.interrupted) return;
      Object.assign(job, unbegun(id));
      queue.markBegun(id, false);
      jobs.restart(id);
    },
    estimateFurther: (input) => runTask('estimateFurther', input, { home }),
  };

  function suspend(): void {
    for (const { id, kind, state } of jobs.list())
      if (kind === 'training' && state === 'running') queue.markBegun(id, false);
  }
  return { handlers, suspend };
}
