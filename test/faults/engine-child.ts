// An engine in a process of its own, which a test can kill or starve. It takes a checkpoint as often as it may.
import { writeSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { connectWindow } from '../../core/engine/connect.ts';
import { createEngine } from '../../core/engine/engine.ts';

const engine = createEngine(process.argv[2], { checkpointSeconds: 0 });

/** Names a run and its first cluster again and again, and prints each number once both are saved. */
async function type({ run, from }) {
  for (let number = from; ; number++) {
    const text = `Name ${number}`;
    await engine.api.writeNotes({ run, texts: [{ cluster: 0, verb: null, field: 'name', text }] });
    await engine.api.renameRun({ run, name: text });
    writeSync(1, `${number}\n`);
    await setImmediate();
  }
}

connectWindow(
  { ...engine, api: { ...engine.api, type } },
  {
    send: (message) => process.send(message),
    onMessage: (listener) => process.on('message', listener),
    onClose: (listener) => process.on('disconnect', listener),
  },
);
process.on('disconnect', () => process.exit());
process.on('SIGTERM', () => {
  engine.suspend();
  process.exit();
});
