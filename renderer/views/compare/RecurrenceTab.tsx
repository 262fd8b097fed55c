import { Dices, ListChecks } from 'lucide-react';
import { type RunSummary, seedsOf } from '../../../core/engine/api/runs.ts';
import { MOST_ALIGNED } from '../../queries/clusters.ts';
import { useRuns } from '../../queries/runs.ts';
import { EXACT, useEngine } from '../../queries/use-engine.ts';
import { Answered, Button, EmptyState, useDialog } from '../../ui/index.ts';
import { usePlace } from './go.ts';
import { RecurrenceMatrix } from './RecurrenceMatrix.tsx';
import { RunsDialog } from './RunsDialog.tsx';
import { TrainSeeds } from './TrainSeeds.tsx';

/** One run's clusters against many runs: its other seeds, or else its checkpoints, or any that the user picks. */
export function RecurrenceTab({ run }: { run: RunSummary }) {
  const all = useRuns();
  const { among } = usePlace();
  const rest = all.filter(({ id }) => id !== run.id);
  const parent = run.checkpointOf ?? run.id;
  const others = (
    [
      rest.filter(({ id }) => among?.includes(id)),
      seedsOf(run, all).slice(1),
      rest.filter(({ id, checkpointOf }) => (checkpointOf ?? id) === parent),
    ].find((runs) => runs.length > 0) ?? []
  ).slice(0, MOST_ALIGNED);
  const chosen = others.map(({ id }) => id);
  const query = useEngine('alignRuns', { run: run.id, others: chosen }, EXACT);
  const [dialog, pick] = useDialog(<RunsDialog run={run.id} runs={rest} chosen={chosen} />);
  const actions = (
    <>
      <TrainSeeds run={run} />
      <Button icon={ListChecks} disabled={rest.length === 0} onClick={pick}>
        Choose runs…
      </Button>
    </>
  );
  return (
    <>
      {others.length === 0 ? (
        <EmptyState icon={Dices} title="This run has one seed" actions={actions}>
          Another seed gives partly other clusters, and one that does not recur may be chance.
        </EmptyState>
      ) : (
        <Answered query={query} what="the matched clusters">
          {(alignments) => (
            <RecurrenceMatrix run={run} others={others} alignments={alignments} actions={actions} />
          )}
        </Answered>
      )}
      {dialog}
    </>
  );
}
