import type { AttachingJob } from '../../core/engine/api/corpus.ts';
import { MOST_FILES } from '../files/ReportDetails.tsx';
import { uploadFiles } from '../files/uploads.ts';
import { engine } from '../queries/engine.ts';
import { useJobs } from '../queries/jobs.ts';
import { formatCount, formatCounted, formatPercent, toast, toastError } from '../ui/index.ts';

async function attachCorpus(run: string, files: File[]): Promise<void> {
  if (files.length > 0) await engine.attachCorpus({ run, files: await uploadFiles(files) });
}

/** For a button: lets the user pick the corpus, and attaches it. */
export const attacher = (run: string) => (pick: () => Promise<File[]>) =>
  void pick()
    .then((files) => attachCorpus(run, files))
    .catch(toastError);

export function useAttaching(run: string): AttachingJob | undefined {
  return useJobs(({ jobs }) =>
    jobs.findLast((job): job is AttachingJob => job.kind === 'attaching' && job.run === run),
  );
}

function describePassedOver(files: NonNullable<AttachingJob['passedOver']>): string {
  const named = files.slice(0, MOST_FILES).map(({ name, reason }) => `${name}: ${reason}.`);
  const more = files.length > MOST_FILES ? [`And ${formatCount(files.length - MOST_FILES)} more.`] : [];
  return [`${formatCounted(files.length, 'file')} passed over`, ...named, ...more].join('\n');
}

// The user may be anywhere by the time that a large corpus has been read.
useJobs.subscribe(({ jobs }, { jobs: before }) => {
  for (const job of jobs) {
    if (job.kind !== 'attaching' || !before.some(({ id, state }) => id === job.id && state === 'running'))
      continue;
    if (job.failure) toastError(job.failure);
    if (job.found !== null) toast(`${job.name} has sentences for ${formatPercent(job.found)} of its tokens.`);
    // As an error, so that it stays until it is read.
    if (job.passedOver?.length) toastError(describePassedOver(job.passedOver));
  }
});
