import { useState } from 'react';
import { trainingRequestSchema } from '../../../core/engine/api/training.ts';
import { engine } from '../../state/engine.ts';
import { useQuery } from '../../state/query.ts';
import { useRuns } from '../../state/runs.ts';
import { useSelection } from '../../state/selection.ts';
import { errorsOf } from '../../ui/field-errors.ts';
import { Dialog, Faint, formatBytes, formatCounted, Notice, NumberField, Select } from '../../ui/index.ts';
import { startTraining } from './start-training.ts';
import { NUMBER_FIELDS } from './wording.ts';

export function TrainFurtherDialog({ onClose }: { onClose: () => void }) {
  const runs = useRuns((state) => state.runs).filter((run) => run.resumable);
  const [chosen, setChosen] = useState(useSelection().run);
  const [iterations, setIterations] = useState<number | null>(50);
  const [checkpointEvery, setCheckpointEvery] = useState<number | null>(null);
  const run = runs.find(({ id }) => id === chosen) ?? runs.at(0);
  const memory = useQuery(engine.estimateFurther, run ? { run: run.id } : null);
  if (!run) return null;
  const estimate = memory.loading ? undefined : memory.data;
  const refusal = memory.error ?? estimate?.refusal;

  const name = `${run.name.slice(0, 180)} + ${iterations}`;
  const { data: request, error } = trainingRequestSchema.safeParse({
    kind: 'further',
    run: run.id,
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
      onClose={onClose}
      onSubmit={() => {
        if (request) startTraining(request);
        onClose();
      }}
    >
      <Select
        label="Run or checkpoint"
        options={runs.map(({ id, name: label }) => ({ value: id, label }))}
        help={run.settings && `${formatCounted(run.settings.iterations, 'iteration')} so far.`}
        value={run.id}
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
