import { cached } from '../../base/cached.ts';
import { frameWeight, verbFrameJoint, verbMarginals, verbNumbers } from '../../model/joint.ts';
import type { Model } from '../../model/model.ts';
import type { OwnCounts } from '../../model/own-counts.ts';
import { factorOf } from '../../model/run-scorer.ts';
import { TupleScorer } from '../../model/scorer.ts';
import { placesOf } from '../scope.ts';

export const scorerOf = cached(1, (model: Model) => new TupleScorer(model));

export interface NounFit {
  /** p(noun | verb, slot) */
  fit: number;
  /** log2( p(noun | verb, slot) / p(noun | slot) ) */
  pmi: number;
}

/**
 * Over all frames with that slot. Null where the model lacks the verb, slot or noun, or the noun leaves the slot open.
 * The verb's `own` counts enter p(noun | verb, slot), and p(noun | slot) is the clusters' alone.
 */
export function nounFit(
  model: Model,
  verb: string,
  slot: string,
  noun: string,
  own: OwnCounts | null = null,
): NounFit | null {
  const verbNumber = verbNumbers(model).get(verb);
  if (verbNumber === undefined) return null;
  const ofVerb = verbMarginals(model)[verbNumber];
  const withVerb = { noun: 0, all: 0 };
  const overall = { noun: 0, all: 0 };
  for (const { frame, slot: position } of placesOf(model, { slot })) {
    const probs = scorerOf(model).headProbs(frame, position, noun);
    const here = { noun: 0, all: 0 };
    verbFrameJoint(model, verbNumber, frame).forEach((joint, cluster) => {
      const p = typeof probs === 'string' ? 0 : probs[cluster];
      const weight = frameWeight(model, cluster, frame);
      here.noun += joint * p;
      here.all += joint;
      overall.noun += weight * p;
      overall.all += weight;
    });
    if (own) {
      const head = factorOf(own.ofHead(verbNumber, frame, position, noun), here.noun / here.all);
      here.all = factorOf(own.ofFrame(verbNumber, frame), here.all / ofVerb).probability;
      here.noun = here.all * head.probability;
    }
    withVerb.noun += here.noun;
    withVerb.all += here.all;
  }
  if (overall.noun === 0 || withVerb.all === 0) return null;
  const fit = withVerb.noun / withVerb.all;
  return { fit, pmi: Math.log2(fit / (overall.noun / overall.all)) };
}
