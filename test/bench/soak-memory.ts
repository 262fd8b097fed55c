// Measures the desktop app's three processes from outside, each after a garbage collection.
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { builtFile } from '../../core/built-file.ts';
import { button } from '../e2e/support/steps.ts';
import { workFile } from './inputs.ts';

const TICKS_PER_SECOND = 100;

/** It runs in main and in the engine. */
function memoryAfterCollection(require) {
  require('node:v8').setFlagsFromString('--expose-gc');
  globalThis.collect ??= require('node:vm').runInNewContext('gc');
  // Buffers are freed behind a collection, and the next one waits for that.
  globalThis.collect();
  globalThis.collect();
  return process.memoryUsage();
}

/** In main: replaces the engine by one that also tells its memory, since nothing can attach to it. */
function restartEngine({ app, utilityProcess }, script) {
  const fork = utilityProcess.fork.bind(utilityProcess);
  utilityProcess.fork = (_, ...rest) => fork(script, ...rest);
  process.kill(app.getAppMetrics().find(({ name }) => name === 'Verbscope engine').pid);
}

function statusOf(pid) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const value = (key) => Number(new RegExp(`^${key}:\\s*(\\d+)`, 'm').exec(status)![1]);
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13);
  const cpuSeconds = (Number(user) + Number(system)) / TICKS_PER_SECOND;
  return { megabytes: (value('VmRSS') * 1024) / 1e6, threads: value('Threads'), cpuSeconds };
}

/** Returns the function that takes a sample. */
export async function memorySampler({ page, inMain }) {
  const [script, answer] = [workFile('engine.cjs'), workFile('engine-memory')];
  writeFileSync(
    script,
    `const fs = require('node:fs'), answer = ${JSON.stringify(answer)};
    const tell = () => fs.writeFileSync(answer, JSON.stringify((${String(memoryAfterCollection)})(require)));
    setInterval(() => fs.statSync(answer).size === 0 && tell(), 250);
    require(${JSON.stringify(builtFile('engine-process.cjs'))});`,
  );
  writeFileSync(answer, '');
  page.setDefaultTimeout(120_000);
  await button(page, 'Train a model').waitFor();
  await inMain(restartEngine, script);
  await button(page, 'Dismiss').click();
  const renderer = await page.context().newCDPSession(page);

  async function askEngine() {
    writeFileSync(answer, '');
    for (let waited = 0; waited < 60_000 && readFileSync(answer).length === 0; waited += 100)
      await setTimeout(100);
    return JSON.parse(readFileSync(answer, 'utf8'));
  }

  return async () => {
    await renderer.send('HeapProfiler.collectGarbage');
    const { usedSize } = await renderer.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners } = await renderer.send('Memory.getDOMCounters');
    const main = await inMain(`() => (${String(memoryAfterCollection)})(process.mainModule.require)`);
    const engine = await askEngine();
    const all = (await inMain(({ app }) => app.getAppMetrics())).map((each) => ({
      ...each,
      ...statusOf(each.pid),
    }));
    const engineProcess = all.find(({ name }) => name === 'Verbscope engine');
    return {
      engine: engineProcess.pid,
      cpuSeconds: all.reduce((sum, { cpuSeconds }) => sum + cpuSeconds, 0),
      memory: {
        'Main, resident MB': main.rss / 1e6,
        'Main, heap MB': main.heapUsed / 1e6,
        'Window, resident MB': all.find(({ type }) => type === 'Tab').megabytes,
        'Window, heap MB': usedSize / 1e6,
        'Window, DOM nodes': nodes,
        'Window, listeners': jsEventListeners,
        'Engine, resident MB': engineProcess.megabytes,
        'Engine, heap MB': engine.heapUsed / 1e6,
        // Electron reports no `arrayBuffers`, but they count as external.
        'Engine, array buffers MB': engine.external / 1e6,
        'Engine, threads': engineProcess.threads,
      },
    };
  };
}
