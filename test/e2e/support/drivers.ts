// Starts the built app in either host. Nothing here needs the test runner, so benchmarks use it too.
// A driver has: `page`; `problems` (errors that the page has logged); `saveTo(path, action)`, which
// runs an action that ends in saving a file; and `close()`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { _electron, chromium } from 'playwright-core';
import { CLI, findChromium, findElectron, ROOT } from './programs.ts';

const SIZE = { width: 1280, height: 720 };
const PATIENCE = 30_000;

export const environment = (home) => ({ ...process.env, VERBSCOPE_HOME: home, VERBSCOPE_EXAMPLES: 'off' });

/** Starts a command that serves the app, and waits for its address. */
export async function startServing(home, args, env = {}) {
  const child = spawn(process.execPath, [CLI, ...args], { env: { ...environment(home), ...env } });
  const server = { url: '', notes: '', stop: () => (child.kill(), closed) };
  const closed = once(child, 'close');
  child.stderr.on('data', (text) => (server.notes += text));
  for await (const line of createInterface(child.stdout)) {
    child.stdout.resume();
    return Object.assign(server, { url: line });
  }
  await closed;
  throw new Error(server.notes);
}

/** `command` may also be `open`, which serves where there is no display. */
export async function launchBrowser({ home, file, command = 'serve', env = {} }) {
  const server = await startServing(home, [command, ...(file ? [file] : [])], {
    DISPLAY: '',
    WAYLAND_DISPLAY: '',
    ...env,
  });
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
  const page = await browser.newPage({ viewport: SIZE });
  const problems = watch(page);
  await page.goto(server.url);
  return {
    page,
    problems,
    server,
    async saveTo(path, action) {
      const [download] = await Promise.all([page.waitForEvent('download'), action()]);
      await download.saveAs(path);
    },
    async close() {
      await browser.close();
      await server.stop();
    },
  };
}

/** VERBSCOPE_TEST_APP names a packaged app to run in place of the checkout. */
export function desktopCommand(file) {
  const packaged = process.env.VERBSCOPE_TEST_APP;
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return {
    executablePath: packaged ?? findElectron(),
    args: [...(packaged ? [] : [ROOT]), ...flags, ...(file ? [file] : [])],
  };
}

/** Native questions wait in a list, where a test can read and answer them. */
function holdQuestions({ dialog }) {
  globalThis.questions = [];
  dialog.showMessageBox = (...given) =>
    new Promise((resolve) => {
      const { message, detail, buttons } = given.at(-1);
      const answer = (label) => resolve({ response: buttons.indexOf(label) });
      globalThis.questions.push({ text: `${message}\n${detail}`, answer });
    });
}

/**
 * The driver also has `inMain(fn, argument)`, which calls `fn(electron, argument)` in the main process;
 * `chooseInMenu(...labels)`;
 * `answer(label)`, which presses a button of the next native question and returns its text; `pid`; and the promise `exited`.
 */
export async function launchDesktop({ home, file, env = {}, size = SIZE }) {
  const app = await _electron.launch({ ...desktopCommand(file), env: { ...environment(home), ...env } });
  const child = app.process();
  const exited = once(child, 'exit');
  const inMain = (fn, argument) =>
    app.evaluate(`(${fn})(process.mainModule.require('electron'), ${JSON.stringify(argument)})`);
  await inMain(holdQuestions);
  const page = await app.firstWindow();
  const problems = watch(page);
  if (size) {
    await inMain(
      ({ BrowserWindow }, { width, height }) =>
        BrowserWindow.getAllWindows()[0].setContentSize(width, height),
      size,
    );
  }
  return {
    page,
    problems,
    inMain,
    exited,
    pid: child.pid,
    chooseInMenu: (...labels) =>
      inMain(({ Menu }, path) => {
        const find = (item, label) =>
          item.submenu.items.find((each) => each.label.replace('&', '').startsWith(label));
        path.reduce(find, { submenu: Menu.getApplicationMenu() }).click();
      }, labels),
    async answer(label) {
      for (let waited = 0; waited < PATIENCE; waited += 50) {
        const text = await inMain((_, choice) => {
          const question = globalThis.questions.shift();
          setImmediate(() => question?.answer(choice));
          return question?.text;
        }, label);
        if (text) return text;
        await setTimeout(50);
      }
      throw new Error('The app asked nothing.');
    },
    async saveTo(path, action) {
      await inMain(
        ({ dialog }, filePath) => void (dialog.showSaveDialog = async () => ({ canceled: false, filePath })),
        path,
      );
      await action();
      for (let waited = 0; !existsSync(path) && waited < PATIENCE; waited += 50) await setTimeout(50);
    },
    async close() {
      await inMain(({ app: electronApp, dialog }) => {
        dialog.showMessageBox = async (...given) => ({ response: given.at(-1).buttons.indexOf('Quit') });
        setImmediate(() => {
          for (const { answer } of globalThis.questions) answer('Quit');
          electronApp.quit();
        });
      }).catch(() => {});
      await app.close().catch(() => {});
    },
  };
}

function watch(page) {
  const problems = [];
  page.setDefaultTimeout(PATIENCE);
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  return problems;
}
