import { app, type Event } from 'electron';
import { askToQuit } from './dialogs.ts';
import type { Supervisor } from './supervisor.ts';

const ON_MAC = process.platform === 'darwin';

/** Asks before training is stopped, or before work is lost that could not be saved. */
export class Quitting {
  /** As the window last said. */
  unsaved = false;
  #stage: 'running' | 'asking' | 'stopping' | 'stopped' = 'running';
  readonly #supervisor: Supervisor;

  /** The app must be ready: until then Electron would take the signals back. */
  constructor(supervisor: Supervisor) {
    this.#supervisor = supervisor;
    app.on('before-quit', (event) => this.#holdBack(event));
    app.on('browser-window-created', (_event, window) => {
      // On a Mac the app lives on without its window, and so does training.
      window.on('close', (event) => {
        if (this.unsaved || (supervisor.training && !ON_MAC)) this.#holdBack(event);
      });
      // Windows sends no event of the app's when it shuts down.
      window.on('session-end', () => void supervisor.stop());
    });
    app.on('window-all-closed', () => !ON_MAC && app.quit());
    // Ctrl+C in a terminal, or a system that shuts down: nobody is there to answer.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => void this.#leave());
  }

  #holdBack(event: Event): void {
    if (this.#stage === 'stopped') return;
    event.preventDefault();
    if (this.#stage === 'running') void this.#consider();
  }

  async #consider(): Promise<void> {
    const { training } = this.#supervisor;
    this.#stage = 'asking';
    if (!(training || this.unsaved) || (await askToQuit(training, this.unsaved))) await this.#leave();
    else this.#stage = 'running';
  }

  async #leave(): Promise<void> {
    this.#stage = 'stopping';
    await this.#supervisor.stop();
    this.#stage = 'stopped';
    // A quit that has just been held back must be over before the next begins.
    setImmediate(() => app.quit());
  }
}
