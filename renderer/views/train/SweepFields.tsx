import { METHODS } from '../../../core/engine/api/training.ts';
import { useDraft, useSweep } from '../../state/draft.ts';
import { Checkboxes, NumberField } from '../../ui/index.ts';
import { seedsError } from './sweep.ts';
import { METHOD_CHOICES } from './wording.ts';
import styles from './form.module.css';

export function SeedsField() {
  const form = useDraft((draft) => draft.form);
  const sweep = useSweep();
  return (
    <NumberField
      label="Number of seeds"
      placeholder="1"
      help="Several seeds show which clusters recur. To try several values of a setting above, list them: 20, 50, 100."
      error={seedsError(form, sweep)}
      value={sweep.seeds}
      onChange={(seeds) => useSweep.setState({ seeds })}
    />
  );
}

export function OtherMethods() {
  const method = useDraft(({ form }) => form.method);
  const chosen = useSweep(({ methods }) => methods);
  const others = METHODS.filter((other) => other !== method);
  const options = others.map((value) => ({ value, label: value, tip: METHOD_CHOICES[value].help }));
  return (
    <fieldset className={styles.methods}>
      <legend>Also train with</legend>
      <Checkboxes options={options} value={chosen} onChange={(methods) => useSweep.setState({ methods })} />
    </fieldset>
  );
}
