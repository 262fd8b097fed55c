import { create } from 'zustand';
import { isActive, isInterrupted, type Job, type TrainingJob } from '../../core/engine/api/jobs.ts';
import { formatCount, formatDuration } from '../ui/format.ts';
import { engine } from './engine.ts';

/** Oldest first. A job stays after it has ended, until it is dismissed. */
export const useJobs = create<{ jobs: Job[] }>(() => ({ jobs: [] }));

export function putJob(job: Job): void {
  useJobs.setState(({ jobs }) => ({
    jobs: jobs.some(({ id }) => id === job.id)
      ? jobs.map((old) => (old.id === job.id ? job : old))
      : [...jobs, job],
  }));
}

export function forgetJob(id: string): void {
  useJobs.setState(({ jobs }) => ({ jobs: jobs.filter((job) => job.id !== id) }));
}

export async function dismissJob(id: string): Promise<void> {
  forgetJob(id);
  await engine.dismissJob({ job: id });
}

/** Jobs that a restarted engine does not know stay on the list, so that their settings are not lost. */
export async function refreshJobs(reasonForLoss: string | null): Promise<void> {
  const known = await engine.listJobs({});
  const lost = useJobs
    .getState()
    .jobs.filter((job) => !known.some(({ id }) => id === job.id))
    .filter((job) => !isInterrupted(job))
    .map((job): Job => (isActive(job) ? { ...job, state: 'failed', failure: reasonForLoss } : job));
  useJobs.setState({ jobs: [...lost, ...known] });
}

/** "12 of 50 · 8 s left". Null until the first iteration is done. */
export function progressText({ curve, progress }: TrainingJob): string | null {
  const done = formatCount(curve.at(-1)?.iteration ?? 0);
  return (
    progress &&
    `${done} of ${formatCount(progress.lastIteration)} · ${formatDuration(progress.secondsLeft)} left`
  );
}

export function continueLabel({ interrupted }: TrainingJob): string {
  return interrupted?.hasCheckpoint ? 'Go on from the checkpoint' : 'Start again';
}

export function useJob<Kind extends Job['kind']>(kind: Kind, id: string | undefined) {
  return useJobs(({ jobs }) =>
    jobs.find((job): job is Extract<Job, { kind: Kind }> => job.kind === kind && job.id === id),
  );
}
