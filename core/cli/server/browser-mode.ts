import { constants } from 'node:os';
import { UserError } from '../../base/user-error.ts';
import { createEngine } from '../../engine/engine.ts';
import { homeFolder } from '../../engine/library/home.ts';
import { STOP_SIGNALS } from '../stop-signals.ts';
import { startServer } from './server.ts';

/** Serves the app until the process ends, showing `file` if there is one. */
export async function runBrowserMode(file: string | undefined, port: number): Promise<void> {
  const engine = createEngine(homeFolder());
  for (const signal of STOP_SIGNALS) {
    process.once(signal, () => {
      engine.suspend();
      process.exit(128 + constants.signals[signal]);
    });
  }
  if (file !== undefined) {
    const { outcome } = await engine.openPath(file);
    if (outcome.kind === 'failure') throw new UserError(outcome.message);
  }
  const { url } = await startServer(engine, port);
  console.error('Open this address in a browser. Ctrl+C stops Verbscope.');
  console.log(url);
}
