import { availableParallelism } from 'node:os';
import { UserError } from '../base/user-error.ts';
import { collectTuples } from '../corpus/collect.ts';
import { slotCalled } from '../corpus/slot-names.ts';
import { slotNames, type Tuple } from '../corpus/tuples.ts';
import { NONE } from '../hierarchy/words.ts';
import type { Model } from '../model/model.ts';
import type { Run } from '../run/run.ts';
import { trainRun } from '../run/train.ts';
import { settingsSchema } from '../training/settings.ts';
import { listTuples } from './overlap.ts';

const KEPT_SLOTS = ['subj', 'obj'];

/** The report's tuples for LSC, which has no frames (section 2.3.2): the frame as an argument, subject and object. */
export function withFrameArgument({ count, verb, frame, heads }: Tuple): Tuple {
  const slots = slotNames(frame).map(slotCalled);
  const kept = KEPT_SLOTS.map((slot) => heads[slots.indexOf(slot)] ?? NONE);
  return { count, verb, frame: ['frame', ...KEPT_SLOTS].join(':'), heads: [frame, ...kept] };
}

/** LSC on a run's tuples in that form, with as many clusters and iterations, and the same seed. */
export function lscRival({ model, tuples, settings }: Run): Model {
  if (!tuples) throw new UserError('This model holds no tuples to train LSC on.');
  const { iterations, seed } = settings ?? {};
  const own = settingsSchema.parse({ method: 'lsc', clusters: model.clusterCount, iterations, seed });
  const data = { name: '', tuples: collectTuples(listTuples(tuples).map(withFrameArgument)) };
  return trainRun(data, null, own, { threads: availableParallelism() }).model;
}
