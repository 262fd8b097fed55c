import { useState } from 'react';
import { DAYS_IN_BIN, type DeletedRun } from '../../core/engine/api/runs.ts';
import { engine } from '../queries/engine.ts';
import { useRuns } from '../queries/runs.ts';
import { useEngine } from '../queries/use-engine.ts';
import { Answered, Button, Dialog, Faint, formatCounted, toast, toastError, useDialog } from '../ui/index.ts';
import { describeRun } from './RunRow.tsx';
import styles from './bin.module.css';

const DAY = 24 * 60 * 60 * 1000;

/** The deleted runs as they were when it opened: a restored one keeps its row, so that no other moves. */
export function BinDialog({ onClose }: { onClose: () => void }) {
  const query = useEngine('listDeletedRuns', {});
  const restored = new Set(useRuns().map(({ id }) => id));
  const erasable = (query.data ?? []).filter(({ id, needed }) => !needed && !restored.has(id));
  const count = formatCounted(withoutCheckpoints(erasable).length, 'run');

  async function empty(): Promise<void> {
    onClose();
    await engine.eraseRuns({ runs: erasable.map(({ id }) => id) });
    toast(`Erased ${count}.`);
  }

  const [question, ask] = useDialog(
    <Dialog
      title={`Erase ${count} for good?`}
      action="Erase"
      destroys
      onSubmit={() => void empty().catch(toastError)}
    >
      <p>Names, notes and checkpoints go too. This cannot be undone.</p>
    </Dialog>,
  );

  return (
    <>
      {' '}
      <Dialog
        title="Bin"
        description={`Deleted runs stay here for ${DAYS_IN_BIN} days, with their names, notes and sentences.`}
        action="Empty the bin…"
        dismissal="Close"
        destroys
        disabled={erasable.length === 0}
        staysOpen
        onSubmit={ask}
        onClose={onClose}
      >
        <div className={styles.bin}>
          <Answered query={query} what="the bin">
            {(runs) =>
              runs.length === 0 ? (
                <p>
                  <Faint>The bin is empty.</Faint>
                </p>
              ) : (
                <ul aria-label="Deleted runs">
                  {withoutCheckpoints(runs).map((run) => (
                    <DeletedRow
                      key={run.id}
                      run={run}
                      checkpoints={runs.flatMap(({ id, checkpointOf }) =>
                        checkpointOf === run.id ? id : [],
                      )}
                      isRestored={restored.has(run.id)}
                    />
                  ))}
                </ul>
              )
            }
          </Answered>
        </div>
      </Dialog>
      {question}
    </>
  );
}

/** A checkpoint goes with its run, unless it was deleted alone. */
function withoutCheckpoints(runs: DeletedRun[]): DeletedRun[] {
  const ids = new Set<string | null>(runs.map(({ id }) => id));
  return runs.filter(({ checkpointOf }) => !ids.has(checkpointOf));
}

interface DeletedRowProps {
  run: DeletedRun;
  checkpoints: string[];
  isRestored: boolean;
}

function DeletedRow({ run, checkpoints, isRestored }: DeletedRowProps) {
  const [now] = useState(Date.now);
  const daysLeft = Math.max(1, Math.round(DAYS_IN_BIN - (now - run.deleted) / DAY));
  const facts = [
    ...describeRun(run).slice(0, 2),
    checkpoints.length > 0 && formatCounted(checkpoints.length, 'checkpoint'),
    run.needed ? 'kept for a job' : `${formatCounted(daysLeft, 'day')} left`,
  ];
  return (
    <li>
      <div>
        <strong>{run.name}</strong>
        <Faint>{facts.filter(Boolean).join(' · ')}</Faint>
      </div>
      <Button
        aria-label={`${isRestored ? 'Restored' : 'Restore'} ${run.name}`}
        aria-disabled={isRestored}
        onClick={() => void engine.restoreRuns({ runs: [run.id, ...checkpoints] }).catch(toastError)}
      >
        {isRestored ? 'Restored' : 'Restore'}
      </Button>
    </li>
  );
}
