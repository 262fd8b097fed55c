import { app, type Event } from 'electron';
import { askToQuit } from './dialogs.ts';
import type { Supervisor } from './supervisor.ts';

const ON_MAC = process.platform === 'darwin';

/** Asks before training is stopped, or before work is lost that could not be saved. */
export class Quitting {
  /** As the window last said. */
  unsaved = false;
  #stage: 'running' | 'asking' | 'leaving' = 'running';
  readonly #supervisor: Supervisor;

  /** The app must be ready: until then Electron would take the signals back. */
  constructor(supervisor: Supervisor) {
    this.#supervisor = supervisor;
    app.on('before-quit', (event) => this.#holdBack(event));
    app.on('browser-window-created', (_event, window) => {
      // On a Mac the app lives on without its window, and so does training.
      window.on('close', (event) => (!ON_MAC || this.unsaved) && this.#holdBack(event));
      // Windows sends no event of the app's when it shuts down.
      window.on('session-end', () => supervisor.stop());
    });
    app.on('window-all-closed', () => !ON_MAC && app.quit());
    app.on('will-quit', () => supervisor.stop());
    // Ctrl+C in a terminal, or a system that shuts down: nobody is there to answer.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => this.#leave());
  }

  #holdBack(event: Event): void {
    const { training } = this.#supervisor;
    if (this.#stage === 'leaving' || !(training || this.unsaved)) return;
    event.preventDefault();
    if (this.#stage === 'asking') return;
    this.#stage = 'asking';
    void askToQuit(training, this.unsaved).then((quit) => (quit ? this.#leave() : (this.#stage = 'running')));
  }

  #leave(): void {
    this.#stage = 'leaving';
    // At once, since the same signal may be ending the engine.
    this.#supervisor.stop();
    app.quit();
  }
}
