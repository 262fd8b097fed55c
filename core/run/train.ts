import type { Hierarchy } from '../hierarchy/hierarchy.ts';
import { isCollapsed } from '../model/collapse.ts';
import { collapseWarning } from '../training/collapse-warning.ts';
import type { Settings } from '../training/settings.ts';
import { type Iteration, Trainer } from '../training/trainer.ts';
import { type Course, furtherCourse, newCourse, settingsAfter, trainerInput } from './course.ts';
import { languageWarning, type TrainingData } from './prepare.ts';
import type { Run } from './run.ts';

export interface Progress extends Iteration {
  /** Counted over the run's whole life, from 1. */
  iteration: number;
  lastIteration: number;
  secondsLeft: number;
}

export interface TrainingOptions {
  threads: number;
  /** Hands out a checkpoint after each iteration whose number this divides, except the last. */
  checkpointEvery?: number;
  onCheckpoint?: (checkpoint: Run) => void;
  onProgress?: (progress: Progress) => void;
  /** Hears at the start what the run will say of its tuples. */
  onWarning?: (warning: string) => void;
  /** What earlier attempts at this course have saved. It goes on from the furthest, to the very same run. */
  saved?: (Run | undefined)[];
  /** Hears which run it goes on from, if any. */
  onStart?: (from: Run | undefined) => void;
}

/** Pauses between two iterations, where it offers the run as it stands. An error thrown into it ends its threads. */
export type TrainingSteps = Generator<() => Run, Run>;

/** Trains a new model on data that is prepared. */
export function trainRun(
  data: TrainingData,
  hierarchy: Hierarchy | null,
  settings: Settings,
  options: TrainingOptions,
): Run {
  return trainCourse(newCourse(data, hierarchy, settings), options);
}

/** It blocks until the end. */
export function trainCourse(
  course: Course,
  options: TrainingOptions,
  atPause?: (run: () => Run) => void,
): Run {
  const steps = trainInSteps(course, options);
  let step = steps.next();
  for (; !step.done; step = steps.next()) atPause?.(step.value);
  return step.value;
}

export function* trainInSteps(whole: Course, options: TrainingOptions): TrainingSteps {
  const { threads, checkpointEvery, onCheckpoint, onProgress, onWarning, saved = [], onStart } = options;
  const lastIteration = whole.settings.iterations;
  const [furthest] = saved.filter((run) => run !== undefined).sort((a, b) => b.log.length - a.log.length);
  const course = furthest ? furtherCourse(furthest, null, lastIteration - furthest.log.length) : whole;
  const { tuples, data, hierarchy, ownWeights, from } = course;
  const log = [...(from?.log ?? [])];
  const ofData = hierarchy && languageWarning({ ...data, tuples }, hierarchy, course.settings);
  if (ofData) onWarning?.(ofData);
  onStart?.(from);
  const trainer = new Trainer(trainerInput(course, threads));

  function currentRun(): Run {
    const snapshot = trainer.snapshot();
    const settings = settingsAfter(course, log.length);
    const ofModel = isCollapsed(snapshot.model) ? collapseWarning(settings) : null;
    const warnings = [ofModel, ofData].filter((warning) => warning !== null);
    return {
      ...snapshot,
      settings,
      tuples,
      data,
      ...(ownWeights && { ownWeights }),
      log: [...log],
      warnings,
    };
  }

  try {
    const started = performance.now();
    for (let done = 1; log.length < lastIteration; done++) {
      const step = trainer.step();
      const iteration = log.push(step);
      const secondsLeft = ((performance.now() - started) / 1000 / done) * (lastIteration - iteration);
      onProgress?.({ ...step, iteration, lastIteration, secondsLeft });
      if (iteration === lastIteration) break;
      if (checkpointEvery && iteration % checkpointEvery === 0) onCheckpoint?.(currentRun());
      yield currentRun;
    }
    return currentRun();
  } finally {
    trainer.close();
  }
}
