// An engine in a process of its own, which a test can kill or starve. It takes a checkpoint as often as it may.
import { connectWindow } from '../../core/engine/connect.ts';
import { createEngine } from '../../core/engine/engine.ts';

const engine = createEngine(process.argv[2], { checkpointSeconds: 0 });
connectWindow(engine, {
  send: (message) => process.send(message),
  onMessage: (listener) => process.on('message', listener),
  onClose: (listener) => process.on('disconnect', listener),
});
process.on('disconnect', () => process.exit());
process.on('SIGTERM', () => {
  engine.suspend();
  process.exit();
});
