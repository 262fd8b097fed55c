import { type BrowserWindow, type IpcMainInvokeEvent, nativeTheme } from 'electron';
import { z } from 'zod';
import { THEMES } from '../core/engine/api/desktop.ts';
import { CHANNELS } from './channels.ts';
import { askForPython, saveFile } from './dialogs.ts';
import type { Memory } from './memory.ts';
import { APP_ORIGIN } from './own-files.ts';
import type { Quitting } from './quitting.ts';
import type { Supervisor } from './supervisor.ts';

export interface AppParts {
  supervisor: Supervisor;
  memory: Memory;
  quitting: Quitting;
}

/** All that main does for a window. Each message is checked for its sender and its arguments. */
export function answerWindow(window: BrowserWindow, { supervisor, memory, quitting }: AppParts): void {
  const { webContents } = window;

  function handle<Input>(channel: string, schema: z.ZodType<Input>, answer: (input: Input) => unknown): void {
    // Handlers on the window's own ipc hear no other window.
    webContents.ipc.handle(channel, ({ senderFrame }: IpcMainInvokeEvent, input: unknown) => {
      if (senderFrame?.origin !== APP_ORIGIN) throw new Error('Verbscope answers only its own page.');
      return answer(schema.parse(input));
    });
  }

  handle(CHANNELS.connect, z.undefined(), async () =>
    webContents.postMessage(CHANNELS.port, null, [await supervisor.connect()]),
  );
  handle(CHANNELS.saveFile, z.object({ fileName: z.string(), bytes: z.instanceof(Uint8Array) }), (file) =>
    saveFile(window, memory, file.fileName, file.bytes),
  );
  handle(CHANNELS.choosePython, z.undefined(), () => askForPython(window));
  handle(CHANNELS.unsaved, z.boolean(), (unsaved) => void (quitting.unsaved = unsaved));
  handle(CHANNELS.theme, z.enum(THEMES), (theme) => {
    nativeTheme.themeSource = theme;
    if (theme !== memory.state.theme) memory.change({ theme });
  });
}
