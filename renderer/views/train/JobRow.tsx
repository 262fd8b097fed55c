import { X } from 'lucide-react';
import { shareDone } from '../../../core/engine/api/activity.ts';
import { isActive, type TrainingJob } from '../../../core/engine/api/jobs.ts';
import { useCancel } from '../../jobs/use-cancel.tsx';
import { engine } from '../../queries/engine.ts';
import { dismissJob, progressText } from '../../queries/jobs.ts';
import { useRun } from '../../queries/runs.ts';
import { useUnsavedRuns } from '../../queries/troubles.ts';
import { select } from '../../state/selection.ts';
import { Button, IconButton, ProgressBar, toastError } from '../../ui/index.ts';
import styles from './jobs.module.css';

function statusOf(job: TrainingJob): string {
  const { state, progress, curve, warnings, interrupted } = job;
  if (state === 'queued') return 'Waiting its turn';
  if (state === 'failed') return interrupted ? 'Interrupted' : 'Failed';
  if (state === 'cancelled') return 'Cancelled';
  if (state === 'done') return warnings.length > 0 ? 'Done, with a warning' : 'Done';
  if (progress && curve.at(-1)?.iteration === progress.lastIteration) return 'Saving…';
  return progressText(job) ?? 'Preparing…';
}

export function JobRow({ job, shown, onShow }: { job: TrainingJob; shown: boolean; onShow: () => void }) {
  const inLibrary = useRun(job.id) !== undefined;
  const isUnsaved = useUnsavedRuns().some(({ id }) => id === job.id);
  const dismiss = () => void dismissJob(job.id).catch(toastError);
  const { cancel, question } = useCancel(
    isActive(job) ? [job] : [],
    () => void engine.cancelJob({ job: job.id }).catch(toastError),
  );

  // One button throughout, so that it keeps the focus as the job goes on.
  function nextStep(): [string, () => void] {
    if (isActive(job)) return ['Cancel', cancel];
    if (inLibrary || job.state === 'done') return ['Open', () => select({ view: 'clusters', run: job.id })];
    if (isUnsaved) return ['Save', () => void engine.saveUnsavedRun({ run: job.id }).catch(toastError)];
    if (job.interrupted) return ['Go on', () => void engine.continueJob({ job: job.id }).catch(toastError)];
    return ['Try again', () => void engine.train(job.request).then(dismiss, toastError)];
  }
  const [label, act] = nextStep();

  return (
    <li className={styles.job} data-shown={shown} data-state={job.state}>
      <button type="button" className={styles.about} aria-current={shown} title={job.name} onClick={onShow}>
        <strong>{job.name}</strong>
        <span>{isUnsaved ? 'Trained, but not saved' : statusOf(job)}</span>
      </button>
      <Button disabled={job.state === 'done' && !inLibrary} onClick={act}>
        {label}
      </Button>
      {!isActive(job) && !job.interrupted && (
        <IconButton icon={X} label="Take off the list" onClick={dismiss} />
      )}
      {job.state === 'running' && <ProgressBar label={`Progress of ${job.name}`} share={shareDone(job)} />}
      {question}
    </li>
  );
}
