import { Pin } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import type { Pinning } from '../../../core/engine/api/evaluate.ts';
import { isActive } from '../../../core/engine/api/jobs.ts';
import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { useCancel } from '../../jobs/use-cancel.tsx';
import { engine } from '../../queries/engine.ts';
import { useJob } from '../../queries/jobs.ts';
import { select } from '../../state/selection.ts';
import { Button, Faint, Notice, Select, TextField, toastError } from '../../ui/index.ts';
import { ScoreTable } from './ScoreTable.tsx';
import styles from './evaluate.module.css';

const PINNINGS = [
  { value: 'coarse', label: 'one cluster' },
  { value: 'frame', label: 'one for each frame' },
] as const;

interface PinSenseProps {
  run: RunSummary;
  /** None without test sentences. */
  request: Pick<Pinning, 'training' | 'set' | 'options'> | undefined;
  source: string;
}

/** Semi-supervised labelling: trains the run anew with one sense pinned, and tests how well that is found. */
export function PinSense({ run, request, source }: PinSenseProps) {
  const [typed, setTyped] = useState('');
  const [pinning, setPinning] = useState<Pinning['pinning']>('coarse');
  const [id, setId] = useState<string>();
  // Until the engine has answered, so that a second click queues no second job and Cancel works at once.
  const [starting, setStarting] = useState<Promise<string> | null>(null);
  const job = useJob('training', id);
  const targets = typed.match(/[^\s,;]+/g) ?? [];
  const active = job && isActive(job) ? [job] : [];
  const training = starting !== null || active.length > 0;
  const cancelJob = async () => engine.cancelJob({ job: (await starting) ?? id! });
  const { cancel, question } = useCancel(active, () => void cancelJob().catch(toastError));

  if (!run.resumable) return <Faint>This model holds no tuples, so it cannot be trained anew.</Faint>;
  if (!request) return <Faint>Choose sentences to test on: those learned from will be in the model.</Faint>;

  function train(event: SubmitEvent): void {
    event.preventDefault();
    if (!request) return;
    const name = `${run.name}, ${targets.join(', ')} pinned`.slice(0, 200);
    const queued = engine.train({ kind: 'pin', name, ...request, run: run.id, targets, pinning });
    setStarting(queued);
    void queued.then(setId, toastError).finally(() => setStarting(null));
  }

  return (
    <div className={styles.stack}>
      <Faint>
        Trains a new run in which the tagged tuples of a sense are held in a cluster and draw similar ones to
        it. Several senses count as one.
      </Faint>
      <form className={styles.form} onSubmit={train}>
        <div className={styles.wide}>
          <TextField inline label="Senses" placeholder="say.01 tell.01" value={typed} onChange={setTyped} />
        </div>
        <Select inline label="Pin to" value={pinning} options={PINNINGS} onChange={setPinning} />
        <Button type="submit" icon={Pin} disabled={training || targets.length === 0}>
          Train with pins
        </Button>
        <Button disabled={!training} onClick={cancel}>
          Cancel
        </Button>
      </form>
      {training && (
        <output>
          <Faint>{job?.state === 'queued' ? 'Waiting for other training to end…' : 'Training…'}</Faint>
        </output>
      )}
      {question}
      {job?.failure && <Notice tone="error">{job.failure}</Notice>}
      {job?.scores && job.request.kind === 'pin' && (
        <>
          <ScoreTable
            title={`Finding ${job.request.targets.join(', ')}`}
            scores={job.scores}
            source={source}
          />
          <div>
            <Button onClick={() => select({ view: 'clusters', run: job.id })}>
              Show the new run’s clusters
            </Button>
          </div>
        </>
      )}
    </div>
  );
}
