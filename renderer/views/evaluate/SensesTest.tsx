import { Tags } from 'lucide-react';
import {
  creditOf,
  DEFAULT_FOLDS,
  type Labelling,
  type SenseOptions,
  type TestSet,
} from '../../../core/engine/api/evaluate.ts';
import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { save } from '../../export/save.ts';
import { pickFiles, uploadFile } from '../../files/uploads.ts';
import { engine } from '../../queries/engine.ts';
import { useAction } from '../../queries/use-action.ts';
import { useKept } from '../../state/use-kept.ts';
import { Button, Disclosure, formatCount, formatCounted, optionsOf, Select, toast } from '../../ui/index.ts';
import { choose, useChoices } from './choices.ts';
import { ChosenTest } from './ChosenTest.tsx';
import { LscChoice } from './LscChoice.tsx';
import { PinSense } from './PinSense.tsx';
import { Results } from './Results.tsx';
import { useSetChoice } from './test-sets.ts';
import styles from './evaluate.module.css';

const SCOPES = [
  { value: 'verb', label: 'for each verb' },
  { value: 'pooled', label: 'for all verbs at once' },
] as const;
const THRESHOLDS = optionsOf(['0', '0.05', '0.1', '0.25', '0.5']);

export function SensesTest({ run }: { run: RunSummary }) {
  const learning = useSetChoice('senses to learn', 'senses', () => false);
  const testing = useSetChoice('senses to test', 'senses', () => false);
  const second = {
    label: 'Test on',
    choice: testing,
    none: `${DEFAULT_FOLDS} folds of the same`,
    add: 'Add test sentences…',
  };
  return (
    <ChosenTest
      measure="senses"
      choice={learning}
      second={second}
      credited={testing.chosen ?? learning.chosen}
    >
      {(training) => <SenseResults run={run} training={training} test={testing.chosen} />}
    </ChosenTest>
  );
}

function SenseResults({ run, training, test }: { run: RunSummary; training: TestSet; test?: TestSet }) {
  const options = useChoices((choices) => choices.senses);
  const change = (part: Partial<SenseOptions>) => choose({ senses: { ...options, ...part } });
  const [lsc, setLsc] = useKept('senses against LSC', false);
  const { name, labelledBy } = test ?? training;
  const source = creditOf(name, labelledBy);
  return (
    <Results
      run={run}
      test={{ measure: 'senses', training: training.id, set: test?.id ?? null, options, lsc }}
      source={test ? source : `${source}, in ${DEFAULT_FOLDS} folds`}
    >
      <div className={styles.form}>
        <LabelButton run={run.id} training={training.id} options={options} />
        {run.resumable && <LscChoice value={lsc} onChange={setLsc} />}
      </div>
      <Disclosure title="Settings of the classifier">
        <div className={styles.form}>
          <Select
            inline
            label="Learn"
            value={options.scope}
            options={SCOPES}
            onChange={(scope) => change({ scope })}
          />
          <Select
            inline
            label="Ignore clusters below"
            value={String(options.threshold)}
            options={THRESHOLDS}
            onChange={(threshold) => change({ threshold: Number(threshold) })}
          />
        </div>
      </Disclosure>
      <Disclosure title="Pin a sense to a cluster">
        <PinSense
          key={[run.id, training.id, test?.id].join()}
          run={run}
          request={test && { training: training.id, set: test.id, options }}
          source={source}
        />
      </Disclosure>
    </Results>
  );
}

function LabelButton(request: Omit<Labelling, 'file'>) {
  const { start, busy } = useAction(async (files: File[]) => {
    for (const file of files)
      await save(`${file.name.replace(/(\.conllu)?(\.gz)?$/, '')} labelled`, 'conllu', async () => {
        const { bytes, verbs, labelled } = await engine.labelSenses({
          ...request,
          file: await uploadFile(file),
        });
        toast(`${formatCount(labelled)} of ${formatCounted(verbs, 'verb')} got a PredictedSense.`);
        return bytes;
      });
  });
  return (
    <Button icon={Tags} disabled={busy} onClick={() => void pickFiles().then(start)}>
      {busy ? 'Labelling…' : 'Label a CoNLL-U file…'}
    </Button>
  );
}
