import { EventEmitter, once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { app, MessageChannelMain, type MessagePortMain, type UtilityProcess, utilityProcess } from 'electron';
import { builtFile } from '../core/built-file.ts';
import type { Ending, Training } from '../core/engine/api/activity.ts';
import type { EngineNews, EngineOrder } from './channels.ts';
import { Deaths, describeDeath } from './deaths.ts';
import { askToTryAgain } from './dialogs.ts';

const SERVICE_NAME = 'Verbscope engine';
/** Electron gives the reason for a crash in an event of its own, which may follow the exit. */
const MILLISECONDS_FOR_REASON = 200;
const MILLISECONDS_TO_QUIT = 3000;

interface Events {
  started: [];
  training: [training: Training | null];
  ended: [ending: Ending];
  opened: [path: string, succeeded: boolean];
  lost: [reason: string];
}

/** Keeps the engine's process: it passes on its news, says why it died, and starts another. */
export class Supervisor extends EventEmitter<Events> {
  training: Training | null = null;
  #process: UtilityProcess | null = null;
  readonly #deaths = new Deaths();
  #cause: string | undefined;
  #stopped = false;

  constructor() {
    super();
    app.on('child-process-gone', (_event, { name, reason }) => {
      if (name === SERVICE_NAME) this.#cause ??= describeDeath(reason);
    });
  }

  /** A window's end of a new line that leads straight to the engine. */
  async connect(): Promise<MessagePortMain> {
    const { port1, port2 } = new MessageChannelMain();
    await this.#order({ type: 'connect' }, [port1]);
    return port2;
  }

  open(path: string): void {
    void this.#order({ type: 'open', path });
  }

  start(): void {
    const child = utilityProcess.fork(builtFile('engine-process.cjs'), [], {
      serviceName: SERVICE_NAME,
      // Never 'inherit' beside 'pipe': started from Explorer, the app has no handle to pass on, and Chromium aborts.
      stdio: 'pipe',
    });
    this.#process = child;
    this.#cause = undefined;
    child.on('message', (news: EngineNews) => this.#hear(news));
    child.stdout?.on('data', (text: Buffer) => process.stdout.write(text));
    child.stderr?.on('data', (text: Buffer) => {
      process.stderr.write(text);
      // When its heap is full, V8 says so here and aborts, which Electron takes for any crash.
      if (text.includes('heap out of memory')) this.#cause = describeDeath('oom');
    });
    child.on('exit', (code) => void this.#replace(code));
    this.emit('started');
  }

  /** Lets the engine note that its training was stopped on purpose, so that it goes on unasked at the next launch. */
  async stop(): Promise<void> {
    this.#stopped = true;
    if (!this.#process) return;
    void this.#order({ type: 'quit' });
    await Promise.race([once(this.#process, 'exit'), setTimeout(MILLISECONDS_TO_QUIT)]);
  }

  async #order(order: EngineOrder, ports: MessagePortMain[] = []): Promise<void> {
    if (!this.#process) await once(this, 'started');
    this.#process?.postMessage(order, ports);
  }

  #hear(news: EngineNews): void {
    switch (news.type) {
      case 'training':
        this.training = news.training;
        return void this.emit('training', news.training);
      case 'ended':
        return void this.emit('ended', news.ending);
      case 'opened':
        return void this.emit('opened', news.path, news.succeeded);
      case 'last-words':
        this.#cause ??= news.cause.replace(/\.$/, '');
        this.#process?.kill();
    }
  }

  async #replace(code: number): Promise<void> {
    this.#process = null;
    await setTimeout(MILLISECONDS_FOR_REASON);
    if (this.#stopped) return;
    const reason = `The engine stopped: ${this.#cause ?? `it exited with code ${code}`}.`;
    this.emit('lost', reason);
    this.#hear({ type: 'training', training: null });
    if (!this.#deaths.isOneTooMany() || (await askToTryAgain('The engine keeps stopping', reason)))
      this.start();
  }
}
