import { ListFilter } from 'lucide-react';
import { useState } from 'react';
import type { Survey } from '../../../core/engine/api/corpus.ts';
import type { Subcorpus } from '../../files/chosen-data.ts';
import { Button, Checkbox, Dialog, Faint, formatCounted, Select } from '../../ui/index.ts';
import { ExtractionChoice } from './ExtractionChoice.tsx';
import styles from './data.module.css';

type Where = Subcorpus['where'];

interface DataSubcorpusProps {
  survey: Survey;
  subcorpus: Subcorpus;
  onChange: (change: Partial<Subcorpus>) => void;
}

const USUAL_KEY = /genre|register|role|^file$/i;

const labelOf = (value: string) => value || '(none)';

/** Filters and splits a corpus by the metadata that was found in it. */
export function DataSubcorpus({
  survey,
  subcorpus: { where, splitBy, ...rules },
  onChange,
}: DataSubcorpusProps) {
  const [choosing, setChoosing] = useState(false);
  const keys = survey.keys
    .filter(({ values }) => values.length > 1)
    .sort((a, b) => a.key.localeCompare(b.key));
  const chosen = where.map(({ key, values }) => `${key}: ${values.map(labelOf).join(', ')}`).join('; ');
  return (
    <div className={styles.controls}>
      {keys.length > 0 && (
        <>
          <Button icon={ListFilter} title={chosen} onClick={() => setChoosing(true)}>
            <span className={styles.chosen}>{chosen || 'All sentences'}</span>
          </Button>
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
        </>
      )}
      <ExtractionChoice rules={rules} onChange={onChange} />
      {choosing && (
        <SentenceChoice
          keys={keys}
          where={where}
          onClose={() => setChoosing(false)}
          onChange={(next) => onChange({ where: next })}
        />
      )}
    </div>
  );
}

interface SentenceChoiceProps {
  keys: Survey['keys'];
  where: Where;
  onChange: (where: Where) => void;
  onClose: () => void;
}

function SentenceChoice({ keys, onChange, onClose, ...props }: SentenceChoiceProps) {
  const [where, setWhere] = useState(props.where);
  const [key, setKey] = useState(
    (where.at(0) ?? keys.find((each) => USUAL_KEY.test(each.key)) ?? keys[0]).key,
  );
  const values = keys.find((other) => other.key === key)?.values ?? [];
  const all = values.map(({ value }) => value);
  const ticked = where.find((condition) => condition.key === key)?.values ?? all;

  function tick(chosen: string[]): void {
    const others = where.filter((condition) => condition.key !== key);
    setWhere(chosen.length === all.length ? others : [...others, { key, values: chosen }]);
  }

  return (
    <Dialog
      title="Choose sentences"
      description="A sentence is used if its value is ticked under every key."
      action="Use these"
      disabled={where.some((condition) => condition.values.length === 0)}
      onClose={onClose}
      onSubmit={() => {
        onChange(where);
        onClose();
      }}
    >
      <div className={styles.controls}>
        <Select
          inline
          label="Key"
          options={keys.map((each) => ({
            value: each.key,
            label: where.some((condition) => condition.key === each.key)
              ? `${each.key} (filtered)`
              : each.key,
          }))}
          value={key}
          onChange={setKey}
        />
        <Button variant="quiet" onClick={() => tick(all)}>
          All
        </Button>
        <Button variant="quiet" onClick={() => tick([])}>
          None
        </Button>
      </div>
      <ul className={styles.values} aria-label="Values">
        {values.map(({ value, tokens }) => (
          <li key={value}>
            <Checkbox
              label={labelOf(value)}
              value={ticked.includes(value)}
              onChange={(on) => tick(on ? [...ticked, value] : ticked.filter((other) => other !== value))}
            />
            <Faint>{formatCounted(tokens, 'word')}</Faint>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
