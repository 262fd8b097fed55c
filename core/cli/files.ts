import { randomUUID } from 'node:crypto';
import { accessSync, constants, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { Option } from 'commander';
import { readWhole } from '../base/read-whole.ts';
import { UserError } from '../base/user-error.ts';
import { writeWhole } from '../base/write-whole.ts';
import { holdsNotes } from '../formats/read-run.ts';

const PLAINER_CAUSES = new Map([
  ['EISDIR', 'it is a folder'],
  ['ENOSPC', 'the disk is full'],
  ['EDQUOT', 'your disk quota is used up'],
]);

export function readInput(path: string): Uint8Array {
  return explained(`Cannot read ${path}`, () => readWhole(path));
}

/** For every command that writes a file. Its value goes to `checkOutputs`. */
export const forceOption = () => new Option('--force', 'write even over a model that holds names or notes');

/**
 * Refuses outputs that could not be written, or would replace an input or, unless forced, someone's names
 * and notes. Call it before the work starts.
 */
export function checkOutputs(outputs: string[], inputs: (string | undefined)[], force = false): void {
  // Where an input is a wordnet's folder, these are the files that are read.
  const inputFiles = inputs.flatMap((path) =>
    path ? [path, join(path, 'data.noun'), join(path, 'index.noun')] : [],
  );
  const identities = new Set(inputFiles.map(identityOf));
  const probed = new Set<string>();
  for (const path of outputs) {
    const identity = identityOf(path);
    if (identity && identities.has(identity)) {
      throw new UserError(
        `${path} is an input of this command, and will not be overwritten. Name another output.`,
      );
    }
    explained(`Cannot write ${path}`, () => checkWritable(path, probed));
    if (identity && !force && holdsNotes(readInput(path), path)) {
      throw new UserError(
        `${path} is a model that holds names or notes. Name another output, or add --force to write over it.`,
      );
    }
  }
}

/** Writes a file whole or not at all. */
export function writeOutput(path: string, bytes: Uint8Array): void {
  explained(`Cannot write ${path}`, () => {
    // A device or pipe, such as /dev/stdout, must not be replaced by a file.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) return writeFileSync(path, bytes);
    writeWhole(path, bytes);
  });
}

function checkWritable(path: string, probed: Set<string>): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory() || /(^|[\\/])$/.test(path))
    throw new Error('it must name a file, not a folder');
  if (existing) accessSync(path, constants.W_OK);
  if (existing && !existing.isFile()) return;
  const folder = dirname(resolve(path));
  if (!statSync(folder, { throwIfNoEntry: false })) throw new Error(`there is no folder ${dirname(path)}`);
  if (probed.has(folder)) return;
  probed.add(folder);
  accessSync(folder, constants.W_OK | constants.X_OK);
  // Permissions say nothing of room or quotas.
  const probe = join(folder, `.${randomUUID()}`);
  try {
    writeFileSync(probe, 'x');
  } finally {
    rmSync(probe, { force: true });
  }
}

/** The same for all paths and links to one file; null where there is no file. */
function identityOf(path: string): string | null {
  try {
    const stats = statSync(path, { bigint: true });
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : null;
  } catch {
    return null;
  }
}

function explained<Result>(failure: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (error instanceof UserError) throw error;
    const { code = '', errno = 0, message } = error as NodeJS.ErrnoException;
    const cause = PLAINER_CAUSES.get(code) ?? getSystemErrorMap().get(errno)?.[1] ?? message;
    throw new UserError(`${failure}: ${cause}.`, { cause: error });
  }
}
