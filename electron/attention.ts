import { BrowserWindow, Notification } from 'electron';
import type { Ending } from '../core/engine/api/activity.ts';
import type { Command } from '../core/engine/api/desktop.ts';
import type { Supervisor } from './supervisor.ts';

const NO_BAR = -1;

/** Keeps a user who works in another program informed: by the task bar, and by a notice when a run ends. */
export function followTraining(supervisor: Supervisor, send: (command: Command) => void): void {
  // The latest of each kind. So a sweep leaves one notice and not twenty, and no success hides a failure.
  const notices = new Map<'success' | 'failure', Notification>();

  function announce({ headline, detail, run }: Ending): void {
    if (BrowserWindow.getAllWindows().some((window) => window.isFocused())) return;
    const kind = run ? 'success' : 'failure';
    const notice = new Notification({ title: headline, body: detail });
    notices.get(kind)?.close();
    notices.set(kind, notice);
    notice.on('click', () => send(run ? { type: 'run', run } : { type: 'view', view: 'train' }));
    notice.show();
  }

  supervisor.on('training', (training) => {
    for (const window of BrowserWindow.getAllWindows()) window.setProgressBar(training?.share ?? NO_BAR);
  });
  supervisor.on('ended', announce);
  supervisor.on('lost', (reason) => {
    const { training } = supervisor;
    if (training) announce({ headline: `${training.name} was cut short`, detail: reason, run: null });
  });
}
