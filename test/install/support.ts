// A user's machine: its own Node and npm, and nothing of this checkout.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';

const USER_PATH = process.env.PATH.split(delimiter).filter((folder) => !folder.includes('node_modules'));

function userEnvironment(cwd) {
  const own = Object.entries(process.env).filter(
    ([name]) => !/^(VITEST|NODE_ENV$|npm_(?!config))/.test(name),
  );
  return {
    ...Object.fromEntries(own),
    PATH: USER_PATH.join(delimiter),
    VERBSCOPE_HOME: join(cwd, 'library'),
    // Installing this checkout put all that its lock file names into npm's cache.
    npm_config_prefer_offline: 'true',
  };
}

/** Resolves with `stdout` and `stderr`, if the command succeeds. */
export const run = (cwd, program, ...args) =>
  promisify(execFile)(program, args, { cwd, env: userEnvironment(cwd) });

/** Starts a command that goes on, and ends it with the test, with all that it has started. */
export function start(cwd, program, args, env = {}) {
  const child = spawn(program, args, { cwd, env: { ...userEnvironment(cwd), ...env }, detached: true });
  const closed = once(child, 'close');
  onTestFinished(async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-Number(child.pid), 'SIGKILL');
    await closed;
  });
  const lines = [];
  for (const input of [child.stdout, child.stderr])
    createInterface(input).on('line', (line) => lines.push(line));
  return {
    output: () => lines.join('\n'),
    /** Waits for `check` to return something, and fails at once if the command ends. */
    async until(check) {
      for (;;) {
        const found = check(lines.join('\n'));
        if (found) return found;
        if (child.exitCode !== null || child.signalCode)
          throw new Error(`${program} ended:\n${lines.join('\n')}`);
        await setTimeout(100);
      }
    },
  };
}

/** Makes the folder a repository, and returns its URL for npm. */
export async function commit(folder) {
  await run(folder, 'git', 'init');
  await run(folder, 'git', 'add', '.');
  await run(
    folder,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=',
    'commit',
    '--no-gpg-sign',
    '-qm',
    'Test',
  );
  return `git+${pathToFileURL(folder).href}`;
}
