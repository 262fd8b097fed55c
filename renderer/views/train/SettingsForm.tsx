import { CircleAlert, Play } from 'lucide-react';
import type { PlanPreview } from '../../../core/engine/api/corpus.ts';
import { gridSize, MOST_RUNS_IN_SWEEP } from '../../../core/engine/api/grid.ts';
import { useTexts } from '../../files/chosen-texts.ts';
import { useJob } from '../../queries/jobs.ts';
import { editForm, NO_SWEEP, untouchedForm, useDraft, useSweep } from '../../state/draft.ts';
import { Button, Faint, formatBytes, formatCount, Notice, TextField, toastUndoable } from '../../ui/index.ts';
import { type FormErrors, proposedName } from './check-form.ts';
import { NumberSetting } from './form-fields.tsx';
import { RareSettings } from './RareSettings.tsx';
import { axesOf, seedsError } from './sweep.ts';
import { SeedsField } from './SweepFields.tsx';
import { WordnetField } from './WordnetField.tsx';
import styles from './form.module.css';

interface SettingsFormProps {
  errors: FormErrors;
  preview: PlanPreview | undefined;
  /** Null while training cannot start. */
  onTrain: (() => void) | null;
}

export function SettingsForm({ errors, preview, onTrain: start }: SettingsFormProps) {
  const { form, data } = useDraft();
  const sweep = useSweep();
  const parts = useJob('reading', data?.job)?.read?.corpus?.parts.length ?? 1;
  const runs = parts * gridSize(axesOf(form, sweep));
  const onTrain = runs <= MOST_RUNS_IN_SWEEP && !seedsError(form, sweep) ? start : null;
  const refusal = preview?.memory.refusal;

  function reset(): void {
    editForm(untouchedForm(useDraft.getState()));
    useSweep.setState(NO_SWEEP);
    toastUndoable('The settings are reset.', () => {
      editForm(form);
      useSweep.setState(sweep);
    });
  }

  const { texts } = useTexts();

  function status(): string {
    if (runs > MOST_RUNS_IN_SWEEP) return `A sweep has at most ${formatCount(MOST_RUNS_IN_SWEEP)} runs.`;
    if (preview) return refusal ? '' : `Needs about ${formatBytes(preview.memory.bytes)} of memory`;
    return data || texts ? '' : 'Choose a file first.';
  }

  return (
    <form
      className={styles.form}
      aria-label="Training settings"
      onSubmit={(event) => {
        event.preventDefault();
        onTrain?.();
      }}
    >
      <header>
        <h2>Settings</h2>
        <Button variant="quiet" onClick={reset}>
          Reset
        </Button>
      </header>
      <div className={styles.fields}>
        <div className={styles.triple}>
          <NumberSetting
            name="clusters"
            errors={errors}
            help={preview && `About ${preview.proposed.clusters} suit this data.`}
          />
          <NumberSetting name="iterations" errors={errors} />
          <NumberSetting name="seed" errors={errors} />
        </div>
        <SeedsField />
        <WordnetField />
        <TextField
          label="Name of the run"
          placeholder={
            data && runs === parts && !errors.clusters && !errors.seed
              ? proposedName(form, data.name)
              : undefined
          }
          error={errors.name}
          value={form.name}
          onChange={(name) => editForm({ name })}
        />
        <RareSettings errors={errors} />
      </div>
      <footer>
        {refusal && <Notice tone="error">{refusal}</Notice>}
        {Object.keys(errors).length > 0 ? (
          <Button
            variant="quiet"
            icon={CircleAlert}
            onClick={({ currentTarget }) =>
              currentTarget.form?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus()
            }
          >
            Show the setting to correct
          </Button>
        ) : (
          <output>
            <Faint>{status()}</Faint>
          </output>
        )}
        <Button type="submit" variant="primary" icon={Play} disabled={!onTrain}>
          {runs > 1 ? `Train ${formatCount(runs)} runs` : 'Train'}
        </Button>
      </footer>
    </form>
  );
}
