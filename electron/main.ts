import { accessSync, constants, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, BrowserWindow, Menu } from 'electron';
import type { Command } from '../core/engine/api/desktop.ts';
import { homeFolder } from '../core/engine/library/home.ts';
import { followTraining } from './attention.ts';
import { CHANNELS } from './channels.ts';
import { choosePaths, type Openable } from './dialogs.ts';
import { Memory } from './memory.ts';
import { menuTemplate } from './menu.ts';
import { registerScheme, serveOwnFiles } from './own-files.ts';
import { Quitting } from './quitting.ts';
import { noteOpening } from './recent-files.ts';
import { confineWindows, cutOffNetwork } from './security.ts';
import { Supervisor } from './supervisor.ts';
import { createWindow, sendCommand } from './window.ts';

/** Run from a checkout, Electron takes the app's own folder as its first argument. Linux desktops may pass URLs. */
function fileArguments(): string[] {
  const names = process.argv.slice(1).filter((argument) => !argument.startsWith('-'));
  return names
    .slice(process.defaultApp ? 1 : 0)
    .map((name) => (name.startsWith('file:///') ? fileURLToPath(name) : resolve(name)));
}

/** The lock on a single instance lies there too, so there is one app for each library. */
function keepStateInLibrary(): void {
  const folder = join(homeFolder(), 'desktop');
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    app.setPath('userData', folder);
  } catch {
    // Electron would find no place for its lock, and end without a word. Its own folder will do.
  }
}

/** Sets the ready app going. Returns the function that brings its window to the front and opens files in it. */
function start(): (paths: string[]) => void {
  serveOwnFiles();
  confineWindows();
  const supervisor = new Supervisor();
  const memory = new Memory(app.getPath('userData'));
  const parts = { supervisor, memory, quitting: new Quitting(supervisor) };

  function inFront(): BrowserWindow {
    const window = BrowserWindow.getAllWindows().at(0) ?? createWindow(parts);
    if (window.isMinimized()) window.restore();
    window.show();
    return window;
  }

  function show(paths: string[]): void {
    inFront();
    for (const path of paths) supervisor.open(path);
  }

  const actions = {
    choose: (kind: Openable) => void choosePaths(inFront(), memory, kind).then(show),
    open: (path: string) => show([path]),
    send: (command: Command) => sendCommand(inFront(), command),
  };
  function setMenu(): void {
    const template = menuTemplate(memory, actions, process.platform === 'darwin');
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  }

  setMenu();
  memory.on('changed', setMenu);
  followTraining(supervisor, actions.send);
  supervisor.on('opened', (path, succeeded) => noteOpening(memory, path, succeeded));
  supervisor.on('lost', (reason) => {
    for (const { webContents } of BrowserWindow.getAllWindows()) webContents.send(CHANNELS.lost, reason);
  });
  supervisor.start();
  return show;
}

/** Files can come before the app is ready: on a Mac, that is how a double click starts it. */
function run(files: string[]): void {
  const started = app.whenReady().then(start);
  const show = (paths: string[]) => void started.then((showPaths) => showPaths(paths));
  // Chromium reorders a second instance's arguments, so it sends its files as data.
  app.on('second-instance', (_event, _argv, _folder, data) => show((data as { files: string[] }).files));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    show([path]);
  });
  app.on('activate', () => show([]));
  show(files);
}

keepStateInLibrary();
registerScheme();
cutOffNetwork();
// Windows shows notices only under the id of the installer's shortcut: appId in electron-builder.ts.
if (process.platform === 'win32') app.setAppUserModelId('org.verbscope.app');
const files = fileArguments();
if (app.requestSingleInstanceLock({ files })) run(files);
else app.quit();
