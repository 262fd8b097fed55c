import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';

const DAY = 24 * 60 * 60 * 1000;

/** Removes what has lain untouched in a folder for so long that no process can still need it. */
export function sweep(folder: string, days: number, needed: string[] = []): void {
  for (const name of readdirSync(folder)) {
    if (needed.some((id) => name.startsWith(id))) continue;
    const path = join(folder, name);
    const changed = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - changed > days * DAY) rmSync(path, { recursive: true, force: true });
  }
}
