import { useState } from 'react';
import {
  compareValues,
  type Condition,
  quantityOf,
  writeConditions,
} from '../../core/engine/api/conditions.ts';
import { Button, Checkbox, Dialog, Faint, Segmented, Select, TextField } from '../ui/index.ts';
import styles from './metadata.module.css';

/** A key without values has too many to list. */
export interface ListedKey {
  key: string;
  values: { value: string; size: string }[];
}

interface ConditionsDialogProps {
  title: string;
  keys: ListedKey[];
  where: Condition[];
  onChange: (where: Condition[]) => void;
}

const WAYS = [
  { value: 'values', label: 'Values' },
  { value: 'range', label: 'Range' },
  { value: 'pattern', label: 'Pattern' },
] as const;
type Way = (typeof WAYS)[number]['value'];

export const labelOfValue = (value: string) => value || '(none)';

const isEmpty = ({ values, ranges = [], pattern }: Condition) =>
  values.length + ranges.length === 0 && !pattern;

/** Chooses sentences by their metadata, with one condition for each key. Open it with `useDialog`. */
export function ConditionsDialog({ title, keys, onChange, ...props }: ConditionsDialogProps) {
  const [where, setWhere] = useState(props.where);
  const [key, setKey] = useState((where.at(0) ?? keys[0]).key);
  const isFiltered = (name: string) => where.some((condition) => condition.key === name);
  const listed = keys.find((each) => each.key === key) ?? { key, values: [] };
  return (
    <Dialog
      title={title}
      description="A sentence is used if it meets what is set under every key."
      action="Use these"
      disabled={where.some(isEmpty)}
      onSubmit={() => onChange(where)}
    >
      <Select
        inline
        label="Key"
        options={keys.map((each) => ({
          value: each.key,
          label: each.key + (isFiltered(each.key) ? ' (filtered)' : ''),
        }))}
        value={key}
        onChange={setKey}
      />
      <KeyCondition
        key={key}
        listed={listed}
        condition={where.find((condition) => condition.key === key)}
        onChange={(next) =>
          setWhere([...where.filter((other) => other.key !== key), ...(next ? [next] : [])])
        }
      />
      <p className={styles.written}>
        <Faint>
          {where.some(isEmpty)
            ? 'Tick at least one value.'
            : writeConditions(where) || 'No sentence is left out.'}
        </Faint>
      </p>
    </Dialog>
  );
}

interface KeyConditionProps {
  listed: ListedKey;
  condition: Condition | undefined;
  onChange: (condition: Condition | null) => void;
}

function KeyCondition({ listed: { key, values }, condition, onChange }: KeyConditionProps) {
  const [way, setWay] = useState<Way>(
    condition?.ranges ? 'range' : condition?.pattern || values.length === 0 ? 'pattern' : 'values',
  );
  const sorted = [...values].sort((a, b) => compareValues(a.value, b.value));
  const all = sorted.map(({ value }) => value);
  const ticked = all.filter(
    (value) => !condition || condition.values.includes(value) !== !!condition.exclude,
  );
  const tick = (chosen: string[]) => onChange(chosen.length === all.length ? null : { key, values: chosen });
  const { from = '', to = '' } = condition?.ranges?.[0] ?? {};
  function setRange(first: string, last: string): void {
    const range = { ...(first && { from: first.trim() }), ...(last && { to: last.trim() }) };
    onChange(first || last ? { key, values: [], ranges: [range] } : null);
  }
  const scale = all.some((value) => quantityOf(value))
    ? all.filter((value) => quantityOf(value))
    : all.filter(Boolean);

  return (
    <>
      <div className={styles.controls}>
        <Segmented
          label="Choose by"
          options={WAYS.filter(({ value }) => value !== 'values' || values.length > 0)}
          value={way}
          onChange={(next) => {
            setWay(next);
            onChange(null);
          }}
        />
        {way === 'values' && (
          <>
            <Button variant="quiet" onClick={() => tick(all)}>
              All
            </Button>
            <Button variant="quiet" onClick={() => tick([])}>
              None
            </Button>
          </>
        )}
      </div>
      <div className={styles.way}>
        {way === 'values' && (
          <ul className={styles.values} aria-label="Values">
            {sorted.map(({ value, size }) => (
              <li key={value}>
                <Checkbox
                  label={labelOfValue(value)}
                  value={ticked.includes(value)}
                  onChange={(on) => tick(on ? [...ticked, value] : ticked.filter((other) => other !== value))}
                />
                <Faint>{size}</Faint>
              </li>
            ))}
          </ul>
        )}
        {way === 'range' && (
          <>
            <TextField
              label="From"
              placeholder={scale.at(0)}
              value={from}
              onChange={(text) => setRange(text, to)}
            />
            <TextField
              label="To"
              help="Numbers, dates (1945-05-08), ages (2;06) or levels (B2). Both ends belong to the range, and either may stay empty."
              placeholder={scale.at(-1)}
              value={to}
              onChange={(text) => setRange(from, text)}
            />
          </>
        )}
        {way === 'pattern' && (
          <TextField
            label="Regular expression"
            help="It is looked for anywhere in the value. ^B2_ finds those that begin with B2_, and news|blog those with either word."
            value={condition?.pattern ?? ''}
            onChange={(pattern) => onChange(pattern ? { key, values: [], pattern } : null)}
          />
        )}
      </div>
    </>
  );
}
