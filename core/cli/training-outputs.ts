import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, extname, join } from 'node:path';
import { attempt } from '../base/attempt.ts';
import { UserError } from '../base/user-error.ts';
import { writeModelFile } from '../formats/model-file.ts';
import { writeParams } from '../formats/params/write-params.ts';
import { readRun } from '../formats/read-run.ts';
import type { Course } from '../run/course.ts';
import type { Annotations } from '../run/notes.ts';
import type { Run } from '../run/run.ts';
import { trainInSteps, type TrainingOptions } from '../run/train.ts';
import { evidenceOutputs, passEvidence } from './evidence-files.ts';
import { checkOutputs, type Output, readInput, writeOutput } from './files.ts';
import { noteWarnings } from './inputs.ts';
import type { FileFlags } from './options.ts';
import { type ProgressDisplay, progressOnStandardError } from './progress.ts';
import { StopSignals } from './stop-signals.ts';
import { type Log, note } from './terminal.ts';
import { passesThrough, Unfinished } from './unfinished.ts';

export interface DestinationFlags extends FileFlags {
  output: string;
  threads: number;
  checkpointEvery?: number;
}

/** Where a training command puts its model, its checkpoints and its account. */
export interface Destination extends DestinationFlags {
  /** The files that the command reads, and so must spare. */
  inputs: (string | undefined)[];
  /** Where the sentences of its tuples may lie. They are then put beside the model. */
  evidence?: string[];
  /** By default, the iteration goes before the output's extension. */
  checkpointPath?: (iteration: number) => string;
  /** By default, our model file. */
  format?: 'params';
  annotations?: Annotations;
  log?: Log;
  progress?: ProgressDisplay;
}

/** Checks every file that will be written. The checkpoints need the course, which tells whose they are. */
export function checkDestination(destination: Destination, course?: Course): void {
  const { output, inputs, evidence = [], format: kind = 'model', annotations, force } = destination;
  const isOwn = (bytes: Uint8Array) =>
    attempt(() => course && passesThrough(course, readRun(bytes, ''))) ?? false;
  const checkpoints = course ? checkpointsOf(destination, course) : [];
  checkOutputs(
    [
      { path: output, kind, annotations },
      ...checkpoints.map((path): Output => ({ path, kind, annotations, isOwn })),
    ],
    [...inputs, ...evidence],
    force,
  );
  if (evidence.some((path) => existsSync(path))) checkOutputs(evidenceOutputs(output, force), inputs, force);
}

/** Trains and saves. Stopped by a signal, it saves what it has, and the same call then goes on from there. */
export async function trainInto(destination: Destination, course: Course): Promise<void> {
  const { output, threads, checkpointEvery, evidence = [], format, annotations, log = note } = destination;
  checkDestination(destination, course);
  const encode = (run: Run) =>
    (format === 'params' ? writeParams : writeModelFile)({
      ...run,
      notes: annotations?.notes,
      entries: annotations?.entries,
    });
  const unfinished = new Unfinished(output, course);
  const warned = new Set<string>();
  function warn(warning: string): void {
    if (!warned.has(warning)) noteWarnings([warning], log);
    warned.add(warning);
  }

  const signals = new StopSignals();
  const progress = destination.progress ?? progressOnStandardError();
  const options: TrainingOptions = {
    threads,
    checkpointEvery,
    saved: [unfinished.read(), lastCheckpoint(destination, course)],
    onStart(from) {
      if (from && from !== course.from)
        log(`Going on from iteration ${from.log.length}, where an earlier call stopped.`);
    },
    onWarning: warn,
    onCheckpoint: (run) => saveCheckpoint(checkpointAt(destination, run.log.length), () => encode(run)),
    onProgress(news) {
      // Until now there was nothing to lose, and a signal ended the process at once.
      signals.hold();
      progress.show(news);
    },
  };
  let run: Run;
  try {
    run = await unfinished.follow(trainInSteps(course, options), signals);
  } finally {
    progress.close?.();
  }
  writeTrained(output, encode(run));
  // Training hands out no checkpoint for its last iteration, but a script that walks the series expects one.
  options.onCheckpoint?.(run);
  run.warnings.forEach(warn);
  log(`Wrote ${output}.`);
  passEvidence(evidence, output, run);
  unfinished.remove();
  await signals.release();
}

/** What a killed call has left. Parameters do not resume exactly, and a further course's start is not in its files. */
function lastCheckpoint(destination: Destination, course: Course): Run | undefined {
  if (destination.format || course.from || existsSync(destination.output)) return undefined;
  for (const path of checkpointsOf(destination, course).reverse()) {
    const run = attempt(() => readRun(readInput(path), path));
    if (run?.tuples && run.log.length < course.settings.iterations && passesThrough(course, run)) return run;
  }
  return undefined;
}

function saveCheckpoint(path: string | null, encode: () => Uint8Array): void {
  try {
    if (path) writeOutput(path, encode());
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // There may be room again by the end.
    note(`${error.message} This checkpoint is left out.`);
    process.exitCode = 1;
  }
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

function checkpointsOf(destination: Destination, { from, settings }: Course): string[] {
  const done = from?.log.length ?? 0;
  return Array.from({ length: settings.iterations - done }, (_, i) => done + 1 + i).flatMap(
    (iteration) => checkpointAt(destination, iteration) ?? [],
  );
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
