import { ArrowUpDown, FolderOpen, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { shareDone } from '../../core/engine/api/activity.ts';
import { isActive, type TrainingJob } from '../../core/engine/api/jobs.ts';
import type { RunSummary } from '../../core/engine/api/runs.ts';
import { openFiles, pickFiles } from '../files/open-files.ts';
import { progressText, useJobs } from '../queries/jobs.ts';
import { familyName, useRuns } from '../queries/runs.ts';
import { useEngine } from '../queries/use-engine.ts';
import { setDisplay, useDisplay } from '../state/display.ts';
import { select, useHistory } from '../state/selection.ts';
import {
  Button,
  Disclosure,
  Faint,
  formatCounted,
  IconButton,
  Menu,
  MenuChoice,
  ProgressBar,
  SearchField,
} from '../ui/index.ts';
import { arrangeRuns, namesApart, RUN_ORDERS } from './arrange-runs.ts';
import { BinDialog } from './BinDialog.tsx';
import { RunRow } from './RunRow.tsx';
import styles from './runs.module.css';

/** Fewer runs are all in sight, and need no filter. */
const RUNS_WITH_FILTER = 4;

export function RunsPanel() {
  const { data: runs = [], loading } = useEngine('listRuns', {});
  const order = useDisplay((display) => display.runOrder);
  const [filter, setFilter] = useState('');
  const [binShown, setBinShown] = useState(false);
  const jobs = useJobs((state) => state.jobs).filter((job) => job.kind === 'training');
  const waiting = jobs.filter(({ state }) => state === 'queued');
  const shownJobs = jobs.filter((job) => job.state === 'running' || job.state === 'failed');
  const families = arrangeRuns(runs, order, filter);
  return (
    <nav className={styles.panel} aria-label="Runs">
      <header>
        <h2>Runs</h2>
        <Menu trigger={<IconButton icon={ArrowUpDown} label="Sort the runs" />}>
          <MenuChoice options={RUN_ORDERS} value={order} onChange={(runOrder) => setDisplay({ runOrder })} />
        </Menu>
        <IconButton icon={FolderOpen} label="Open a file" onClick={() => void pickFiles().then(openFiles)} />
        <IconButton icon={Plus} label="New run" onClick={() => select({ view: 'train' })} />
      </header>
      {(runs.length >= RUNS_WITH_FILTER || filter !== '') && (
        <div className={styles.filter}>
          <SearchField label="Filter runs" value={filter} onChange={setFilter} />
        </div>
      )}
      <ul className={styles.list}>
        {families.map((family) => (
          <li key={family[0].family ?? family[0].id}>
            {family.length === 1 ? <RunWithCheckpoints run={family[0]} /> : <Family runs={family} />}
          </li>
        ))}
        {!loading && families.length === 0 && !jobs.some(isActive) && (
          <li className={styles.none}>
            {runs.length > 0 ? 'No run fits the filter.' : 'Models that you train or open are kept here.'}
          </li>
        )}
      </ul>
      {/* Below the runs, which would otherwise move whenever a job begins or ends. */}
      <ul className={styles.jobs}>
        {shownJobs.map((job) => (
          <JobRow key={job.id} job={job} />
        ))}
        {waiting.length > 0 && (
          <li className={styles.job}>
            <button type="button" className={styles.facts} onClick={() => select({ view: 'train' })}>
              {formatCounted(waiting.length, 'run')} waiting
            </button>
          </li>
        )}
      </ul>
      <footer>
        <Button variant="quiet" icon={Trash2} onClick={() => setBinShown(true)}>
          Bin
        </Button>
      </footer>
      {binShown && <BinDialog onClose={() => setBinShown(false)} />}
    </nav>
  );
}

function Family({ runs }: { runs: RunSummary[] }) {
  const name = familyName(runs[0]);
  const current = useHistory(({ present }) => runs.some(({ id }) => id === present.run));
  const seeds = new Set(runs.map(({ settings }) => settings?.seed)).size;
  const shortNames = namesApart(runs, (run) =>
    familyName(run) === name ? `seed ${run.settings?.seed}` : run.name,
  );
  const title = (
    <span title={name}>
      <span className={styles.name}>{name}</span>
      <span className={styles.facts}>
        <Faint>
          {formatCounted(seeds, 'seed')} · {formatCounted(runs[0].clusterCount, 'cluster')}
        </Faint>
      </span>
    </span>
  );
  return (
    <div className={styles.family} data-current={current}>
      <Disclosure defaultOpen title={title}>
        {runs.map((run, at) => (
          <RunWithCheckpoints key={run.id} run={run} shortName={shortNames[at]} />
        ))}
      </Disclosure>
    </div>
  );
}

function RunWithCheckpoints({ run, shortName }: { run: RunSummary; shortName?: string }) {
  const checkpoints = useRuns().filter((other) => other.checkpointOf === run.id);
  return (
    <>
      <RunRow run={run} shortName={shortName} />
      {checkpoints.length > 0 && (
        <div className={styles.checkpoints}>
          <Disclosure title={formatCounted(checkpoints.length, 'checkpoint')}>
            {checkpoints.map((checkpoint) => (
              <RunRow key={checkpoint.id} run={checkpoint} />
            ))}
          </Disclosure>
        </div>
      )}
    </>
  );
}

function JobRow({ job }: { job: TrainingJob }) {
  const { name, state } = job;
  const underWay = state === 'running' && progressText(job);
  return (
    <li className={styles.job}>
      <button type="button" onClick={() => select({ view: 'train' })}>
        <span className={styles.name}>{name}</span>
        <span className={styles.facts} data-state={state}>
          {underWay || (state === 'failed' ? 'Stopped. See why' : 'Starting…')}
        </span>
      </button>
      {underWay && <ProgressBar label={`Training ${name}`} share={shareDone(job)} />}
    </li>
  );
}
