import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { useKept } from '../../state/use-kept.ts';
import { ChosenTest } from './ChosenTest.tsx';
import { HoldOutButton } from './HoldOutButton.tsx';
import { LscChoice } from './LscChoice.tsx';
import { Results } from './Results.tsx';
import { useSetChoice } from './test-sets.ts';

/** Held-out tuples or pseudo-words. Each body of data has its own test. */
export function TupleTest({ run, measure }: { run: RunSummary; measure: 'heldOut' | 'pseudoWord' }) {
  const choice = useSetChoice(
    `${measure} ${run.dataName}`,
    measure,
    ({ rest }) => rest?.name === run.dataName,
  );
  const [lsc, setLsc] = useKept('pseudo-words against LSC', false);
  const offer = {
    text: 'Verbscope can set a tenth of this run’s tokens aside. You then train on the rest, with the same settings or with several to choose from.',
    button: <HoldOutButton run={run} />,
  };
  return (
    <ChosenTest measure={measure} choice={choice} offer={run.resumable ? offer : undefined}>
      {({ id, name }) => (
        <Results
          run={run}
          test={measure === 'heldOut' ? { measure, set: id } : { measure, set: id, lsc }}
          source={name}
        >
          {measure === 'pseudoWord' && run.resumable && <LscChoice value={lsc} onChange={setLsc} />}
        </Results>
      )}
    </ChosenTest>
  );
}
