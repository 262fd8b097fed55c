import { Undo2, Wrench } from 'lucide-react';
import { useState } from 'react';
import { type Correction, describeCorrection, subjectOf } from '../../core/engine/api/notes.ts';
import { trainingRequestSchema } from '../../core/engine/api/training.ts';
import { engine } from '../queries/engine.ts';
import { useCorrections } from '../queries/notes.ts';
import { useRun } from '../queries/runs.ts';
import { select } from '../state/selection.ts';
import { errorsOf } from '../ui/field-errors.ts';
import {
  Button,
  Dialog,
  formatCounted,
  IconButton,
  NumberField,
  Term,
  TextField,
  toast,
  toastError,
  useDialog,
} from '../ui/index.ts';
import { takeBack } from './actions.ts';
import styles from './corrections.module.css';

const DEFAULT_ITERATIONS = 20;
const MOST_IN_TOOLTIP = 12;

interface WaitingProps {
  run: string;
  pending: Correction[];
}

/** A bar across a view, with the corrections that a run has or waits for. Nothing where there are none. */
export function PendingCorrections({ run }: { run: string }) {
  const { pending, applied } = useCorrections(run);
  if (pending.length + applied.length === 0) return null;
  return (
    <section className={styles.bar} aria-label="Corrections" data-pending={pending.length > 0}>
      <Wrench aria-hidden />
      {applied.length > 0 && (
        <Term
          explanation={[
            ...applied.slice(0, MOST_IN_TOOLTIP).map(sentence),
            ...(applied.length > MOST_IN_TOOLTIP ? ['The methods paragraph lists the rest.'] : []),
          ].join(' ')}
        >
          Trained with {formatCounted(applied.length, 'correction')}.
        </Term>
      )}
      {pending.length > 0 && <Waiting {...{ run, pending }} />}
    </section>
  );
}

function Waiting(props: WaitingProps) {
  const [dialog, review] = useDialog(<RetrainDialog {...props} />);
  return (
    <>
      <output>
        {formatCounted(props.pending.length, 'correction waits', 'corrections wait')} for retraining.
      </output>
      <Button onClick={review}>Review and retrain…</Button>
      {dialog}
    </>
  );
}

function sentence(correction: Correction): string {
  return `${describeCorrection(correction).replace(/^t/, 'T')}.`;
}

function RetrainDialog({ run, pending }: WaitingProps) {
  const earlierName = useRun(run)?.name ?? '';
  const [name, setName] = useState(`${earlierName.slice(0, 180)}, corrected`);
  const [iterations, setIterations] = useState<number | null>(DEFAULT_ITERATIONS);
  const { data: request, error } = trainingRequestSchema.safeParse({
    kind: 'further',
    run,
    name,
    iterations,
    corrections: pending,
  });
  const errors = errorsOf(error);
  const queued = () =>
    toast(`${name} is in the queue.`, { action: { label: 'Watch', run: () => select({ view: 'train' }) } });
  return (
    <Dialog
      title="Retrain with corrections"
      description="A new run goes on from this one, with the same cluster numbers, names and notes. This one stays."
      action="Retrain"
      disabled={!request}
      onSubmit={() => request && void engine.train(request).then(queued, toastError)}
    >
      <TextField label="Name" error={errors.name} value={name} onChange={setName} />
      <NumberField
        label="More iterations"
        error={errors.iterations}
        value={iterations}
        onChange={setIterations}
      />
      <ul className={styles.list} aria-label="Corrections">
        {pending.map((correction) => (
          <li key={subjectOf(correction)} className={styles.correction}>
            {sentence(correction)}
            <IconButton icon={Undo2} label="Take back" onClick={() => takeBack(run, correction)} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
