import { Dices } from 'lucide-react';
import { useState } from 'react';
import { isActive } from '../../../core/engine/api/jobs.ts';
import { type RunSummary, seedsOf } from '../../../core/engine/api/runs.ts';
import { engine } from '../../queries/engine.ts';
import { useJobs } from '../../queries/jobs.ts';
import { familyName, useRuns } from '../../queries/runs.ts';
import { Button, Dialog, formatCounted, NumberField, toast, toastError, useDialog } from '../../ui/index.ts';

const MOST_SEEDS = 50;

export function TrainSeeds({ run, variant }: { run: RunSummary; variant?: 'primary' }) {
  const [dialog, ask] = useDialog(<TrainSeedsDialog run={run} />);
  return (
    <>
      <Button
        variant={variant}
        icon={Dices}
        disabled={!run.resumable}
        title={run.resumable ? undefined : 'This model’s file holds no tuples to train on.'}
        onClick={ask}
      >
        Train more seeds…
      </Button>
      {dialog}
    </>
  );
}

export function TrainSeedsDialog({ run }: { run: RunSummary }) {
  const family = seedsOf(run, useRuns());
  const waiting = useJobs(({ jobs }) => jobs).flatMap((job) =>
    job.kind === 'training' && isActive(job) && job.request.kind === 'seed' ? [job.request] : [],
  );
  const taken = new Set([
    ...family.map(({ settings }) => settings?.seed),
    ...waiting.filter((request) => family.some(({ id }) => id === request.run)).map(({ seed }) => seed),
  ]);
  const [count, setCount] = useState<number | null>(Math.max(5 - taken.size, 1));
  const isValid = count !== null && Number.isInteger(count) && count >= 1 && count <= MOST_SEEDS;

  async function train(more: number) {
    for (let seed = 1, left = more; left > 0; seed++) {
      if (taken.has(seed)) continue;
      await engine.train({
        kind: 'seed',
        run: run.id,
        seed,
        name: `${familyName(run).slice(0, 180)} seed ${seed}`,
      });
      left--;
    }
    toast(`Training ${formatCounted(more, 'more seed')}.`);
  }

  return (
    <Dialog
      title="Train more seeds"
      description="The same data and settings from other seeds. They show which clusters recur, and how much a preference varies by chance."
      action="Train"
      disabled={!isValid}
      onSubmit={() => isValid && void train(count).catch(toastError)}
    >
      <NumberField
        label="More seeds"
        help={`There ${taken.size === 1 ? 'is' : 'are'} ${taken.size} so far. Five a side can show a setting’s effect.`}
        error={isValid ? undefined : `Must be a whole number from 1 to ${MOST_SEEDS}.`}
        value={count}
        onChange={setCount}
      />
    </Dialog>
  );
}
