import { UserError } from '../base/user-error.ts';
import { tuplesToTrain } from '../corpus/choose-frames.ts';
import { hashTuples } from '../corpus/hash.ts';
import type { Tuples } from '../corpus/tuples.ts';
import type { Hierarchy } from '../hierarchy/hierarchy.ts';
import { isCollapsed } from '../model/collapse.ts';
import { frameNames, type Model } from '../model/model.ts';
import { shorteningOf } from '../model/modelled.ts';
import { collapseWarning } from '../training/collapse-warning.ts';
import type { TrainerInput } from '../training/job.ts';
import { NON_NOMINAL_SLOTS, type Settings, settingsSchema, startOf } from '../training/settings.ts';
import { type Iteration, Trainer } from '../training/trainer.ts';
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
  /** For a caller that decides for itself when to take a checkpoint. */
  betweenIterations?: (currentRun: () => Run) => void;
}

export interface TrainingData {
  name: string;
  /** Canonical, and already filtered. */
  tuples: Tuples;
  /** What the filters took from each verb. */
  leftOut?: [verb: string, tokens: number][];
  /** Frames that must not be shortened, however rare. */
  wholeFrames?: string[];
}

/** Pauses between two iterations, where it offers the run as it stands. An error thrown into it ends its threads. */
export type TrainingSteps = Generator<() => Run, Run>;

/** Trains a new model. It blocks until the end. */
export function trainRun(...call: Parameters<typeof trainInSteps>): Run {
  return toEnd(trainInSteps(...call));
}

/** Trains for more iterations. On the run's own tuples, the result is the same as if it had never stopped. */
export function resumeRun(...call: Parameters<typeof resumeInSteps>): Run {
  return toEnd(resumeInSteps(...call));
}

function toEnd(steps: TrainingSteps): Run {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

export function trainInSteps(
  data: TrainingData,
  hierarchy: Hierarchy | null,
  settings: Settings,
  options: TrainingOptions,
): TrainingSteps {
  const tuples = tuplesToTrain(data.tuples, settings.frames, data.wholeFrames);
  const job = { tuples, hierarchy, settings, threads: options.threads };
  return train(job, { tuples: data.tuples, data: describeData(data), log: [] }, options);
}

export function resumeInSteps(
  run: Run,
  data: TrainingData | null,
  iterations: number,
  options: TrainingOptions,
): TrainingSteps {
  const { model, log } = run;
  const tuples = data?.tuples ?? run.tuples;
  if (!tuples) throw new UserError('This model holds no tuples. Name the tuple file to go on training with.');
  checkOverlap(model, tuples);
  const described = describeData(data ?? { name: '', tuples });
  const isOwnData = described.hash === run.data?.hash;
  const settings = { ...(run.settings ?? settingsSuiting(model)), iterations };
  const job = {
    tuples: isOwnData
      ? shorteningOf({ model, tuples }).table()
      : tuplesToTrain(tuples, settings.frames, frameNames(model)),
    hierarchy: model.prior?.hierarchy ?? null,
    settings,
    threads: options.threads,
    from: { model, resumeState: isOwnData ? run.resumeState : null },
  };
  return train(job, { tuples, data: isOwnData ? run.data : described, log }, options);
}

function describeData({ name, tuples, leftOut }: TrainingData): NonNullable<Run['data']> {
  return { name, hash: hashTuples(tuples), ...(leftOut && { leftOut }) };
}

function* train(
  job: TrainerInput,
  { tuples, data, log: earlierLog }: Pick<Run, 'tuples' | 'data' | 'log'>,
  options: TrainingOptions,
): TrainingSteps {
  const { checkpointEvery, onCheckpoint, onProgress, betweenIterations } = options;
  const log = [...earlierLog];
  const lastIteration = log.length + job.settings.iterations;
  const trainer = new Trainer(job);

  function currentRun(): Run {
    const snapshot = trainer.snapshot();
    const settings = { ...job.settings, start: startOf(job.settings), iterations: log.length };
    const warnings = isCollapsed(snapshot.model) ? [collapseWarning(settings)] : [];
    return { ...snapshot, settings, tuples, data, log: [...log], warnings };
  }

  try {
    const started = performance.now();
    while (log.length < lastIteration) {
      const step = trainer.step();
      const iteration = log.push(step);
      const secondsEach = (performance.now() - started) / 1000 / (iteration - earlierLog.length);
      onProgress?.({
        ...step,
        iteration,
        lastIteration,
        secondsLeft: secondsEach * (lastIteration - iteration),
      });
      if (iteration === lastIteration) break;
      if (checkpointEvery && iteration % checkpointEvery === 0) onCheckpoint?.(currentRun());
      betweenIterations?.(currentRun);
      yield currentRun;
    }
    return currentRun();
  } finally {
    trainer.close();
  }
}

/** For a model from a file that holds no settings. */
function settingsSuiting({ clusterCount, prior, frames }: Model): Settings {
  if (!prior) return settingsSchema.parse({ method: 'lsc', clusters: clusterCount });
  const slots = frames.flatMap((frame) => frame.slots);
  const namesOf = (...kinds: string[]) => [
    ...new Set(slots.flatMap(({ kind, name }) => (kinds.includes(kind) ? [name] : []))),
  ];
  return settingsSchema.parse({
    clusters: clusterCount,
    simpleSlots: namesOf('simple').filter((name) => !NON_NOMINAL_SLOTS.includes(name)),
    relevantSlots: namesOf('ignored').length > 0 ? namesOf('simple', 'nominal') : null,
  });
}

function checkOverlap(model: Model, tuples: Tuples): void {
  const verbs = new Set(model.verbs);
  if (!tuples.verbs.some((verb) => verbs.has(verb))) {
    throw new UserError('These tuples share no verb with the model, so it cannot go on from them.');
  }
  if (!model.frames.some(({ name }) => tuples.frames.includes(name))) {
    throw new UserError(
      `These tuples share no frame with the model: they have ${tuples.frames[0]} where it has ${model.frames[0].name}.`,
    );
  }
}
