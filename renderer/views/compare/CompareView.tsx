import { ArrowLeftRight, GitCompareArrows } from 'lucide-react';
import { differingSettings } from '../../../core/engine/api/grid.ts';
import { type RunSummary, seedsOf } from '../../../core/engine/api/runs.ts';
import { switchRun, useRuns } from '../../queries/runs.ts';
import { TABS } from '../../state/compare-place.ts';
import { Button, EmptyState, Faint, IconButton, Segmented } from '../../ui/index.ts';
import { AlignmentTab } from './AlignmentTab.tsx';
import { AlternationsTab } from './AlternationsTab.tsx';
import { ChangesTab } from './ChangesTab.tsx';
import { goCompare, usePlace } from './go.ts';
import { PartsTab, useHasParts } from './parts/PartsTab.tsx';
import { RecurrenceTab } from './RecurrenceTab.tsx';
import { RunSelect } from './RunSelect.tsx';
import { coloursOf, Marker } from './sides.tsx';
import { SlotsTab } from './SlotsTab.tsx';
import { TrainSeeds } from './TrainSeeds.tsx';
import styles from './compare.module.css';

export function CompareView({ run }: { run: RunSummary }) {
  const runs = useRuns();
  const place = usePlace();
  const rest = runs.filter(({ id }) => id !== run.id);
  const other =
    rest.find(({ id }) => id === place.other) ??
    seedsOf(run, runs).at(1) ??
    rest.find(({ checkpointOf }) => !checkpointOf) ??
    rest.at(0);
  const hasParts = useHasParts(run.id);
  const tab = place.tab ?? (hasParts === false ? 'clusters' : 'parts');
  const needsOther = tab === 'clusters' || tab === 'changes';

  return (
    <div className={styles.view}>
      <header className={styles.bar}>
        <Segmented
          label="What to compare"
          options={TABS}
          value={tab}
          onChange={(next) => goCompare({ tab: next, row: null })}
        />
        {needsOther && other && <Settings a={run} b={other} />}
        {needsOther && other && <RunPair a={run} b={other} />}
      </header>
      {needsOther && !other && <OnlyOneRun run={run} />}
      {tab === 'parts' && <PartsTab key={run.id} run={run.id} />}
      {tab === 'clusters' && other && <AlignmentTab key={run.id + other.id} a={run} b={other} />}
      {tab === 'changes' && other && <ChangesTab key={run.id + other.id} a={run} b={other} />}
      {tab === 'seeds' && <RecurrenceTab key={run.id} run={run} />}
      {tab === 'slots' && <SlotsTab run={run} other={other} />}
      {tab === 'alternations' && <AlternationsTab key={run.id} run={run} />}
    </div>
  );
}

function RunPair({ a, b }: { a: RunSummary; b: RunSummary }) {
  const colours = coloursOf(a.id, b.id);
  function chooseA(id: string) {
    switchRun(id);
    goCompare({ other: id === b.id ? a.id : b.id, row: null }, {}, { replace: true });
  }
  return (
    <div className={styles.runPair}>
      <Marker side="a" colours={colours} />
      <RunSelect inline label="A" value={a.id} onChange={chooseA} />
      <IconButton icon={ArrowLeftRight} label="Swap A and B" onClick={() => chooseA(b.id)} />
      <Marker side="b" colours={colours} />
      <RunSelect
        inline
        label="B"
        value={b.id}
        without={a.id}
        onChange={(other) => goCompare({ other, row: null })}
      />
    </div>
  );
}

function Settings({ a, b }: { a: RunSummary; b: RunSummary }) {
  const differing = differingSettings([a, b]);
  return (
    <ul className={styles.settings} aria-label="Settings that differ">
      <li>
        <Faint>{differing.length > 0 ? 'They differ in' : 'Their data and settings are the same.'}</Faint>
      </li>
      {differing.map(({ name, values }) => (
        <li key={name}>
          <strong>{name}</strong> {values[0]} <Faint>against</Faint> {values[1]}
        </li>
      ))}
    </ul>
  );
}

function OnlyOneRun({ run }: { run: RunSummary }) {
  return (
    <EmptyState
      icon={GitCompareArrows}
      title="There is only one run so far"
      actions={
        <>
          <TrainSeeds run={run} variant="primary" />
          <Button onClick={() => goCompare({ tab: 'slots' })}>Compare two verbs or slots</Button>
          <Button onClick={() => goCompare({ tab: 'alternations' })}>Find alternations</Button>
        </>
      }
    >
      More seeds show which of its clusters recur. Or compare within this run.
    </EmptyState>
  );
}
