import { useState } from 'react';
import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { Checkboxes, Dialog } from '../../ui/index.ts';
import { goCompare } from './go.ts';
import styles from './compare.module.css';

export function RunsDialog({ runs, chosen }: { runs: RunSummary[]; chosen: string[] }) {
  const [ticked, setTicked] = useState(chosen);
  const options = runs.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Dialog title="Runs to look in" action="Align" onSubmit={() => goCompare({ among: ticked })}>
      <div className={styles.ticks}>
        <Checkboxes options={options} value={ticked} onChange={setTicked} />
      </div>
    </Dialog>
  );
}
