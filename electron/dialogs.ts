import { basename, dirname, join } from 'node:path';
import { app, BrowserWindow, dialog, type MessageBoxOptions } from 'electron';
import { writeWhole } from '../core/base/write-whole.ts';
import type { Training } from '../core/engine/api/activity.ts';
import type { Desktop } from '../core/engine/api/desktop.ts';
import { describeFailure } from '../core/engine/failure.ts';
import { homeFolder } from '../core/engine/library/home.ts';
import { choosePython } from '../core/parsing/environments.ts';
import type { Memory } from './memory.ts';

const TITLES = {
  openFile: 'Open a model, a text, a corpus or a tuple file',
  openDirectory: 'Open a folder of texts or of corpus files',
};

export type Openable = keyof typeof TITLES;

export async function choosePaths(window: BrowserWindow, memory: Memory, kind: Openable): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: TITLES[kind],
    defaultPath: memory.state.folder,
    properties: [kind],
  });
  for (const path of filePaths) memory.change({ folder: dirname(path) });
  return filePaths;
}

/** Only the user names a program to run. */
export async function askForPython(window: BrowserWindow): Promise<void> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: 'Choose a Python that has spaCy',
    // A virtual environment's Python is a link, and has its packages only under that name.
    properties: ['openFile', 'showHiddenFiles', 'noResolveAliases'],
  });
  if (filePaths.length > 0) choosePython(homeFolder(), filePaths[0]);
}

/** The window proposes a name; only the user chooses the place. */
export async function saveFile(
  window: BrowserWindow,
  memory: Memory,
  fileName: string,
  bytes: Uint8Array,
): ReturnType<Desktop['saveFile']> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(memory.state.folder ?? '', basename(fileName)),
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled || !filePath) return { saved: false };
  try {
    writeWhole(filePath, bytes);
  } catch (error) {
    return { saved: false, failure: `Cannot save ${filePath}. ${describeFailure(error)}` };
  }
  memory.change({ folder: dirname(filePath) });
  return { saved: true };
}

export function askToQuit(training: Training | null, unsaved: boolean): Promise<boolean> {
  const sentences = [
    unsaved && 'What could not be saved may be lost. The window says what that is.',
    training &&
      'Training stops now, and goes on from its last checkpoint when you next open Verbscope. ' +
        'Checkpoints are saved about once a minute.',
    training?.waiting && 'The rest of the queue is kept too.',
  ];
  return ask({
    type: unsaved ? 'warning' : 'question',
    message:
      training && !unsaved ? `Quit while ${training.name} is being trained?` : 'Quit with unsaved work?',
    detail: sentences.filter(Boolean).join(' '),
    buttons: ['Quit', 'Don’t Quit'],
    defaultId: 1,
  });
}

/** Quits if the user would rather not. */
export async function askToTryAgain(message: string, reason: string): Promise<boolean> {
  const again = await ask({
    type: 'error',
    message,
    detail: `${reason}\n\nYour runs are kept in ${homeFolder()}.`,
    buttons: ['Try Again', 'Quit'],
    defaultId: 0,
  });
  if (!again) app.quit();
  return again;
}

/** Electron's own panel is for the Mac: on Linux it has buttons that lead to nothing. */
export function showAbout(): void {
  void ask({
    type: 'info',
    message: `${app.name} ${app.getVersion()}`,
    detail: [
      'Soft verb clusters with WordNet selectional preferences, after Schulte im Walde, Schmid, Wagner, Hying and Scheible (2010).',
      `Library: ${homeFolder()}\nElectron ${process.versions.electron}`,
    ].join('\n\n'),
    buttons: ['Close'],
  });
}

/** True for the first button. Escape means the last. */
async function ask(question: MessageBoxOptions & { buttons: string[] }): Promise<boolean> {
  const options = { ...question, title: app.name, cancelId: question.buttons.length - 1, noLink: true };
  const window = BrowserWindow.getAllWindows().at(0);
  if (window?.isMinimized()) window.restore();
  const { response } = await (window
    ? dialog.showMessageBox(window, options)
    : dialog.showMessageBox(options));
  return response === 0;
}
