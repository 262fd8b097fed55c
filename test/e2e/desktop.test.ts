import { execFile } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { lscModel, TUPLES } from '../engine/support.ts';
import { scratchFolder } from '../support/scratch.ts';
import { eventually } from './lexicon.ts';
import { desktopCommand, environment } from './support/drivers.ts';
import { inElectron } from './support/hosts.ts';
import { button, chooseData, queue, train } from './support/steps.ts';

const shownRun = (page, name) => page.getByRole('banner').getByText(name, { exact: true }).waitFor();
const boundsOf = (app) => app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());
const closeWindow = (app) =>
  app.inMain(({ BrowserWindow }) => void setImmediate(() => BrowserWindow.getAllWindows()[0].close()));

const recentFiles = (app) =>
  app.inMain(({ Menu }) => {
    const file = Menu.getApplicationMenu().items.find(({ label }) => label === '&File');
    const { items } = file.submenu.items.find(({ label }) => label === 'Open &Recent').submenu;
    return items.filter(({ label }) => label.includes(' — ')).map(({ label }) => label.split(' — ')[0]);
  });

test('files come to the one window by every way, and are remembered with its place and theme', async (context) => {
  const home = scratchFolder();
  const [eat, cook, bake] = ['eat', 'cook', 'bake & fry'].map((name) => {
    writeFileSync(join(home, `${name}.lsc`), lscModel(name.split(' ')[0]));
    return join(home, `${name}.lsc`);
  });
  const app = await inElectron(context, { home });
  const { page } = app;
  const { executablePath, args } = desktopCommand(pathToFileURL(bake).href);
  await promisify(execFile)(executablePath, args, { env: environment(home) });
  await shownRun(page, 'bake & fry.lsc');
  await app.inMain((electron, path) => electron.app.emit('open-file', { preventDefault() {} }, path), eat);
  await shownRun(page, 'eat.lsc');
  await app.inMain(
    ({ dialog }, path) => void (dialog.showOpenDialog = async () => ({ filePaths: [path] })),
    cook,
  );
  await app.chooseInMenu('File', 'Open…');
  await shownRun(page, 'cook.lsc');
  await app.chooseInMenu('Go', 'Back');
  await shownRun(page, 'eat.lsc');
  await app.chooseInMenu('Go', 'Search');
  await page.locator('[role=combobox]:focus').waitFor();
  await app.chooseInMenu('Help', 'About');
  expect(await app.answer('Close')).toMatch(/^Verbscope \d+\.\d+/);
  await app.chooseInMenu('View', 'Theme', 'Dark');
  await page.locator('html[data-theme=dark]').waitFor();

  await app.chooseInMenu('File', 'Export…');
  await app.inMain(
    ({ dialog }, filePath) => void (dialog.showSaveDialog = async () => ({ filePath })),
    join(home, 'none', 'out.tsv'),
  );
  await button(page, 'Export').click();
  await page.getByText(/Cannot save .*out.tsv/).waitFor();
  expect(await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(1);

  const { workArea } = await app.inMain(({ screen }) => screen.getPrimaryDisplay());
  const place = { x: workArea.x + 100, y: workArea.y + 10, width: 1000, height: 640 };
  await app.inMain(({ BrowserWindow }, bounds) => BrowserWindow.getAllWindows()[0].setBounds(bounds), place);
  await eventually(() => boundsOf(app)).toEqual(place);
  await closeWindow(app);
  await app.exited;

  rmSync(eat);
  const again = await inElectron(context, { home, size: null });
  await eventually(() => boundsOf(again)).toEqual(place);
  expect(await again.inMain(({ nativeTheme }) => nativeTheme.themeSource)).toBe('dark');
  expect(await recentFiles(again)).toEqual(['cook.lsc', 'eat.lsc', 'bake && fry.lsc']);
  await again.chooseInMenu('File', 'Open Recent', 'eat.lsc');
  await again.page.getByText(`There is no file ${eat}.`).first().waitFor();
  await again.chooseInMenu('File', 'Open Recent', 'bake');
  await shownRun(again.page, 'bake & fry.lsc');
  await eventually(() => recentFiles(again)).toEqual(['bake && fry.lsc', 'cook.lsc']);
  await again.chooseInMenu('File', 'Open Recent', 'Clear Menu');
  expect(await recentFiles(again)).toEqual([]);
});

test('training shows in the task bar, ends with a notice, outlives the window, and is not quit unasked', async (context) => {
  const home = scratchFolder();
  writeFileSync(join(home, 'data.txt'), TUPLES);
  const app = await inElectron(context, { home });
  const { page } = app;
  await app.inMain(({ BrowserWindow, Notification }) => {
    const seen = (globalThis.seen = { bars: [], notices: [], focused: true });
    Notification.prototype.show = function () {
      seen.notices.push(this);
    };
    Object.assign(BrowserWindow.getAllWindows()[0], {
      setProgressBar: (share) => seen.bars.push(share),
      isFocused: () => seen.focused,
    });
  });
  const notices = () => app.inMain(() => globalThis.seen.notices.map(({ title }) => title));
  const lastBar = () => app.inMain(() => globalThis.seen.bars.at(-1));

  await chooseData(page, join(home, 'data.txt'));
  await train(page, { Clusters: 2, 'Name of the run': 'Watched' });
  await button(queue(page), 'Open').waitFor();
  await eventually(lastBar).toBe(-1);
  await app.inMain(() => (globalThis.seen.focused = false));
  await train(page, { 'Name of the run': 'Unwatched' });
  await eventually(notices).toEqual(['Unwatched is trained']);
  await app.inMain(() => globalThis.seen.notices[0].emit('click'));
  await shownRun(page, 'Unwatched');

  await app.chooseInMenu('View', 'Train');
  await train(page, { Clusters: 1000, Iterations: 100_000, 'Name of the run': 'Long' });
  await eventually(lastBar).toSatisfy((share) => share > 0 && share < 1);
  await eventually(() => page.title()).toMatch(/^\d+% · Verbscope$/);
  await closeWindow(app);
  expect(await app.answer('Don’t Quit')).toMatch(/^Quit while Long is being trained\?\n.* goes on from/);
  await queue(page).getByText(/ left/).waitFor();

  // Playwright gives up on a page that has crashed, so main reads it.
  const text = () =>
    app.inMain(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      return webContents.isCrashed() || webContents.isLoading()
        ? ''
        : webContents.executeJavaScript('document.title + document.body.innerText');
    });
  const crash = page.waitForEvent('crash');
  process.kill(
    await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.getOSProcessId()),
    'SIGKILL',
  );
  await crash;
  await eventually(text).toMatch(/^\d+% .*The window stopped: the system ended it.* loaded again/s);
  await app.inMain((electron) => void setImmediate(() => electron.app.quit()));
  await app.answer('Quit');
  await app.exited;

  const again = await inElectron(context, { home });
  await again.chooseInMenu('View', 'Train');
  await queue(again.page).getByText(/ left/).waitFor();
  await again.page.evaluate(() => window.desktop.setUnsaved(true));
  await closeWindow(again);
  expect(await again.answer('Don’t Quit')).toMatch(
    /^Quit with unsaved work\?\n.*may be lost.*Training stops/,
  );
  process.kill(again.pid, 'SIGTERM');
  expect(await again.exited).toEqual([0, null]);
});

