import { rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { attempt } from '../../base/attempt.ts';
import { makeFolder } from './folders.ts';
import { randomId } from './ids.ts';

/** The folder of the library, which the desktop app and browser mode share. */
export function homeFolder(): string {
  return resolve(process.env.VERBSCOPE_HOME || envPaths('verbscope', { suffix: '' }).data);
}

/** Throws what a save would throw. Only writing tells: permissions say nothing of room or quotas. */
export function checkWritable(home: string): void {
  const drafts = join(home, 'runs', 'drafts');
  const probe = join(drafts, randomId());
  try {
    makeFolder(drafts);
    writeFileSync(probe, 'x');
  } finally {
    attempt(() => rmSync(probe));
  }
}
