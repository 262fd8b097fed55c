import { ArrowLeftRight, ListFilter, TableProperties } from 'lucide-react';
import { type Condition, writeConditions } from '../../../../core/engine/api/conditions.ts';
import {
  type ContrastSummary,
  FEWEST_UNITS,
  type MetadataKey,
} from '../../../../core/engine/api/contrast.ts';
import { ConditionsDialog, labelOfValue } from '../../../metadata/ConditionsDialog.tsx';
import { formatCounted, IconButton, Select, Tooltip, useDialog } from '../../../ui/index.ts';
import { coloursOf, LETTERS, Marker, type SideName } from '../sides.tsx';
import styles from './parts.module.css';

/** `key` is the one whose values the bar offers. */
export type Asked = ContrastSummary['question'] & { key: string };

const UNIT =
  'What the test takes to be independent, and shuffles between the sides. Choose the speaker or author where each has several documents.';

/** `chosen` is a unit that the user has chosen. */
export function proposalFor({ key, proposed, unit }: MetadataKey, chosen = unit): Asked {
  return { key, ...proposed!, unit: chosen === key ? unit : chosen };
}

interface SidesBarProps {
  run: string;
  keys: MetadataKey[];
  asked: Asked;
  onChange: (asked: Asked) => void;
  addMetadata: () => void;
}

export function SidesBar({ addMetadata, ...props }: SidesBarProps) {
  const { keys, asked, onChange } = props;
  const units = keys
    .filter(({ key, valueCount }) => valueCount >= FEWEST_UNITS || key === asked.unit)
    .map(({ key }) => key);
  const isProposedUnit = keys.some(({ key, unit }) => key === asked.key && unit === asked.unit);
  return (
    <div className={styles.sides}>
      <Select
        inline
        label="By"
        options={keys.map(({ key, isOrdered }) => ({
          value: key,
          label: isOrdered ? `${key} (trend)` : key,
        }))}
        value={asked.key}
        onChange={(name) =>
          onChange(
            proposalFor(
              keys.find(({ key }) => key === name)!,
              isProposedUnit ? undefined : asked.unit,
            ),
          )
        }
      />
      <Side side="a" {...props} />
      <IconButton
        icon={ArrowLeftRight}
        label="Swap A and B"
        onClick={() => onChange({ ...asked, a: asked.b, b: asked.a })}
      />
      <Side side="b" {...props} />
      <Tooltip content={UNIT}>
        <span className={styles.unit}>
          <Select
            inline
            label="Unit"
            options={[...new Set(['document', ...units])].map((value) => ({ value, label: value }))}
            value={asked.unit}
            onChange={(unit) => onChange({ ...asked, unit })}
          />
        </span>
      </Tooltip>
      <IconButton icon={TableProperties} label="Add metadata…" onClick={addMetadata} />
    </div>
  );
}

function Side({ side, run, keys, asked, onChange }: Omit<SidesBarProps, 'addMetadata'> & { side: SideName }) {
  const { key, values, isOrdered, proposed } = keys.find((each) => each.key === asked.key) ?? keys[0];
  const other = asked[side === 'a' ? 'b' : 'a'];
  const set = (where: Condition[]) => onChange({ ...asked, [side]: where });
  const [dialog, open] = useDialog(
    <ConditionsDialog
      title={`The sentences of ${LETTERS[side]}`}
      keys={keys.map((each) => ({
        key: each.key,
        values:
          each.valueCount > each.values.length
            ? []
            : each.values.map(({ value, documents }) => ({
                value,
                size: formatCounted(documents, 'document'),
              })),
      }))}
      where={asked[side]}
      onChange={set}
    />,
  );
  const shortly = (where: Condition[]) =>
    writeConditions(where)
      .replace(`${key}=`, '')
      .replace(/(?<=\d)\.\.(?=\d)/, '–');
  const offered: [Condition[], string][] = [
    ...(isOrdered
      ? [proposed!.a, proposed!.b].map((where): [Condition[], string] => [where, shortly(where)])
      : []),
    ...values.map(({ value }): [Condition[], string] => [[{ key, values: [value] }], labelOfValue(value)]),
    // The other side lies within all sentences, and is compared with the rest of them.
    ...(other.length > 0 ? [[[], 'all the rest'] satisfies [Condition[], string]] : []),
  ];
  const choices = new Map(
    [[asked[side], shortly(asked[side])] as const, ...offered].map(([where, label]) => [
      JSON.stringify(where),
      { where, label },
    ]),
  );
  const current = JSON.stringify(asked[side]);
  const order = [...new Set([...offered.map(([where]) => JSON.stringify(where)), current])];
  return (
    <span className={styles.side}>
      <Marker side={side} colours={coloursOf(run, run)} />
      <Select
        inline
        label={LETTERS[side]}
        options={order.map((value) => ({ value, label: choices.get(value)!.label }))}
        value={current}
        onChange={(value) => set(choices.get(value)!.where)}
      />
      <IconButton icon={ListFilter} label={`Conditions of ${LETTERS[side]}…`} onClick={open} />
      {dialog}
    </span>
  );
}
