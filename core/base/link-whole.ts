import { randomUUID } from 'node:crypto';
import { copyFileSync, linkSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { flush, flushFolder } from './write-whole.ts';

/** Copies a file whole or not at all. */
export function copyWhole(from: string, to: string): void {
  replace(to, (draft) => copyFileSync(from, draft));
}

/** Like `copyWhole`, but it takes no room where the file system has hard links. */
export function linkWhole(from: string, to: string): void {
  try {
    replace(to, (draft) => linkSync(from, draft));
  } catch {
    copyWhole(from, to);
  }
}

function replace(path: string, make: (draft: string) => void): void {
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    make(draft);
    flush(draft);
    renameSync(draft, path);
    flushFolder(dirname(path));
  } finally {
    rmSync(draft, { force: true });
  }
}
