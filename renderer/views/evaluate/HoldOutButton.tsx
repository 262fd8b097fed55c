import { Scissors } from 'lucide-react';
import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { openFiles } from '../../files/open-files.ts';
import { engine } from '../../queries/engine.ts';
import { useAction } from '../../queries/use-action.ts';
import { DEFAULT_FORM, editForm, NO_SWEEP, useDraft, useSweep } from '../../state/draft.ts';
import { Button, toast, toastError } from '../../ui/index.ts';

/** Holds out a tenth of a run's tokens, or the pairs of a set of `ratings`. */
export function HoldOutButton({ run, ratings }: { run: RunSummary; ratings?: string }) {
  const { start, busy } = useAction((from: RunSummary) => holdOut(from, ratings), toastError);
  const label = ratings ? 'Train without the rated pairs…' : 'Hold out a tenth…';
  return (
    <Button
      variant={ratings ? undefined : 'primary'}
      icon={Scissors}
      disabled={busy}
      onClick={() => start(run)}
    >
      {busy ? 'Splitting…' : label}
    </Button>
  );
}

/** Leads to the Train view, with the rest of the data and the run's settings in the form. */
async function holdOut({ id, settings }: RunSummary, ratings?: string): Promise<void> {
  const { name, bytes, wordnet } = await engine.holdOut({ run: id, ratings });
  await openFiles([new File([new Uint8Array(bytes)], name)]);
  if (settings) {
    const [simpleSlots, relevantSlots] = [settings.simpleSlots, settings.relevantSlots ?? []].map((slots) =>
      slots.join(' '),
    );
    // Else a setting that was once proposed would give way to a new proposal.
    useDraft.setState({ proposed: DEFAULT_FORM });
    useSweep.setState(NO_SWEEP);
    editForm({ ...settings, simpleSlots, relevantSlots, wordnet, name: '' });
  }
  toast(
    ratings
      ? 'The rated pairs are left out. Train on the rest, and evaluate the new run.'
      : 'A tenth is held out. Train on the rest, and Evaluate will test those runs on it.',
  );
}
