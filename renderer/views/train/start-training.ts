import { isActive } from '../../../core/engine/api/jobs.ts';
import {
  type QueuedRequest,
  queuedRequestSchema,
  type TrainingRequest,
} from '../../../core/engine/api/training.ts';
import { engine } from '../../queries/engine.ts';
import { useJobs } from '../../queries/jobs.ts';
import { useDraft, useSweep } from '../../state/draft.ts';
import { toast, toastError } from '../../ui/index.ts';
import { runsOf } from './sweep.ts';

/** The schema puts the keys in one order. */
const keyOf = (request: QueuedRequest) => JSON.stringify(queuedRequestSchema.safeParse(request).data);

/** A new run stands for each run of the form's sweep. One that is in the queue already would only give a twin. */
export function startTraining(request: TrainingRequest): void {
  const runs = request.kind === 'new' ? runsOf(request, useDraft.getState().form, useSweep.getState()) : [{}];
  const { jobs } = useJobs.getState();
  const queued = new Set(
    jobs.flatMap((job) => (job.kind === 'training' && isActive(job) ? keyOf(job.request) : [])),
  );
  const fresh = runs.map((run) => ({ ...request, ...run })).filter((run) => !queued.has(keyOf(run)));
  if (fresh.length === 0)
    toast(`${runs.length > 1 ? 'These runs are' : 'This run is'} in the queue already.`);
  Promise.all(fresh.map((run) => engine.train(run))).catch(toastError);
}
