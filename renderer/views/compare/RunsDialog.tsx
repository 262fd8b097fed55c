import { useState } from 'react';
import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { Checkbox, Dialog } from '../../ui/index.ts';
import { goCompare } from './go.ts';
import styles from './compare.module.css';

export function RunsDialog({
  runs,
  chosen,
  onClose,
}: {
  runs: RunSummary[];
  chosen: string[];
  onClose: () => void;
}) {
  const [ticked, setTicked] = useState(chosen);
  return (
    <Dialog
      title="Runs to look in"
      action="Align"
      onClose={onClose}
      onSubmit={() => {
        goCompare({ among: ticked });
        onClose();
      }}
    >
      <div className={styles.ticks}>
        {runs.map(({ id, name }) => (
          <Checkbox
            key={id}
            label={name}
            value={ticked.includes(id)}
            onChange={(on) => setTicked(on ? [...ticked, id] : ticked.filter((each) => each !== id))}
          />
        ))}
      </div>
    </Dialog>
  );
}
