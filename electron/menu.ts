import { basename, dirname } from 'node:path';
import { type BrowserWindow, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { Command, Theme } from '../core/engine/api/desktop.ts';
import { VIEWS } from '../core/engine/api/views.ts';
import { type Openable, showAbout } from './dialogs.ts';
import type { Memory } from './memory.ts';
import { clearRecentFiles } from './recent-files.ts';

const SEPARATOR: Item = { type: 'separator' };

interface Actions {
  choose: (kind: Openable) => void;
  open: (path: string) => void;
  send: (command: Command) => void;
}

export function menuTemplate(memory: Memory, { choose, open, send }: Actions, onMac: boolean): Item[] {
  const { recentFiles, theme: currentTheme } = memory.state;
  const item = (label: string, command: Command, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => send(command),
  });
  const themeItem = (label: string, theme: Theme): Item => ({
    ...item(label, { type: 'theme', theme }),
    type: 'radio',
    checked: theme === currentTheme,
  });
  const recentItem = (path: string): Item => ({
    // A single ampersand marks the letter for Alt.
    label: `${basename(path)} — ${dirname(path)}`.replaceAll('&', '&&'),
    click: () => open(path),
  });

  const file: Item[] = [
    { label: '&Open…', accelerator: 'CmdOrCtrl+O', click: () => choose('openFile') },
    { label: 'Open &Folder…', accelerator: 'CmdOrCtrl+Shift+O', click: () => choose('openDirectory') },
    {
      label: 'Open &Recent',
      submenu: [
        ...recentFiles.map(recentItem),
        SEPARATOR,
        { label: '&Clear Menu', enabled: recentFiles.length > 0, click: () => clearRecentFiles(memory) },
      ],
    },
    SEPARATOR,
    item('&Export…', { type: 'export' }, 'CmdOrCtrl+E'),
    SEPARATOR,
    { role: onMac ? 'close' : 'quit' },
  ];
  const view: Item[] = [
    ...VIEWS.map(({ view, label }, i) => item(label, { type: 'view', view }, `CmdOrCtrl+${i + 1}`)),
    SEPARATOR,
    {
      label: 'Theme',
      submenu: [themeItem('As the System', 'system'), themeItem('Light', 'light'), themeItem('Dark', 'dark')],
    },
    SEPARATOR,
    { role: 'zoomIn' },
    // The plus sign needs Shift on many keyboards.
    { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
    SEPARATOR,
    { role: 'reload' },
    { role: 'togglefullscreen' },
  ];
  const go: Item[] = [
    item('&Back', { type: 'back' }, onMac ? 'Cmd+[' : 'Alt+Left'),
    item('&Forward', { type: 'forward' }, onMac ? 'Cmd+]' : 'Alt+Right'),
    SEPARATOR,
    item('&Search', { type: 'search' }, 'CmdOrCtrl+F'),
  ];
  const help: Item[] = [
    item('&Help for This View', { type: 'help' }, 'F1'),
    item('&Tutorial', { type: 'help', place: 'tutorial' }),
    item('&Keyboard Shortcuts', { type: 'help', place: 'desktop#shortcuts' }),
    item('Third-Party &Notices', { type: 'help', place: 'third-party-notices' }),
  ];
  const menus: Item[] = [
    { label: '&File', submenu: file },
    { label: '&Edit', role: 'editMenu' },
    { label: '&View', submenu: view },
    { label: '&Go', submenu: go },
  ];
  if (onMac) return [{ role: 'appMenu' }, ...menus, { role: 'windowMenu' }, { role: 'help', submenu: help }];
  const about = { label: '&About Verbscope', click: showAbout };
  return [...menus, { label: '&Help', submenu: [...help, SEPARATOR, about] }];
}

/** Electron has no menu of its own for a right click on text. */
export function offerTextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_event, { isEditable, selectionText, editFlags }) => {
    if (!isEditable && !selectionText) return;
    Menu.buildFromTemplate([
      { role: 'cut', visible: isEditable, enabled: editFlags.canCut },
      { role: 'copy', enabled: editFlags.canCopy },
      { role: 'paste', visible: isEditable, enabled: editFlags.canPaste },
      { role: 'selectAll', visible: isEditable },
    ]).popup({ window });
  });
}
