import { Dices, Ellipsis, GitCompareArrows, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { RunSummary } from '../../core/engine/api/runs.ts';
import { refresh } from '../queries/cache.ts';
import { engine } from '../queries/engine.ts';
import { runColour, switchRun } from '../queries/runs.ts';
import { select, useHistory } from '../state/selection.ts';
import {
  Dialog,
  formatCounted,
  IconButton,
  Menu,
  MenuItem,
  TextField,
  toastError,
  toastUndoable,
  useDialog,
} from '../ui/index.ts';
import { goCompare } from '../views/compare/go.ts';
import { TrainSeedsDialog } from '../views/compare/TrainSeeds.tsx';
import styles from './runs.module.css';

const LONGEST_NAME = 200;

/** The most telling facts first. */
export function describeRun({ settings, clusterCount, tokenCount, hierarchyName }: RunSummary): string[] {
  return [
    settings?.method ?? 'imported',
    formatCounted(clusterCount, 'cluster'),
    settings && formatCounted(settings.iterations, 'iteration'),
    settings && `seed ${settings.seed}`,
    tokenCount > 0 && formatCounted(Math.round(tokenCount), 'token'),
    hierarchyName,
  ].filter((fact) => typeof fact === 'string');
}

export function RunDot({ run }: { run: RunSummary }) {
  return <span className={styles.dot} style={{ background: runColour(run.id) }} />;
}

/** Within its family, a run goes by a `shortName`. */
export function RunRow({ run, shortName }: { run: RunSummary; shortName?: string }) {
  const current = useHistory(({ present }) => present.run === run.id);
  const [renameDialog, askForName] = useDialog(<RenameDialog run={run} />);
  const [seedsDialog, askForSeeds] = useDialog(<TrainSeedsDialog run={run} />);
  const [method, size, iterations] = describeRun(run);
  return (
    <div className={styles.run}>
      <button
        type="button"
        aria-current={current}
        aria-label={shortName && run.name}
        onClick={() => switchRun(run.id)}
      >
        <span className={styles.name} title={run.name}>
          <RunDot run={run} /> {shortName ?? run.name}
        </span>
        {!shortName && (
          <span className={styles.facts}>
            {run.checkpointOf ? `after ${iterations}` : `${method} · ${size}`}
          </span>
        )}
      </button>
      <Menu trigger={<IconButton icon={Ellipsis} label={`Actions for ${run.name}`} />}>
        <MenuItem icon={Pencil} onSelect={askForName}>
          Rename…
        </MenuItem>
        {!current && (
          <MenuItem
            icon={GitCompareArrows}
            onSelect={() => goCompare({ tab: 'clusters', other: run.id, row: null })}
          >
            Compare with the current run
          </MenuItem>
        )}
        {run.resumable && (
          <MenuItem icon={Dices} onSelect={askForSeeds}>
            Train more seeds…
          </MenuItem>
        )}
        <MenuItem icon={Trash2} onSelect={() => void deleteRun(run).catch(toastError)}>
          Delete
        </MenuItem>
      </Menu>
      {seedsDialog}
      {renameDialog}
    </div>
  );
}

async function deleteRun({ id, name }: RunSummary): Promise<void> {
  const deleted = await engine.deleteRun({ run: id });
  await refresh('runs');
  const before = useHistory.getState().present;
  const wasShown = before.run !== null && deleted.includes(before.run);
  if (wasShown) select({ run: null }, { replace: true });

  async function undo() {
    await engine.restoreRuns({ runs: deleted });
    await refresh('runs');
    if (wasShown) select(before);
  }
  toastUndoable(`Moved ${name} to the bin.`, undo);
}

function RenameDialog({ run }: { run: RunSummary }) {
  const [name, setName] = useState(run.name);
  const error =
    name.trim().length > LONGEST_NAME ? `A name has at most ${LONGEST_NAME} characters.` : undefined;
  return (
    <Dialog
      title="Rename run"
      action="Rename"
      disabled={name.trim() === '' || error !== undefined}
      staysOpen
      onSubmit={(close) => void engine.renameRun({ run: run.id, name }).then(close, toastError)}
    >
      <TextField label="Name" value={name} error={error} onChange={setName} />
    </Dialog>
  );
}
