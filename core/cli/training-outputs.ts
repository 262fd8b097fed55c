import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, extname, join } from 'node:path';
import { UserError } from '../base/user-error.ts';
import { attempt } from '../engine/storage/attempt.ts';
import type { TrainingOptions } from '../engine/train-run.ts';
import { writeModelFile } from '../formats/model-file.ts';
import type { Run } from '../formats/run.ts';
import { checkOutputs, writeOutput } from './files.ts';
import { noteWarnings } from './inputs.ts';
import { type ProgressDisplay, progressOnStandardError } from './progress.ts';
import { type Log, note } from './terminal.ts';

/** Where a training command puts its model, its checkpoints and its account. */
export interface Destination {
  output: string;
  threads: number;
  force?: boolean;
  checkpointEvery?: number;
  /** By default, the iteration goes before the output's extension. */
  checkpointPath?: (iteration: number) => string;
  /** By default, our model file. */
  encode?: (run: Run) => Uint8Array;
  log?: Log;
  progress?: ProgressDisplay;
}

/** Checks every file that `iterations` more iterations after `done` will write. */
export function checkDestination(
  destination: Destination,
  inputs: (string | undefined)[],
  iterations: number,
  done = 0,
): void {
  const checkpoints = Array.from({ length: iterations }, (_, i) => checkpointAt(destination, done + i + 1));
  checkOutputs(
    [destination.output, ...checkpoints.filter((path) => path !== null)],
    inputs,
    destination.force,
  );
}

export function trainInto(destination: Destination, train: (options: TrainingOptions) => Run): void {
  const { output, threads, checkpointEvery, encode = writeModelFile, log = note } = destination;
  const progress = destination.progress ?? progressOnStandardError();
  const onCheckpoint = (run: Run) => {
    const path = checkpointAt(destination, run.log.length);
    try {
      if (path) writeOutput(path, encode(run));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      // There may be room again by the end.
      note(`${error.message} This checkpoint is left out.`);
      process.exitCode = 1;
    }
  };
  let run: Run;
  try {
    run = train({ threads, checkpointEvery, onCheckpoint, onProgress: progress.show });
  } finally {
    progress.close?.();
  }
  writeTrained(output, encode(run));
  // Training hands out no checkpoint for its last iteration, but a script that walks the series expects one.
  onCheckpoint(run);
  noteWarnings(run.warnings, log);
  log(`Wrote ${output}.`);
}

/** A finished model that cannot go where it should goes where it can. The command still fails. */
function writeTrained(output: string, bytes: Uint8Array): void {
  try {
    writeOutput(output, bytes);
  } catch (cause) {
    const refuge = [tmpdir(), homedir()].reduce<string | null>(
      (found, folder) => found ?? rescue(folder, basename(output), bytes),
      null,
    );
    const outcome = refuge
      ? `The model is saved as ${refuge} instead. Move it to a safe place.`
      : 'Nor could the model be saved in the temporary folder or in your home folder.';
    throw new UserError(`${(cause as Error).message} ${outcome}`, { cause });
  }
}

function rescue(parent: string, name: string, bytes: Uint8Array): string | null {
  const folder = attempt(() => mkdtempSync(join(parent, 'verbscope-rescued-')));
  if (!folder) return null;
  try {
    writeOutput(join(folder, name), bytes);
    return join(folder, name);
  } catch {
    rmSync(folder, { recursive: true, force: true });
    return null;
  }
}

function checkpointAt(
  { output, checkpointEvery, checkpointPath }: Destination,
  iteration: number,
): string | null {
  if (!checkpointEvery || iteration === 0 || iteration % checkpointEvery !== 0) return null;
  const extension = extname(output);
  return (
    checkpointPath?.(iteration) ??
    `${output.slice(0, output.length - extension.length)}.${iteration}${extension}`
  );
}

export function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (cause) {
    const reason = existsSync(path) ? 'a file has that name' : (cause as Error).message;
    throw new UserError(`Cannot make the folder ${path}: ${reason}.`, { cause });
  }
}
