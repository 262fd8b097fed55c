import { StepForward, X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { isActive } from '../../../core/engine/api/jobs.ts';
import { useCancel } from '../../jobs/use-cancel.tsx';
import { engine } from '../../queries/engine.ts';
import { useJobs } from '../../queries/jobs.ts';
import { useRuns } from '../../queries/runs.ts';
import { Button, Faint, toastError, useDialog, useStateFor } from '../../ui/index.ts';
import { JobDetail } from './JobDetail.tsx';
import { JobRow } from './JobRow.tsx';
import { TrainFurtherDialog } from './TrainFurtherDialog.tsx';
import styles from './jobs.module.css';

/** The queue, beside the curve of one of its jobs: the one that was clicked, or else the one under way. */
export function JobsPanel() {
  const jobs = useJobs((state) => state.jobs).filter((job) => job.kind === 'training');
  const canGoOn = useRuns().some((run) => run.resumable);
  const [furtherDialog, askFurther] = useDialog(<TrainFurtherDialog />);
  const active = jobs.filter(isActive);
  // The last first, so that none begins meanwhile.
  const cancelAll = () =>
    [...active].reverse().forEach(({ id }) => void engine.cancelJob({ job: id }).catch(toastError));
  const { cancel, question } = useCancel(active, cancelAll);
  const newest = jobs.at(-1);
  const [clicked, setClicked] = useStateFor(newest?.id, '');
  const shown =
    jobs.find(({ id }) => id === clicked) ?? jobs.find(({ state }) => state === 'running') ?? newest;
  const list = useRef<HTMLUListElement>(null);
  const shownAt = shown ? jobs.indexOf(shown) : -1;
  // The job that is shown comes to the top, with those that wait below it.
  useEffect(() => {
    if (!list.current?.matches(':hover')) list.current?.children[shownAt]?.scrollIntoView({ block: 'start' });
  }, [shownAt, jobs.length]);

  return (
    <section className={styles.panel} aria-label="Training">
      <header>
        <h2>Training</h2>
        {!newest && <Faint>Nothing is under way.</Faint>}
        {active.length > 1 && (
          <Button variant="quiet" icon={X} onClick={cancel}>
            Cancel all {active.length}
          </Button>
        )}
        <Button variant="quiet" icon={StepForward} disabled={!canGoOn} onClick={askFurther}>
          Train a run further…
        </Button>
      </header>
      {shown && (
        <div className={styles.body}>
          <ul ref={list} className={styles.queue} aria-label="Queue">
            {/* In the order in which they came, so that no row moves when a job ends. */}
            {jobs.map((job) => (
              <JobRow key={job.id} job={job} shown={job === shown} onShow={() => setClicked(job.id)} />
            ))}
          </ul>
          <JobDetail job={shown} />
        </div>
      )}
      {question}
      {furtherDialog}
    </section>
  );
}
