import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createBirpc } from 'birpc';
import { buildSync } from 'esbuild';
import { onTestFinished } from 'vitest';
import { builtFile } from '../../core/built-file.ts';
import { wire } from '../../core/engine/api/wire.ts';
import { driveEngine } from '../engine/support.ts';
import { need } from '../support/needs.ts';
import { scratchFolder } from '../support/scratch.ts';

export const NAME = { cluster: 0, verb: null, field: 'name' };

/** Root may write anywhere, unless it gives up that right. */
export const UNPRIVILEGED = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];

export function needLinuxTools(context) {
  const found = ['prlimit', 'setpriv'].every((tool) => spawnSync(tool, ['--version']).status === 0);
  need(context, found, 'Disk faults are made with prlimit and setpriv, of util-linux.');
}

/** As on a full disk, a write past this size stops short and then fails, and removing and renaming still work. */
export const limitFiles = (pid, bytes) => execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);

export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));

/** Returns a function that starts an engine in a new process. Bundled, it starts several times as fast. */
export function engineStarter() {
  const folder = scratchFolder();
  const script = join(folder, 'engine.cjs');
  buildSync({
    entryPoints: [join(import.meta.dirname, 'engine-child.ts')],
    outfile: script,
    bundle: true,
    platform: 'node',
    define: { 'import.meta.dirname': JSON.stringify(builtFile('')) },
  });

  return (home, prefix = []) => {
    const [program, ...args] = [...prefix, process.execPath, script, home];
    const child = spawn(program, args, {
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
      serialization: 'advanced',
      env: { ...process.env, NODE_COMPILE_CACHE: folder },
    });
    const listeners = [];
    const api = createBirpc(
      { notify: (event) => listeners.forEach((listener) => listener(event)) },
      wire({
        send: (message) => child.send(message, () => {}),
        onMessage: (listener) => child.on('message', listener),
      }),
    );
    const closed = once(child, 'close').then(() => api.$close());
    const stop = (signal) => (child.kill(signal), closed);
    onTestFinished(() => stop('SIGKILL'));
    const subscribe = (listener) => listeners.push(listener);
    return { ...driveEngine({ api, subscribe }), pid: child.pid, output: child.stdout, stop };
  };
}
