import { useMemo, useState } from 'react';
import type { ClusterSummary, Overview as Matrix } from '../../../core/engine/api/clusters.ts';
import { type Table, tableOf } from '../../../core/engine/api/exports.ts';
import { findNote } from '../../../core/engine/api/notes.ts';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import { NamedPattern } from '../../patterns/Pattern.tsx';
import { useNotes } from '../../queries/notes.ts';
import { useEngine } from '../../queries/use-engine.ts';
import { Answered, Faint, formatPercent, Select, spaced, Word } from '../../ui/index.ts';
import { LayoutSwitch } from './LayoutSwitch.tsx';
import { MatrixFigure, type MatrixRow } from './Matrix.tsx';
import { type Cursor, type GridProps, OverviewGrid } from './OverviewGrid.tsx';
import styles from './overview.module.css';

const VERBS_EACH = ['1', '2', '3', '5'].map((value) => ({ value, label: value }));

export function Overview({ run, clusters }: { run: string; clusters: ClusterSummary[] }) {
  const [verbsEach, setVerbsEach] = useState('2');
  const [cursor, setCursor] = useState<Cursor>({ row: -1, column: -1 });
  const query = useEngine('getOverview', { run, verbsEach: Number(verbsEach) });
  const notes = useNotes(run).all;
  const overview = query.data;
  const rows = useMemo(
    () =>
      (overview?.clusters ?? []).map((cluster) => ({
        ...clusters.find((each) => each.cluster === cluster)!,
        name: findNote(notes, cluster).name,
      })),
    [overview, clusters, notes],
  );
  return (
    <>
      <div className={styles.tools}>
        <LayoutSwitch />
        <output>{overview && <Status overview={overview} rows={rows} cursor={cursor} />}</output>
        <Select
          inline
          label="Verbs for each cluster"
          options={VERBS_EACH}
          value={verbsEach}
          onChange={setVerbsEach}
        />
        {overview && (
          <ExportMenu
            name="the overview"
            figure={() => <MatrixFigure overview={overview} rows={rows} />}
            table={() => overviewTable(overview, rows)}
          />
        )}
      </div>
      <Answered query={query} what="the overview">
        {(answer) => <OverviewGrid overview={answer} rows={rows} cursor={cursor} onMove={setCursor} />}
      </Answered>
    </>
  );
}

function Status({ overview: { verbs, cells }, rows, cursor: { row, column } }: GridProps) {
  const share = cells.find((cell) => cell[0] === row && cell[1] === column)?.[2];
  if (!rows[row] && !verbs[column])
    return <Faint>Click, or use the arrow keys and Enter, to open a verb, a cluster or a reading.</Faint>;
  return (
    <>
      {verbs[column] && <Word>{verbs[column]}</Word>}
      {verbs[column] && rows[row] && `: ${share ? formatPercent(share) : 'under 2%'} in `}
      {rows[row] && (
        <>
          cluster {rows[row].cluster}, <NamedPattern name={rows[row].name} parts={rows[row].pattern} />
        </>
      )}
    </>
  );
}

function overviewTable({ verbs, cells }: Matrix, rows: MatrixRow[]): Table {
  return tableOf('Verbs by clusters, where p(c|v) is at least 2%', cells, [
    ['verb', ([, column]) => spaced(verbs[column])],
    ['cluster', ([row]) => rows[row].cluster],
    ['name', ([row]) => rows[row].name],
    ['pattern', ([row]) => spaced(rows[row].label)],
    ['p(c|v)', ([, , share]) => share],
  ]);
}
