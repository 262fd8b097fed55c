import type { TestSet } from '../../../core/engine/api/evaluate.ts';
import { cached, setCached } from '../../queries/cache.ts';
import { engine } from '../../queries/engine.ts';
import { TextField, toastError } from '../../ui/index.ts';
import styles from './evaluate.module.css';

const LONGEST = 200;

/** Who labelled a test set. It is saved as it is typed, and stands in every export. */
export function CreditField({ set }: { set: TestSet }) {
  function credit(text: string): void {
    const labelledBy = text.slice(0, LONGEST);
    const sets = cached('listTestSets', {}) ?? [];
    setCached(
      'listTestSets',
      {},
      sets.map((each) => (each.id === set.id ? { ...each, labelledBy } : each)),
    );
    engine.creditTestSet({ set: set.id, labelledBy }).catch(toastError);
  }
  return (
    <div className={styles.wide}>
      <TextField
        inline
        label="Labelled by"
        placeholder="whom to credit"
        value={set.labelledBy}
        onChange={credit}
      />
    </div>
  );
}
