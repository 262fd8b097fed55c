import { randomUUID } from 'node:crypto';
import { accessSync, constants, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { getSystemErrorMap, isDeepStrictEqual } from 'node:util';
import { Option } from 'commander';
import { attempt } from '../base/attempt.ts';
import { readWhole } from '../base/read-whole.ts';
import { UserError } from '../base/user-error.ts';
import { type Content, writeContent, writeWhole } from '../base/write-whole.ts';
import { holdsNotes, readRun } from '../formats/read-run.ts';
import type { Annotations } from '../run/notes.ts';
import { labelOf, type OutputKind, outputKindOf } from './output-kinds.ts';

const PLAINER_CAUSES = new Map([
  ['EISDIR', 'it is a folder'],
  ['ENOSPC', 'the disk is full'],
  ['EDQUOT', 'your disk quota is used up'],
]);

const KINDS_WITH_NOTES: OutputKind[] = ['model', 'params', 'cluster'];

export function readInput(path: string): Uint8Array {
  return explained(`Cannot read ${path}`, () => readWhole(path));
}

/** A file that a command is going to write. */
export interface Output {
  path: string;
  kind: OutputKind;
  /** For a name that the user did not type: whether the file that has it now comes from the same run. */
  isOwn?: (existing: Uint8Array) => boolean;
  /** The names, notes and edited entries that it will hold. */
  annotations?: Annotations;
}

/** The same run gives the same bytes. That is all there is to go by where a file does not say how it was made. */
export const sameAs = (bytes: Uint8Array) => (existing: Uint8Array) => Buffer.compare(bytes, existing) === 0;

/** For every command that writes a file. Its value goes to `checkOutputs`. */
export const forceOption = () =>
  new Option('--force', 'write even over a file of another kind or run, or with names or notes');

/**
 * Refuses outputs that could not be written or would replace an input, and unless forced, those that would replace
 * someone's work. Call it before the work starts.
 */
export function checkOutputs(outputs: Output[], inputs: (string | undefined)[], force = false): void {
  // Where an input is a wordnet's folder, these are the files that are read.
  const inputFiles = inputs.flatMap((path) =>
    path ? [path, join(path, 'data.noun'), join(path, 'index.noun')] : [],
  );
  const identities = new Set(inputFiles.map(identityOf));
  const [probed, taken] = [new Set<string>(), new Set<string>()];
  for (const output of outputs) {
    const { path } = output;
    const identity = identityOf(path);
    if (identity && identities.has(identity)) {
      throw new UserError(
        `${path} is an input of this command, and will not be overwritten. Name another output.`,
      );
    }
    if (taken.has(resolve(path))) throw new UserError(`Two outputs would be written to ${path}.`);
    taken.add(resolve(path));
    explained(`Cannot write ${path}`, () => checkWritable(path, probed));
    const loss = identity && !force && explained(`Cannot read ${path}`, () => lossAt(output));
    if (loss) throw new UserError(`${path} ${loss}. Name another output, or add --force to write over it.`);
  }
}

/** Why the file that has the output's name must stay, if it must. */
function lossAt({ path, kind, isOwn, annotations = {} }: Output): string | null {
  if (statSync(path).size === 0) return null;
  const found = outputKindOf(path);
  if (!found)
    return isOwn?.(readWhole(path)) ? null : `exists, and is not ${labelOf(kind)} as Verbscope writes it`;
  if (KINDS_WITH_NOTES.includes(found) && losesNotes(readWhole(path), annotations))
    return 'is a model that holds names or notes';
  if (found !== kind) return `is ${labelOf(found)}, and this command writes ${labelOf(kind)}`;
  return !isOwn || isOwn(readWhole(path))
    ? null
    : 'exists, and comes from other data or settings, or was edited';
}

function losesNotes(existing: Uint8Array, annotations: Annotations): boolean {
  if (!holdsNotes(existing)) return false;
  const all = ({ notes = [], entries = [] }: Annotations) => [...notes, ...entries];
  const old = attempt(() => all(readRun(existing, '')));
  return !old?.every((item) => all(annotations).some((kept) => isDeepStrictEqual(kept, item)));
}

/** A device or pipe, such as /dev/stdout. It must not be replaced by a file, and nothing can lie beside it. */
export function isStream(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() === false;
}

/** Writes a file whole or not at all. */
export function writeOutput(path: string, bytes: Content): void {
  explained(`Cannot write ${path}`, () => {
    if (isStream(path)) return writeContent(path, bytes);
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
  const stats = attempt(() => statSync(path, { bigint: true }));
  return stats?.isFile() ? `${stats.dev}:${stats.ino}` : null;
}

export function explained<Result>(failure: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (error instanceof UserError) throw error;
    const { code = '', errno = 0, message } = error as NodeJS.ErrnoException;
    const cause = PLAINER_CAUSES.get(code) ?? getSystemErrorMap().get(errno)?.[1] ?? message;
    throw new UserError(`${failure}: ${cause}.`, { cause: error });
  }
}