test('an engine that keeps dying is not started for ever; a window that was off screen comes back', async (context) => {
  const home = scratchFolder();
  mkdirSync(join(home, 'desktop'));
  const bounds = { x: 20_000, y: -9000, width: 9000, height: 700 };
  const state = { window: { bounds, maximized: false, fullScreen: false }, recentFiles: 'damaged' };
  writeFileSync(join(home, 'desktop', 'state.json'), JSON.stringify(state));
  const app = await inElectron(context, { home, size: null });
  const { workArea } = await app.inMain(({ screen }) => screen.getPrimaryDisplay());
  expect(await boundsOf(app)).toEqual({ ...workArea, height: 700 });
  await button(app.page, 'Train a model').waitFor();

  // From now on the engine's script is one that fills a small heap.
  writeFileSync(join(home, 'greedy.cjs'), 'for (const kept = []; ; ) kept.push(new Array(1e5).fill(0.5));');
  const enginePid = await app.inMain(
    ({ app: electronApp, utilityProcess }, greedy) => {
      const { fork } = utilityProcess;
      globalThis.starts = 0;
      globalThis.mend = () => void (utilityProcess.fork = fork);
      const execArgv = ['--js-flags=--max-old-space-size=30'];
      utilityProcess.fork = (_script, args, options) => {
        globalThis.starts++;
        return fork(greedy, args, { ...options, execArgv });
      };
      return electronApp.getAppMetrics().find(({ name }) => name === 'Verbscope engine').pid;
    },
    join(home, 'greedy.cjs'),
  );
  process.kill(enginePid, 'SIGKILL');
  await app.page
    .getByText(/The engine stopped: /)
    .first()
    .waitFor();
  await eventually(() => app.inMain(() => globalThis.questions.length)).toBe(1);
  expect(await app.inMain(() => (globalThis.mend(), globalThis.starts))).toBe(3);
  expect(await app.answer('Try Again')).toMatch(
    /^The engine keeps stopping\nThe engine stopped: it ran out of memory\./,
  );
  await app.page
    .getByText(/started again/)
    .first()
    .waitFor();
  writeFileSync(join(home, 'eat.lsc'), lscModel());
  await app.inMain(
    (electron, path) => electron.app.emit('open-file', { preventDefault() {} }, path),
    join(home, 'eat.lsc'),
  );
  await shownRun(app.page, 'eat.lsc');
});

test('a library that cannot be written does not keep the app from starting', async (context) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'file'), '');
  const { page } = await inElectron(context, {
    home: join(folder, 'file', 'library'),
    env: { XDG_CONFIG_HOME: folder },
  });
  await page.getByText('Nothing can be saved in the library.').waitFor();
});
