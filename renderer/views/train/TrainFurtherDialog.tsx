import { useState } from 'react';
import { trainingRequestSchema } from '../../../core/engine/api/training.ts';
import { useRuns } from '../../queries/runs.ts';
import { EXACT, useEngine } from '../../queries/use-engine.ts';
import { useSelection } from '../../state/selection.ts';
import { errorsOf } from '../../ui/field-errors.ts';
import { Dialog, Faint, formatBytes, formatCounted, Notice, NumberField, Select } from '../../ui/index.ts';
import { startTraining } from './start-training.ts';
import { NUMBER_FIELDS } from './wording.ts';

export function TrainFurtherDialog() {
  const all = useRuns();
  const runs = all.filter((run) => run.resumable);
  const [chosen, setChosen] = useState(useSelection().run);
  const [iterations, setIterations] = useState<number | null>(50);
  const [checkpointEvery, setCheckpointEvery] = useState<number | null>(null);
  const wanted = all.find(({ id }) => id === chosen) ?? runs.at(0);
  const run = wanted?.resumable ? wanted : undefined;
  const memory = useEngine('estimateFurther', run ? { run: run.id } : null, EXACT);
  if (!wanted) return null;
  const estimate = memory.data;
  const refusal = run
    ? (memory.error ?? estimate?.refusal)
    : `“${wanted.name}” cannot be trained further here: its file holds no tuples or no settings. Choose another run, or train a new one on its data.`;

  const name = `${wanted.name.slice(0, 180)} + ${iterations}`;
  const { data: request, error } = trainingRequestSchema.safeParse({
    kind: 'further',
    run: wanted.id,
    name,
    iterations,
    checkpointEvery,
  });
  const errors = errorsOf(error);
  return (
    <Dialog
      title="Train a run further"
      description="The new run is exactly what more iterations would have given. The old one stays."
      action="Train further"
      disabled={!request || Boolean(refusal)}
      onSubmit={() => request && startTraining(request)}
    >
      <Select
        label="Run or checkpoint"
        options={(run ? runs : [wanted, ...runs]).map(({ id, name: label }) => ({ value: id, label }))}
        help={run?.settings && `${formatCounted(run.settings.iterations, 'iteration')} so far.`}
        value={wanted.id}
        onChange={setChosen}
      />
      <NumberField
        label="More iterations"
        error={errors.iterations}
        value={iterations}
        onChange={setIterations}
      />
      <NumberField
        {...NUMBER_FIELDS.checkpointEvery}
        error={errors.checkpointEvery}
        value={checkpointEvery}
        onChange={setCheckpointEvery}
      />
      {refusal ? (
        <Notice tone="error">{refusal}</Notice>
      ) : (
        <Faint>
          {estimate ? `Takes about ${formatBytes(estimate.bytes)} of memory` : 'Working out the memory…'}
        </Faint>
      )}
    </Dialog>
  );
}
