import { UserError } from '../base/user-error.ts';
import { tuplesToTrain } from '../corpus/choose-frames.ts';
import { hashTuples } from '../corpus/hash.ts';
import type { Tuples } from '../corpus/tuples.ts';
import type { Hierarchy } from '../hierarchy/hierarchy.ts';
import { frameNames, type Model } from '../model/model.ts';
import { shorteningOf } from '../model/modelled.ts';
import { OWN_WEIGHTS, type OwnWeights } from '../model/own-weights.ts';
import type { TrainerInput } from '../training/job.ts';
import { NON_NOMINAL_SLOTS, type Settings, settingsSchema, startOf } from '../training/settings.ts';
import type { TrainingData } from './prepare.ts';
import type { Run, RunData } from './run.ts';

/** All that decides which run a training comes to. Every form, command and example makes one, for `train.ts`. */
export interface Course {
  tuples: Tuples;
  data: RunData;
  wholeFrames?: string[];
  hierarchy: Hierarchy | null;
  /** `iterations` counts over the run's whole life. */
  settings: Settings;
  /** A run that is continued or repeated goes on scoring as it did, so that it can be compared with itself. */
  ownWeights?: OwnWeights;
  /** The run that it goes on from. */
  from?: Run;
}

export function newCourse(
  { tuples, wholeFrames, hash = hashTuples(tuples), ...data }: TrainingData,
  hierarchy: Hierarchy | null,
  settings: Settings,
): Course {
  const ownWeights = settings.method === 'deep' ? OWN_WEIGHTS : undefined;
  return { tuples, data: { ...data, hash }, wholeFrames, hierarchy, settings, ownWeights };
}

/** On the run's own tuples, for which `data` is null, the result is the same as if it had never stopped. */
export function furtherCourse(from: Run, data: TrainingData | null, iterations: number): Course {
  const { model, log, ownWeights } = from;
  const given = data ?? (from.tuples && { name: '', tuples: from.tuples });
  if (!given) throw new UserError('This model holds no tuples. Name the tuple file to go on training with.');
  checkOverlap(model, given.tuples);
  const settings = { ...(from.settings ?? settingsSuiting(model)), iterations: log.length + iterations };
  const course = newCourse({ ...given, wholeFrames: frameNames(model) }, hierarchyOf(model), settings);
  return {
    ...course,
    ownWeights,
    from,
    data: course.data.hash === from.data?.hash ? from.data : course.data,
  };
}

/** A run's own tuples, frames and settings from a new start. Its corrections now hold from the beginning. */
export function repeatedCourse(run: Run, change: Partial<Settings>): Course {
  const { model, tuples, settings, data, ownWeights } = run;
  if (!tuples || !settings || !data)
    throw new UserError('This model’s file holds no tuples or no settings to train again with.');
  const corrections = data.corrections?.map((correction) => ({ ...correction, after: 0 }));
  const own = { ...data, corrections, tuples, wholeFrames: frameNames(model) };
  return { ...newCourse(own, hierarchyOf(model), { ...settings, ...change }), ownWeights };
}

/** The settings that its run has after so many iterations. */
export function settingsAfter({ settings }: Course, iterations: number): Settings {
  return { ...settings, start: startOf(settings), iterations };
}

export function trainerInput(course: Course, threads: number): TrainerInput {
  const { tuples, data, wholeFrames, hierarchy, settings, from } = course;
  const isOwnData = data === from?.data;
  return {
    tuples: isOwnData
      ? shorteningOf({ model: from.model, tuples }).table()
      : tuplesToTrain(tuples, settings.frames, wholeFrames),
    hierarchy,
    settings,
    threads,
    from: from && { model: from.model, resumeState: isOwnData ? from.resumeState : null },
  };
}

function hierarchyOf({ prior }: Model): Hierarchy | null {
  return prior?.hierarchy ?? null;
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
