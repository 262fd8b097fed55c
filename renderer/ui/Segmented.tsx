import { RadioGroup } from 'radix-ui';
import type { Choosing } from './option.ts';
import styles from './controls.module.css';

type SegmentedProps<Value extends string> = Choosing<Value> & { label: string };

/** One choice among a few, all in sight. */
export function Segmented<Value extends string>({ label, value, options, onChange }: SegmentedProps<Value>) {
  return (
    <RadioGroup.Root className={styles.segmented} aria-label={label} value={value} onValueChange={onChange}>
      {options.map((option) => (
        <RadioGroup.Item key={option.value} value={option.value}>
          {option.label}
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}
