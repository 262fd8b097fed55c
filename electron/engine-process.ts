import type { MessagePortMain } from 'electron';
import { endingOf, trainingOf } from '../core/engine/api/activity.ts';
import type { Channel } from '../core/engine/api/wire.ts';
import { connectWindow } from '../core/engine/connect.ts';
import { createEngine, type Engine } from '../core/engine/engine.ts';
import { describeFailure } from '../core/engine/failure.ts';
import { homeFolder } from '../core/engine/library/home.ts';
import type { EngineNews, EngineOrder } from './channels.ts';

function tell(news: EngineNews): void {
  process.parentPort.postMessage(news);
}

function channelOf(port: MessagePortMain): Channel {
  return {
    send: (message) => port.postMessage(message),
    onMessage: (listener) => port.on('message', ({ data }) => listener(data as Uint8Array)).start(),
    onClose: (listener) => port.on('close', listener),
  };
}

function takeOrders(engine: Engine): void {
  async function open(path: string): Promise<void> {
    const { outcome } = await engine.openPath(path);
    tell({ type: 'opened', path, succeeded: outcome.kind !== 'failure' });
  }
  process.parentPort.on('message', ({ data, ports }) => {
    const order = data as EngineOrder;
    if (order.type === 'connect') connectWindow(engine, channelOf(ports[0]));
    else if (order.type === 'open') void open(order.path);
    else {
      engine.suspend();
      process.exit();
    }
  });
}

function reportTraining(engine: Engine): void {
  const report = async () => tell({ type: 'training', training: trainingOf(await engine.api.listJobs({})) });
  engine.subscribe((event) => {
    if (event.type !== 'job-changed') return;
    void report();
    const ending = endingOf(event.job);
    if (ending) tell({ type: 'ended', ending });
  });
}

/** Main ends this process when it gets last words, and passes them on to the window. */
function giveUp(error: unknown): void {
  tell({ type: 'last-words', cause: describeFailure(error) });
}

process.on('uncaughtException', giveUp);
process.on('unhandledRejection', giveUp);
const engine = createEngine(homeFolder());
reportTraining(engine);
takeOrders(engine);
