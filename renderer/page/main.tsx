// The entry of an exported page.
import '../host/no-eval.ts';
import { createRoot } from 'react-dom/client';
import type { Score } from '../../core/engine/api/clusters.ts';
import { setDisplay } from '../state/display.ts';
import { connectToEngine } from '../state/engine.ts';
import { refreshRuns, useRuns } from '../state/runs.ts';
import { select } from '../state/selection.ts';
import { messageOf } from '../ui/index.ts';
import { keepClicksSteady } from '../ui/steady-clicks.ts';
import { PageApp } from './PageApp.tsx';

const root = document.getElementById('root')!;

async function start(): Promise<void> {
  const { score, minSupport, methods = '' } = root.dataset;
  setDisplay({ score: score as Score, minSupport: Number(minSupport) });
  connectToEngine(() => {});
  await refreshRuns();
  const [run] = useRuns.getState().runs;
  select({ run: run.id }, { replace: true });
  keepClicksSteady();
  createRoot(root).render(<PageApp run={run} methods={methods} />);
}

start().catch((error: unknown) => (root.textContent = `This page cannot be shown. ${messageOf(error)}`));
