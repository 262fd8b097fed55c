import { useState } from 'react';
import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { Checkboxes, Dialog } from '../../ui/index.ts';
import { goCompare } from './go.ts';
import styles from './compare.module.css';

/** The selected run joins the choice, so that the same runs are compared when another of them is selected. */
export function RunsDialog({ run, runs, chosen }: { run: string; runs: RunSummary[]; chosen: string[] }) {
  const [ticked, setTicked] = useState(chosen);
  const options = runs.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Dialog
      title="Runs to look in"
      action="Align"
      onSubmit={() => goCompare({ among: ticked.length > 0 ? [run, ...ticked] : null })}
    >
      <div className={styles.ticks}>
        <Checkboxes options={options} value={ticked} onChange={setTicked} />
      </div>
    </Dialog>
  );
}
