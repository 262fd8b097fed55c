import { ListFilter } from 'lucide-react';
import { writeConditions } from '../../../core/engine/api/conditions.ts';
import type { Survey } from '../../../core/engine/api/corpus.ts';
import type { Subcorpus } from '../../files/chosen-data.ts';
import { ConditionsDialog } from '../../metadata/ConditionsDialog.tsx';
import { Button, formatCounted, Select, useDialog } from '../../ui/index.ts';
import { ExtractionChoice } from './ExtractionChoice.tsx';
import styles from './data.module.css';

interface DataSubcorpusProps {
  survey: Survey;
  subcorpus: Subcorpus;
  onChange: (change: Partial<Subcorpus>) => void;
}

const USUAL_KEY = /genre|register|role|^file$/i;

/** Filters and splits a corpus by the metadata that was found in it. */
export function DataSubcorpus({
  survey,
  subcorpus: { where, splitBy, ...rules },
  onChange,
}: DataSubcorpusProps) {
  const keys = survey.keys
    .filter(({ values }) => values.length > 1)
    .sort((a, b) => a.key.localeCompare(b.key));
  const usualFirst = [...keys].sort((a, b) => Number(USUAL_KEY.test(b.key)) - Number(USUAL_KEY.test(a.key)));
  const listed = [
    ...usualFirst.map(({ key, values }) => ({
      key,
      values: values.map(({ value, tokens }) => ({ value, size: formatCounted(tokens, 'word') })),
    })),
    ...survey.crowdedKeys.map((key) => ({ key, values: [] })),
  ];
  const [dialog, choose] = useDialog(
    <ConditionsDialog
      title="Choose sentences"
      keys={listed}
      where={where}
      onChange={(next) => onChange({ where: next })}
    />,
  );
  const chosen = writeConditions(where);
  return (
    <div className={styles.controls}>
      {listed.length > 0 && (
        <Button icon={ListFilter} title={chosen} onClick={choose}>
          <span className={styles.chosen}>{chosen || 'All sentences'}</span>
        </Button>
      )}
      {keys.length > 0 && (
        <Select
          inline
          label="Split by"
          options={[
            { value: '', label: 'nothing' },
            ...keys.map(({ key, values }) => ({ value: key, label: `${key} (${values.length})` })),
          ]}
          value={splitBy ?? ''}
          onChange={(key) => onChange({ splitBy: key || null })}
        />
      )}
      <ExtractionChoice rules={rules} onChange={onChange} />
      {dialog}
    </div>
  );
}
