// The entry of an exported page.
import '../host/no-eval.ts';
import { createRoot } from 'react-dom/client';
import type { Score } from '../../core/engine/api/clusters.ts';
import { cache } from '../queries/cache.ts';
import { connectToEngine } from '../queries/engine.ts';
import { engineQuery } from '../queries/use-engine.ts';
import { shareHistoryWithBrowser } from '../shell/browser-history.ts';
import { setDisplay } from '../state/display.ts';
import { select } from '../state/selection.ts';
import { messageOf } from '../ui/index.ts';
import { keepClicksSteady } from '../ui/steady-clicks.ts';
import { PageApp } from './PageApp.tsx';

const root = document.getElementById('root')!;

async function start(): Promise<void> {
  const { score, minSupport, methods = '' } = root.dataset;
  setDisplay({ score: score as Score, minSupport: Number(minSupport) });
  connectToEngine(() => {});
  const [run] = (await cache.fetchQuery(engineQuery('listRuns', {}))).answer;
  shareHistoryWithBrowser();
  select({ run: run.id }, { replace: true });
  keepClicksSteady();
  createRoot(root).render(<PageApp run={run} methods={methods} />);
}

start().catch((error: unknown) => (root.textContent = `This page cannot be shown. ${messageOf(error)}`));
