import type { View } from './views.ts';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

/** What the desktop asks of the window: by the native menu, or by a click on a notice. */
export type Command =
  | { type: 'export' | 'search' | 'back' | 'forward' }
  | { type: 'view'; view: View }
  | { type: 'run'; run: string }
  | { type: 'theme'; theme: Theme }
  /** A page of the manual, as `desktop` or `desktop#shortcuts`. By default the one for the current view. */
  | { type: 'help'; place?: string }
  | { type: 'warn'; message: string };

/** All that the desktop app's preload script offers the window, as `window.desktop`. */
export interface Desktop {
  /** Opens a new line to the engine. `onClose` says why it ended. */
  connect(
    onOpen: () => void,
    onMessage: (message: Uint8Array) => void,
    onClose: (reason: string) => void,
  ): void;
  send(message: Uint8Array): void;
  saveFile(fileName: string, bytes: Uint8Array): Promise<{ saved: boolean; failure?: string }>;
  /** Lets the user pick a Python to parse with. */
  choosePython(): Promise<void>;
  /** So that the title bar, the menus and the dialogs follow the window. */
  showTheme(theme: Theme): void;
  /** While there is work that could not be saved, the app asks before it quits. */
  setUnsaved(unsaved: boolean): void;
  /** Sets the one listener. Commands that came before there was any reach it at once. */
  onCommand(listener: (command: Command) => void): void;
}
