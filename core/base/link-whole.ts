import { chmodSync, copyFileSync, linkSync, statSync } from 'node:fs';
import { flush, replaceWhole } from './write-whole.ts';

const OWNER_MAY_WRITE = 0o200;

/** Copies a file whole or not at all. */
export function copyWhole(from: string, to: string): void {
  replaceWhole(to, (draft) => {
    copyFileSync(from, draft);
    // The copy of a read-only file is read-only too, and Windows could neither flush nor replace it.
    const { mode } = statSync(draft);
    if (!(mode & OWNER_MAY_WRITE)) chmodSync(draft, mode | OWNER_MAY_WRITE);
    flush(draft);
  });
}

/** Like `copyWhole`, but it takes no room where the file system has hard links. */
export function linkWhole(from: string, to: string): void {
  // A link shares its source's permissions.
  if (!(statSync(from).mode & OWNER_MAY_WRITE)) return copyWhole(from, to);
  try {
    replaceWhole(to, (draft) => {
      linkSync(from, draft);
      flush(draft);
    });
  } catch {
    copyWhole(from, to);
  }
}
