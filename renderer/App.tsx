import { Tabs } from 'radix-ui';
import { type ReactNode, useEffect } from 'react';
import type { View } from '../core/engine/api/views.ts';
import { Help } from './help/Help.tsx';
import { host } from './host/index.ts';
import { DropZone } from './shell/DropZone.tsx';
import { ExportDialog } from './shell/ExportDialog.tsx';
import { Rescue } from './shell/Rescue.tsx';
import { RunsPanel } from './shell/RunsPanel.tsx';
import { RunView } from './shell/RunView.tsx';
import { TopBar } from './shell/TopBar.tsx';
import { Troubles, useHasUnsaved } from './shell/Troubles.tsx';
import { useCommands } from './shell/use-commands.ts';
import { useDisplay } from './state/display.ts';
import { select, useHistory } from './state/selection.ts';
import { Toasts, TooltipProvider, useAppliedTheme } from './ui/index.ts';
import { ClustersView } from './views/clusters/ClustersView.tsx';
import { CompareView } from './views/compare/CompareView.tsx';
import { EvaluateView } from './views/evaluate/EvaluateView.tsx';
import { TrainView } from './views/train/TrainView.tsx';
import { WordsView } from './views/words/WordsView.tsx';
import styles from './shell/shell.module.css';

const CONTENTS: Record<View, ReactNode> = {
  clusters: <RunView>{(run) => <ClustersView key={run.id} run={run} />}</RunView>,
  words: <RunView>{(run) => <WordsView key={run.id} run={run} />}</RunView>,
  compare: <RunView>{(run) => <CompareView run={run} />}</RunView>,
  evaluate: <RunView>{(run) => <EvaluateView run={run} />}</RunView>,
  train: <TrainView />,
};

export function App() {
  const view = useHistory((history) => history.present.view);
  const run = useHistory((history) => history.present.run);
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
        <Tabs.Root
          className={styles.column}
          value={view}
          onValueChange={(next) => select({ view: next as View })}
        >
          <TopBar onExport={startExport} />
          <main className={styles.column} tabIndex={-1}>
            <Troubles />
            <Tabs.Content value={view} className={styles.view} tabIndex={-1} key={view}>
              <Rescue title="This view cannot be shown" subject={run}>
                {CONTENTS[view]}
              </Rescue>
            </Tabs.Content>
          </main>
        </Tabs.Root>
      </div>
      {exporting && <ExportDialog run={exporting} onClose={endExport} />}
      <Help />
      <DropZone />
      <Toasts />
    </TooltipProvider>
  );
}
