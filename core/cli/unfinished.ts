import { createHash } from 'node:crypto';
import { readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { attempt } from '../base/attempt.ts';
import { UserError } from '../base/user-error.ts';
import { varyingKeys } from '../engine/api/grid.ts';
import { writeModelFile } from '../formats/model-file.ts';
import { readRun } from '../formats/read-run.ts';
import { type Course, settingsAfter } from '../run/course.ts';
import { pacedSaving } from '../run/paced-saving.ts';
import type { Run } from '../run/run.ts';
import type { TrainingSteps } from '../run/train.ts';
import { isStream, readInput, writeOutput } from './files.ts';
import { Stopped, type StopSignals } from './stop-signals.ts';
import { note } from './terminal.ts';

const EXTENSION = '.unfinished';
/** So much is lost at most when the process is killed outright. */
const SECONDS_BETWEEN_SAVES = 60;
const KEY_LETTERS = 8;

/** Whether a run is this course's at some iteration, by what its file says of its making. */
export function passesThrough(course: Course, { model, data, settings, log }: Run): boolean {
  const earlierLog = course.from?.log ?? [];
  return (
    settings !== null &&
    data?.hash === course.data.hash &&
    model.prior?.hierarchy.id === course.hierarchy?.id &&
    varyingKeys([settings, settingsAfter(course, settings.iterations)]).length === 0 &&
    isDeepStrictEqual(log.slice(0, earlierLog.length), earlierLog)
  );
}

/** The same for all calls that come to the same model. */
function keyOf({ data, wholeFrames, hierarchy, settings, from }: Course): string {
  const hash = createHash('sha256').update(JSON.stringify([data, wholeFrames, hierarchy?.id, settings]));
  if (from) hash.update(writeModelFile({ ...from, notes: [], entries: [] }));
  return hash.digest('hex').slice(0, KEY_LETTERS);
}

/**
 * The model so far, beside the output that it is to become. Its name holds the course's key, so a call with other
 * data or settings neither takes it up nor replaces it.
 */
export class Unfinished {
  readonly #output: string;
  readonly #course: Course;
  readonly #path: string;

  constructor(output: string, course: Course) {
    this.#output = output;
    this.#course = course;
    this.#path = `${output}.${keyOf(course)}${EXTENSION}`;
  }

  read(): Run | undefined {
    const run = attempt(() => readRun(readInput(this.#path), this.#path));
    return run && passesThrough(this.#course, run) ? run : undefined;
  }

  /** Takes training to its end, and saves now and then. On a signal it saves, and throws `Stopped`. */
  async follow(steps: TrainingSteps, signals: StopSignals): Promise<Run> {
    const saveIfDue = pacedSaving(SECONDS_BETWEEN_SAVES);
    let step = steps.next();
    while (!step.done) {
      const currentRun = step.value;
      const signal = await signals.heard();
      if (signal) steps.throw(new Stopped(signal, this.#stop(currentRun())));
      saveIfDue(() => note(...this.#save(currentRun())));
      step = steps.next();
    }
    return step.value;
  }

  /** Also names those of other calls, which only the user can tell from litter. */
  remove(): void {
    rmSync(this.#path, { force: true });
    const [folder, start] = [dirname(this.#output), `${basename(this.#output)}.`];
    for (const name of attempt(() => readdirSync(folder)) ?? []) {
      if (name.startsWith(start) && name.endsWith(EXTENSION) && name.length === basename(this.#path).length)
        note(
          `${join(folder, name)} is left from a call with other data or settings. Delete it, unless that call is to go on.`,
        );
    }
  }

  #stop(run: Run): string {
    const stage = `Stopped after iteration ${run.log.length} of ${this.#course.settings.iterations}.`;
    if (isStream(this.#output)) return stage;
    const [failure] = this.#save(run);
    return `${stage} ${failure ?? `Run the same command to go on from ${this.#path}.`}`;
  }

  /** Returns what went wrong. There may be room again by the end, so training goes on. */
  #save(run: Run): string[] {
    try {
      if (!isStream(this.#output)) writeOutput(this.#path, writeModelFile(run));
      return [];
    } catch (error) {
      if (error instanceof UserError) return [error.message];
      throw error;
    }
  }
}
