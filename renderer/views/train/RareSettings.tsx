import { DEFAULT_MDL_WEIGHT, NON_NOMINAL_SLOTS } from '../../../core/engine/api/training.ts';
import { editForm, useDraft, useSweep } from '../../state/draft.ts';
import { TextField } from '../../ui/index.ts';
import type { FormErrors } from './check-form.ts';
import { ChoiceSetting, Fold, NumberSetting } from './form-fields.tsx';
import { OtherMethods } from './SweepFields.tsx';
import { METHOD_CHOICES, PRECISION_CHOICES, START_CHOICES } from './wording.ts';
import styles from './form.module.css';

const FILTERS = ['frames', 'minCount', 'minVerbCount', 'minNounCount'] as const;
const ADVANCED = ['method', 'mdlWeight', 'precision', 'start', 'startLevels'] as const;

export function RareSettings({ errors }: { errors: FormErrors }) {
  const { method, relevantSlots, simpleSlots } = useDraft(({ form }) => form);
  const hasOtherMethods = useSweep(({ methods }) => methods.some((other) => other !== method));
  return (
    <div className={styles.folds}>
      <Fold title="Filters" fields={[...FILTERS]} errors={errors}>
        <div className={styles.pairs}>
          {FILTERS.map((name) => (
            <NumberSetting key={name} name={name} errors={errors} />
          ))}
        </div>
      </Fold>
      <Fold title="Slots" fields={['relevantSlots', 'simpleSlots']} errors={errors}>
        <TextField
          label="Relevant slots"
          placeholder="all"
          help="Only the heads of these slots are used, such as: subj, obj. Frames keep their other slots."
          error={errors.relevantSlots}
          value={relevantSlots}
          onChange={(text) => editForm({ relevantSlots: text })}
        />
        <TextField
          label="Simple slots"
          placeholder="no more than the usual"
          help={`Slots whose heads are no nouns, and stay out of the wordnet. These always are: ${NON_NOMINAL_SLOTS.join(', ')}.`}
          error={errors.simpleSlots}
          value={simpleSlots}
          onChange={(text) => editForm({ simpleSlots: text })}
        />
      </Fold>
      <Fold title="Checkpoints and threads" fields={['checkpointEvery', 'threads']} errors={errors}>
        <div className={styles.pairs}>
          <NumberSetting name="checkpointEvery" errors={errors} />
          <NumberSetting name="threads" errors={errors} />
        </div>
      </Fold>
      <Fold title="Advanced" fields={[...ADVANCED]} errors={errors} changedBesides={hasOtherMethods}>
        <ChoiceSetting name="method" label="Method" choices={METHOD_CHOICES} />
        <OtherMethods />
        <div className={styles.pairs}>
          <NumberSetting
            name="mdlWeight"
            errors={errors}
            placeholder={String(DEFAULT_MDL_WEIGHT[method])}
            disabled={method === 'lsc' && !errors.mdlWeight}
          />
          <ChoiceSetting
            name="precision"
            label="Precision"
            choices={PRECISION_CHOICES}
            disabled={method === 'lsc' || method === 'nps'}
          />
        </div>
        <ChoiceSetting name="start" label="Clusters start from" choices={START_CHOICES} />
        <NumberSetting name="startLevels" errors={errors} />
      </Fold>
    </div>
  );
}
