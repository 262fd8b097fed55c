import { UserError } from '../../base/user-error.ts';
import { coverageOf } from '../../corpus/coverage.ts';
import { filterTuples } from '../../corpus/filter.ts';
import { frameNames } from '../../model/model.ts';
import { correctRun } from '../../run/correct.ts';
import type { Run } from '../../run/run.ts';
import { resumeRun, type TrainingOptions, trainRun } from '../../run/train.ts';
import type { Iteration } from '../../training/trainer.ts';
import type { Plan, QueuedRequest } from '../api/training.ts';
import { loadPlan, NOTHING_LEFT } from '../corpus/data-tasks.ts';
import type { Inheritance } from '../library/library.ts';
import type { Stores } from '../library/stores.ts';

type Request<Kind> = Extract<QueuedRequest, { kind: Kind }>;

/** What the kinds of training request differ in. */
export interface TrainingPlan {
  earlierLog: Iteration[];
  lastIteration: number;
  inheritance: Inheritance;
  /** Trains from the job's start. */
  train: (options: TrainingOptions) => Run;
  /** Adds to the run, and to each checkpoint, what training does not know. */
  complete: (run: Run) => Run;
}

export function planOf(stores: Stores, request: QueuedRequest): TrainingPlan {
  if (request.kind === 'new') return newRun(stores, request);
  return request.kind === 'further' ? further(stores, request) : otherSeed(stores, request);
}

function newRun(stores: Stores, plan: Plan): TrainingPlan {
  const { name, tuples: all, filters, hierarchy, clash } = loadPlan(stores, plan);
  const { tuples, leftOut } = filterTuples(all, filters);
  if (tuples.count.length === 0) throw new UserError(NOTHING_LEFT);
  const warning = clash ?? (hierarchy && coverageOf(tuples, hierarchy, filters.simpleSlots ?? []).warning);
  return {
    earlierLog: [],
    lastIteration: plan.settings.iterations,
    inheritance: { evidence: stores.uploads.evidenceOf(plan.data) },
    train: (options) => trainRun({ name, tuples, leftOut }, hierarchy, plan.settings, options),
    complete: (run) => (warning ? { ...run, warnings: [...run.warnings, warning] } : run),
  };
}

function further(
  { library }: Stores,
  { run: id, iterations, corrections }: Request<'further'>,
): TrainingPlan {
  const earlier = library.open(id);
  return {
    earlierLog: earlier.log,
    lastIteration: earlier.log.length + iterations,
    // Clusters keep their numbers, and so their names.
    inheritance: { evidenceFrom: id, notesFrom: id },
    train: (options) =>
      resumeRun(corrections ? correctRun(earlier, corrections) : earlier, null, iterations, options),
    complete: (run) => ({ ...run, notes: library.notes(id) }),
  };
}

function otherSeed({ library }: Stores, { run: id, seed }: Request<'seed'>): TrainingPlan {
  const { model, tuples, settings, data } = library.open(id);
  if (!tuples || !settings || !data)
    throw new UserError('This model’s file holds no tuples or no settings to train again with.');
  const corrections = data.corrections?.map((correction) => ({ ...correction, after: 0 }));
  return {
    earlierLog: [],
    lastIteration: settings.iterations,
    inheritance: { evidenceFrom: id },
    train: (options) =>
      trainRun(
        { name: data.name, tuples, wholeFrames: frameNames(model) },
        model.prior?.hierarchy ?? null,
        { ...settings, seed },
        options,
      ),
    complete: (run) => ({ ...run, data: { ...data, corrections } }),
  };
}
