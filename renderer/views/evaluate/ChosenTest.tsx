import type { ReactNode } from 'react';
import type { MeasureName, TestSet } from '../../../core/engine/api/evaluate.ts';
import { EmptyState } from '../../ui/index.ts';
import { CreditField } from './CreditField.tsx';
import { SetField, type SetFieldProps } from './SetField.tsx';
import type { SetChoice } from './test-sets.ts';
import { WORDING } from './wording.ts';
import styles from './evaluate.module.css';

interface ChosenTestProps {
  measure: MeasureName;
  choice: SetChoice;
  /** Another way to a test than a file. */
  offer?: { text: string; button: ReactNode };
  /** A second file, which takes what is dropped once the first is chosen. */
  second?: Omit<SetFieldProps, 'takesDrops'>;
  /** The set whose labels are judged by. */
  credited?: TestSet;
  children: (chosen: TestSet) => ReactNode;
}

/** Asks for a measure's file, and once that is chosen, shows its fields above the results. */
export function ChosenTest({ measure, choice, offer, second, credited, children }: ChosenTestProps) {
  const { icon, needs, file, field, add } = WORDING[measure];
  const { chosen } = choice;
  const first = <SetField label={field} choice={choice} add={add} takesDrops={!chosen || !second} />;
  if (!chosen) {
    const actions = (
      <div className={styles.invitation}>
        {offer?.button}
        {first}
      </div>
    );
    return (
      <EmptyState icon={icon} title={needs} actions={actions}>
        {offer && `${offer.text}\n\n`}
        {file}
      </EmptyState>
    );
  }
  return (
    <>
      <div className={styles.tools}>
        {first}
        {second && <SetField {...second} takesDrops />}
        {credited && <CreditField set={credited} />}
      </div>
      {children(chosen)}
    </>
  );
}
