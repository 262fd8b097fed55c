import { type ReactNode, useEffect } from 'react';
import type { View } from '../../core/engine/api/views.ts';
import { Help } from '../help/Help.tsx';
import { host } from '../host/index.ts';
import { useDisplay } from '../state/display.ts';
import { Toasts, TooltipProvider, useAppliedTheme } from '../ui/index.ts';
import { ClustersView } from '../views/clusters/ClustersView.tsx';
import { CompareView } from '../views/compare/CompareView.tsx';
import { EvaluateView } from '../views/evaluate/EvaluateView.tsx';
import { TrainView } from '../views/train/TrainView.tsx';
import { WordsView } from '../views/words/WordsView.tsx';
import { DropZone } from './DropZone.tsx';
import { ExportDialog } from './ExportDialog.tsx';
import { Views } from './Navigation.tsx';
import { RunsPanel } from './RunsPanel.tsx';
import { RunView } from './RunView.tsx';
import { TopBar } from './TopBar.tsx';
import { Troubles, useHasUnsaved } from './Troubles.tsx';
import { useCommands } from './use-commands.ts';
import styles from './shell.module.css';

const CONTENTS: Record<View, ReactNode> = {
  clusters: <RunView>{(run) => <ClustersView key={run.id} run={run} />}</RunView>,
  words: <RunView>{(run) => <WordsView key={run.id} run={run} />}</RunView>,
  compare: <RunView>{(run) => <CompareView run={run} />}</RunView>,
  evaluate: <RunView>{(run) => <EvaluateView run={run} />}</RunView>,
  train: <TrainView />,
};

export function App() {
  const runsShown = useDisplay((display) => display.runsShown);
  const hasUnsaved = useHasUnsaved();
  const { exporting, startExport, endExport } = useCommands();
  const theme = useDisplay((display) => display.theme);
  useAppliedTheme(theme);
  useEffect(() => host.showTheme?.(theme), [theme]);
  useEffect(() => host.setUnsaved?.(hasUnsaved), [hasUnsaved]);

  return (
    <TooltipProvider delayDuration={450} skipDelayDuration={150}>
      <div className={styles.app}>
        {runsShown && <RunsPanel />}
        <Views bar={<TopBar onExport={startExport} />} notices={<Troubles />}>
          {(view) => CONTENTS[view]}
        </Views>
      </div>
      {exporting && <ExportDialog run={exporting} onClose={endExport} />}
      <Help />
      <DropZone />
      <Toasts />
    </TooltipProvider>
  );
}
