import { randomInt } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname } from 'node:path';
import stubborn from 'stubborn-fs';
import { attempt } from './attempt.ts';

/** How long a virus scanner or an indexer may hold a new file. */
const RENAME_MILLISECONDS = 5000;

/** In pieces, it may be larger than memory. */
export type Content = Uint8Array | string | Iterable<Uint8Array>;

/** Writes a file whole or not at all. Once it returns, the file outlasts a power cut. */
export function writeWhole(path: string, content: Content): void {
  // Node ignores this signal, but in Electron a write past a limit on file size would kill the process.
  if (process.listenerCount('SIGXFSZ') === 0) process.on('SIGXFSZ', () => {});
  const old = fs.statSync(path, { throwIfNoEntry: false });
  replaceWhole(old ? fs.realpathSync(path) : path, (draft) => {
    // What was private must not be readable meanwhile.
    writeContent(draft, content, 'wx', old?.mode);
    flush(draft);
    if (!old) return;
    stubborn.attempt.chownSync(draft, old.uid, old.gid);
    stubborn.attempt.chmodSync(draft, old.mode);
  });
}

export function writeContent(path: string, content: Content, flag = 'w', mode?: number): void {
  if (typeof content === 'string' || ArrayBuffer.isView(content))
    return fs.writeFileSync(path, content as string | Uint8Array, { flag, mode });
  const file = fs.openSync(path, flag, mode);
  try {
    for (const piece of content) fs.writeFileSync(file, piece);
  } finally {
    fs.closeSync(file);
  }
}

/** `make` creates the new file under a name of its own, which then takes the place of `path`. */
export function replaceWhole(path: string, make: (draft: string) => void): void {
  const draft = `${path}.${randomInt(2 ** 47)}`;
  try {
    make(draft);
    renameSoon(draft, path);
    flushFolder(dirname(path));
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Renames a file or folder. Windows refuses that while another program has it open, so there it is tried again. */
export function renameSoon(from: string, to: string): void {
  if (process.platform === 'win32') stubborn.retry.renameSync({ timeout: RENAME_MILLISECONDS })(from, to);
  else fs.renameSync(from, to);
}

export function flush(path: string): void {
  // Windows flushes only what is open for writing, and other systems cannot open a folder so.
  const file = fs.openSync(path, process.platform === 'win32' ? 'r+' : 'r');
  try {
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
}

/** A rename is on the disk only when its folder is. */
export function flushFolder(path: string): void {
  // Windows and some network drives cannot do this.
  attempt(() => flush(path));
}
