import { useState } from 'react';
import type { TrainingJob } from '../../core/engine/api/jobs.ts';
import { Dialog, formatDuration } from '../ui/index.ts';

/** A shorter run is sooner trained again than asked about. */
const LONG_SECONDS = 10;

/** What cancelling throws away, in words. Undefined where that is next to nothing. */
function lossOf({ name, started, resumes, progress }: TrainingJob): string | undefined {
  if (resumes) return `“${name}” goes on from earlier training, which would be lost too.`;
  if (started === null) return undefined;
  const seconds = (Date.now() - started) / 1000;
  if (seconds + (progress?.secondsLeft ?? 0) < LONG_SECONDS) return undefined;
  return `“${name}” has trained for ${formatDuration(seconds)}, which would be lost.`;
}

/** `cancel` asks first if a long run would be lost. Draw `question`, which goes when the work has ended. */
export function useCancel(work: TrainingJob[], onCancel: () => void) {
  const [losses, setLosses] = useState<string[]>([]);
  const close = () => setLosses([]);
  if (work.length === 0 && losses.length > 0) close();

  function cancel(): void {
    const found = work.flatMap((each) => lossOf(each) ?? []);
    if (found.length === 0) onCancel();
    else setLosses(found);
  }

  const question = losses.length > 0 && (
    <Dialog
      title={work.length > 1 ? `Cancel ${work.length} runs?` : 'Cancel this run?'}
      action="Stop and discard"
      dismissal="Keep training"
      destroys
      onClose={close}
      onSubmit={onCancel}
    >
      <p>{losses.join(' ')}</p>
    </Dialog>
  );
  return { cancel, question };
}
