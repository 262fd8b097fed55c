import { endingOf, trainingOf } from '../../core/engine/api/activity.ts';
import { isActive } from '../../core/engine/api/jobs.ts';
import { useJobs } from '../queries/jobs.ts';

const NAME = 'Verbscope';

/** A tab or a task bar shows the title: how far training is, and what ended while the user was away. */
export function keepTitle(): void {
  let unseen: string | undefined;

  function show(): void {
    const training = trainingOf(useJobs.getState().jobs);
    const percent = training && `${Math.floor(100 * training.share)}%`;
    document.title = [percent, unseen, NAME].filter(Boolean).join(' · ');
  }

  useJobs.subscribe(({ jobs }, before) => {
    const wereActive = new Set(before.jobs.filter(isActive).map(({ id }) => id));
    for (const job of jobs)
      if (wereActive.has(job.id) && !document.hasFocus()) unseen = endingOf(job)?.headline ?? unseen;
    show();
  });
  window.addEventListener('focus', () => {
    unseen = undefined;
    show();
  });
}
