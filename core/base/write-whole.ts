import { closeSync, fsyncSync, openSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

/** Writes a file whole or not at all. Once it returns, the file outlasts a power cut. */
export function writeWhole(path: string, content: Uint8Array | string): void {
  // The library listens for this signal and then lets go of it. A write past a limit on file size would then kill the process.
  if (process.listenerCount('SIGXFSZ') === 0) process.on('SIGXFSZ', () => {});
  // The library's own write is one system call, which on a full disk stops short without an error.
  writeFileAtomic.sync(path, '', { tmpfileCreated: (draft) => writeFileSync(draft, content) });
  flushFolder(dirname(path));
}

export function flush(path: string): void {
  // Windows flushes only what is open for writing, and other systems cannot open a folder so.
  const file = openSync(path, process.platform === 'win32' ? 'r+' : 'r');
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** A rename is on the disk only when its folder is. */
export function flushFolder(path: string): void {
  try {
    flush(path);
  } catch {
    // Windows and some network drives cannot do this.
  }
}
