import { METHODS } from '../../../core/engine/api/training.ts';
import { useDraft, useSweep } from '../../state/draft.ts';
import { Checkboxes, NumberField } from '../../ui/index.ts';
import { seedsError } from './sweep.ts';
import { METHOD_CHOICES } from './wording.ts';
import styles from './form.module.css';

export function SweepFields() {
  const form = useDraft((draft) => draft.form);
  const sweep = useSweep();
  const others = METHODS.filter((method) => method !== form.method);
  const options = others.map((value) => ({ value, label: value, tip: METHOD_CHOICES[value].help }));
  return (
    <div className={styles.sweep}>
      <NumberField
        label="Number of seeds"
        placeholder="1"
        error={seedsError(form, sweep)}
        value={sweep.seeds}
        onChange={(seeds) => useSweep.setState({ seeds })}
      />
      <fieldset>
        <legend>Also train with</legend>
        <Checkboxes
          options={options}
          value={sweep.methods}
          onChange={(methods) => useSweep.setState({ methods })}
        />
      </fieldset>
      <p>
        Several seeds show which clusters recur. To try several values of a setting, list them: 20, 50, 100.
      </p>
    </div>
  );
}
