import { BrowserWindow, nativeTheme, screen } from 'electron';
import { builtFile } from '../core/built-file.ts';
import type { Command } from '../core/engine/api/desktop.ts';
import { CHANNELS } from './channels.ts';
import { Deaths, describeDeath } from './deaths.ts';
import { askToTryAgain } from './dialogs.ts';
import { answerWindow, type AppParts } from './ipc.ts';
import { offerTextMenu } from './menu.ts';
import { APP_URL } from './own-files.ts';
import { placeWithin, SMALLEST, withoutCreep } from './placement.ts';

export function createWindow(parts: AppParts): BrowserWindow {
  const { memory } = parts;
  const saved = memory.state.window;
  const display = saved ? screen.getDisplayMatching(saved.bounds) : screen.getPrimaryDisplay();
  const placed = placeWithin(display.workArea, saved?.bounds);
  nativeTheme.themeSource = memory.state.theme;
  const window = new BrowserWindow({
    ...placed,
    minWidth: SMALLEST.width,
    minHeight: SMALLEST.height,
    title: 'Verbscope',
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#191c22' : '#ffffff',
    webPreferences: {
      preload: builtFile('preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  });
  if (saved?.maximized) window.maximize();
  if (saved?.fullScreen) window.setFullScreen(true);
  window.on('close', () => {
    const normal = window.getNormalBounds();
    const bounds = process.platform === 'linux' ? withoutCreep(normal, placed) : normal;
    memory.change({ window: { bounds, maximized: window.isMaximized(), fullScreen: window.isFullScreen() } });
  });
  answerWindow(window, parts);
  offerTextMenu(window);
  reloadAfterCrashes(window);
  void window.loadURL(APP_URL);
  return window;
}

/** A page that is still loading gets it when it has loaded. */
export function sendCommand({ webContents }: BrowserWindow, command: Command): void {
  const send = () => webContents.send(CHANNELS.command, command);
  if (webContents.isLoading()) webContents.once('did-stop-loading', send);
  else send();
}

function reloadAfterCrashes(window: BrowserWindow): void {
  const deaths = new Deaths();
  async function reload(reason: string): Promise<void> {
    if (deaths.isOneTooMany() && !(await askToTryAgain('The window keeps stopping', reason))) return;
    if (window.isDestroyed()) return;
    await window.loadURL(APP_URL);
    sendCommand(window, {
      type: 'warn',
      message: `${reason} It has been loaded again. Training was not touched.`,
    });
  }
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    // Chromium is still tidying up after the old process. If the new one dies as it loads, this is called again.
    setImmediate(
      () => void reload(`The window stopped: ${describeDeath(reason) ?? 'it exited'}.`).catch(console.error),
    );
  });
}
