import { METHODS } from '../../../core/engine/api/training.ts';
import { useDraft, useSweep } from '../../state/draft.ts';
import { Checkbox, NumberField } from '../../ui/index.ts';
import { seedsError } from './sweep.ts';
import { METHOD_CHOICES } from './wording.ts';
import styles from './form.module.css';

export function SweepFields() {
  const form = useDraft((draft) => draft.form);
  const sweep = useSweep();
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
        {METHODS.filter((method) => method !== form.method).map((method) => (
          <Checkbox
            key={method}
            label={method}
            tip={METHOD_CHOICES[method].help}
            value={sweep.methods.includes(method)}
            onChange={(on) =>
              useSweep.setState({
                methods: METHODS.filter((each) => (each === method ? on : sweep.methods.includes(each))),
              })
            }
          />
        ))}
      </fieldset>
      <p>
        Several seeds show which clusters recur. To try several values of a setting, list them: 20, 50, 100.
      </p>
    </div>
  );
}
