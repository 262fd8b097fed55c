import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../../base/attempt.ts';
import { renameSoon } from '../../base/write-whole.ts';

const DAY = 24 * 60 * 60 * 1000;

/** Folders are made when they are first written to, so that a read-only library opens. */
export function makeFolder(path: string): void {
  mkdirSync(path, { recursive: true, mode: 0o700 });
}

export function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder) : [];
}

/** Removes what has lain untouched for so long that no process can still need it, but for the `needed` ids. */
export function sweep(folder: string, days: number, needed: string[] = []): void {
  for (const name of attempt(() => readdirSync(folder)) ?? []) {
    if (needed.some((id) => name.startsWith(id))) continue;
    const path = join(folder, name);
    attempt(() => {
      if (Date.now() - statSync(path).mtimeMs >= days * DAY) erase(path);
    });
  }
}

export function erase(path: string): void {
  // Under another name, nobody can take half of it back.
  renameSoon(path, `${path}~`);
  rmSync(`${path}~`, { recursive: true, force: true });
}
