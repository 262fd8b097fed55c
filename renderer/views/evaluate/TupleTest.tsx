import { Scissors } from 'lucide-react';
import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { openFiles } from '../../files/open-files.ts';
import { engine } from '../../queries/engine.ts';
import { useAction } from '../../queries/use-action.ts';
import { DEFAULT_FORM, editForm, NO_SWEEP, useDraft, useSweep } from '../../state/draft.ts';
import { Button, toast, toastError } from '../../ui/index.ts';
import { ChosenTest } from './ChosenTest.tsx';
import { Results } from './Results.tsx';
import { useSetChoice } from './test-sets.ts';

/** Held-out tuples or pseudo-words. Each body of data has its own test. */
export function TupleTest({ run, measure }: { run: RunSummary; measure: 'heldOut' | 'pseudoWord' }) {
  const choice = useSetChoice(
    `${measure} ${run.dataName}`,
    measure,
    ({ rest }) => rest?.name === run.dataName,
  );
  const offer = {
    text: 'Verbscope can set a tenth of this run’s tokens aside. You then train on the rest, with the same settings or with several to choose from.',
    button: <HoldOutButton run={run} />,
  };
  return (
    <ChosenTest measure={measure} choice={choice} offer={run.resumable ? offer : undefined}>
      {({ id, name }) => <Results run={run} test={{ measure, set: id }} source={name} />}
    </ChosenTest>
  );
}

function HoldOutButton({ run }: { run: RunSummary }) {
  const { start, busy } = useAction(holdOut, toastError);
  return (
    <Button variant="primary" icon={Scissors} disabled={busy} onClick={() => start(run)}>
      {busy ? 'Splitting…' : 'Hold out a tenth…'}
    </Button>
  );
}

/** Leads to the Train view, with the rest of the data and the run's settings in the form. */
async function holdOut({ id, settings }: RunSummary): Promise<void> {
  const { name, bytes, wordnet } = await engine.holdOut({ run: id });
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
  toast('A tenth is held out. Train on the rest, and Evaluate will test those runs on it.');
}
