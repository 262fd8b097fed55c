import { UserError } from '../../base/user-error.ts';
import { frameNames } from '../../model/model.ts';
import type { Run } from '../../run/run.ts';
import { type TrainingOptions, trainRun } from '../../run/train.ts';
import type { TargetSense } from '../cards.ts';
import type { Tagged } from './instances.ts';
import type { PINNINGS, SenseOptions } from './options.ts';
import { findTarget, mergeSenses, pinTarget } from './target.ts';

interface Pinning extends SenseOptions {
  targets: string[];
  pinning: (typeof PINNINGS)[number];
}

/** Semi-supervised sense labelling (the report's section 2.3.3): trains a run anew with one sense pinned. */
export function pinSense(
  { model, tuples, settings, data }: Run,
  sentences: { training: Tagged[]; test: Tagged[] },
  options: Pinning,
  trainingOptions: TrainingOptions,
): { run: Run; result: TargetSense } {
  if (!tuples || !settings) {
    throw new UserError('This model holds no tuples or settings, so it cannot be trained anew with pins.');
  }
  const { targets, pinning } = options;
  const training = mergeSenses(sentences.training, targets, 'training');
  const test = mergeSenses(sentences.test, targets, 'test');
  const pinned = pinTarget(tuples, model.clusterCount, training, targets[0], pinning);
  const run = trainRun(
    {
      name: `${data?.name ?? 'tuples'} with ${targets.join(', ')} pinned`,
      tuples: pinned.tuples,
      wholeFrames: frameNames(model),
    },
    model.prior?.hierarchy ?? null,
    // No filter has judged the tagged tuples, so the settings must claim none.
    { ...settings, frames: null, minCount: 0, minVerbCount: 0, minNounCount: 0 },
    trainingOptions,
  );
  const [before, after] = [model, run.model].map((each) =>
    findTarget(each, training, test, targets[0], options),
  );
  const { tokens, baseline } = before;
  return {
    run,
    result: { tokens, clusters: pinned.clusters, pinned: after.found, unpinned: before.found, baseline },
  };
}
