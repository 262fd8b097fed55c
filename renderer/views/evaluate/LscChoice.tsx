import { Checkbox } from '../../ui/index.ts';

/** It costs a training for each run, so it is never on unasked. */
export function LscChoice({ value, onChange }: { value: boolean; onChange: (value: boolean) => void }) {
  return (
    <Checkbox
      label="Train LSC as a rival"
      tip="As in the report: LSC on the run’s tuples, with the frame as an argument beside subject and object. It takes as long as a training."
      {...{ value, onChange }}
    />
  );
}
