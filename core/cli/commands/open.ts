import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { finished } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import { Command } from 'commander';
import { attempt } from '../../base/attempt.ts';
import { UserError } from '../../base/user-error.ts';
import { builtFile } from '../../built-file.ts';
import { runBrowserMode } from '../server/browser-mode.ts';

/** Only a checkout has it. A project that depends on Verbscope may have another Electron, of any version. */
const ELECTRON_PACKAGE = builtFile('../node_modules/electron');

/** What Chromium says before it aborts with SIGTRAP. */
const NO_SANDBOX = /SUID sandbox helper binary|No usable sandbox/;
const MILLISECONDS_FOR_LAST_WORDS = 500;

export const openCommand = new Command('open')
  .description('open the app; where there is no display or no Electron, serve it to a browser')
  .argument('[file]', 'a model to show; or a tuple file, a CoNLL-U file or a folder of them to train on')
  .addHelpText('after', '\nExample:\n  verbscope open news.verbscope')
  .action(async (file: string | undefined) => {
    if (file !== undefined && !existsSync(file)) throw new UserError(`There is no file ${file}.`);
    const obstacle = await runDesktopApp(file);
    if (obstacle === null) return;
    console.error(`${obstacle}, so Verbscope runs in browser mode.`);
    await runBrowserMode(file, 0);
  });

/** Waits until the app is closed and returns null, or returns what kept it from running. */
async function runDesktopApp(file: string | undefined): Promise<string | null> {
  if (!existsSync(ELECTRON_PACKAGE))
    return 'The desktop app has its own installer, and is not part of this package';
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) return 'There is no display';
  const electron = findElectron();
  if (!electron) return 'Electron is not installed and could not be downloaded';

  // Chromium refuses to start as root with its sandbox on.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const app = spawn(electron, [builtFile('..'), ...flags, ...(file === undefined ? [] : [resolve(file)])], {
    stdio: ['inherit', 'inherit', 'pipe'],
    // Editors built on Electron set this in their terminals.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  let lacksSandbox = false;
  app.stderr.on('data', (text: Buffer) => {
    process.stderr.write(text);
    lacksSandbox ||= NO_SANDBOX.test(String(text));
  });
  const drained = finished(app.stderr).catch(() => {});
  const quit = () => app.kill();
  process.once('SIGTERM', quit);
  const [code, signal] = (await once(app, 'exit').catch((error: Error) => [error.message])) as unknown[];
  process.off('SIGTERM', quit);
  // A browser that the app has opened may hold the pipe for hours.
  await Promise.race([drained, setTimeout(MILLISECONDS_FOR_LAST_WORDS, null, { ref: false })]);
  app.stderr.destroy();
  if (lacksSandbox) {
    console.error(sandboxRemedy(electron));
    return 'Electron cannot start its sandbox';
  }
  const stoppedOnPurpose = app.killed || ['SIGINT', 'SIGTERM', 'SIGKILL'].includes(String(signal));
  return code === 0 || stoppedOnPurpose ? null : `Electron failed (${String(code ?? signal)})`;
}

function sandboxRemedy(electron: string): string {
  const helper = `'${join(dirname(electron), 'chrome-sandbox').replaceAll("'", `'\\''`)}'`;
  return [
    'This system withholds the user namespaces that Electron’s sandbox needs, as Ubuntu does since 24.04.',
    'For the desktop app, install its deb, or let Electron’s own helper set the sandbox up:',
    `  sudo chown root ${helper} && sudo chmod 4755 ${helper}`,
  ].join('\n');
}

function findElectron(): string | null {
  // Outside Electron its package gives the program's path, and downloads the program if it is missing.
  const path = attempt(() => createRequire(builtFile('cli.cjs'))(ELECTRON_PACKAGE) as string);
  return path && existsSync(path) ? path : null;
}
