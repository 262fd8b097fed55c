import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { hashTuples } from '../corpus/hash.ts';
import { varyingKeys } from '../engine/api/grid.ts';
import { writeModelFile } from '../formats/model-file.ts';
import type { Hierarchy } from '../hierarchy/hierarchy.ts';
import { type Settings, startOf } from '../training/settings.ts';
import type { Run } from './run.ts';
import {
  resumeInSteps,
  type TrainingData,
  trainInSteps,
  type TrainingOptions,
  type TrainingSteps,
} from './train.ts';

const KEY_LETTERS = 8;

/** The training that one call asks for. */
export interface Course {
  /** The same for all calls that come to the same model. */
  key: string;
  isNew: boolean;
  firstIteration: number;
  lastIteration: number;
  /** Whether a run is this course's at some iteration, by what its file says of its making. */
  passesThrough: (run: Run) => boolean;
  begin: (options: TrainingOptions) => TrainingSteps;
}

export function newCourse(data: TrainingData, hierarchy: Hierarchy | null, settings: Settings): Course {
  const making = { hash: hashTuples(data.tuples), hierarchy: hierarchy?.id, settings };
  return {
    key: keyOf(JSON.stringify([data.name, data.wholeFrames, making])),
    isNew: true,
    firstIteration: 1,
    lastIteration: settings.iterations,
    passesThrough: (run) => isMadeOf(run, making),
    begin: (options) => trainInSteps(data, hierarchy, settings, options),
  };
}

/** `data` is null to go on with the run's own tuples. */
export function furtherCourse(from: Run, data: TrainingData | null, iterations: number): Course {
  const { model, settings, log } = from;
  const hash = data ? hashTuples(data.tuples) : from.data?.hash;
  const making = { hash, hierarchy: model.prior?.hierarchy.id, settings };
  return {
    key: keyOf(JSON.stringify([data?.name, making, iterations]), writeModelFile({ ...from, notes: [] })),
    isNew: false,
    firstIteration: log.length + 1,
    lastIteration: log.length + iterations,
    passesThrough: (run) =>
      isMadeOf(run, making) &&
      run.model.clusterCount === model.clusterCount &&
      isDeepStrictEqual(run.log.slice(0, log.length), log),
    begin: (options) => resumeInSteps(from, data, iterations, options),
  };
}

/** `settings` is null where a model from another program goes on. */
function isMadeOf(
  run: Run,
  making: { hash?: string; hierarchy?: string; settings: Settings | null },
): boolean {
  const { hash, hierarchy, settings } = making;
  if (!run.settings || run.data?.hash !== hash || run.model.prior?.hierarchy.id !== hierarchy) return false;
  const { iterations } = run.settings;
  return (
    !settings ||
    varyingKeys([run.settings, { ...settings, start: startOf(settings), iterations }]).length === 0
  );
}

function keyOf(...parts: (string | Uint8Array)[]): string {
  const hash = parts.reduce((sofar, part) => sofar.update(part), createHash('sha256'));
  return hash.digest('hex').slice(0, KEY_LETTERS);
}
