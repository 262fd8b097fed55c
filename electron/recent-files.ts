import { app } from 'electron';
import type { Memory } from './memory.ts';

const MOST_FILES = 10;
/** The Dock's menu and the Jump List. */
const SYSTEM_HAS_LIST = process.platform !== 'linux';

/** A file that opened goes to the top. One that has gone, or no longer opens, leaves the list. */
export function noteOpening(memory: Memory, path: string, succeeded: boolean): void {
  const others = memory.state.recentFiles.filter((other) => other !== path);
  memory.change({ recentFiles: succeeded ? [path, ...others].slice(0, MOST_FILES) : others });
  if (succeeded && SYSTEM_HAS_LIST) app.addRecentDocument(path);
}

export function clearRecentFiles(memory: Memory): void {
  memory.change({ recentFiles: [] });
  if (SYSTEM_HAS_LIST) app.clearRecentDocuments();
}
