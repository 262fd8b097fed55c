import { cached } from '../../base/cached.ts';
import { frameWeight, verbFrameJoint, verbNumbers } from '../../model/joint.ts';
import type { Model } from '../../model/model.ts';
import { TupleScorer } from '../../model/scorer.ts';
import { placesOf } from '../scope.ts';

export const scorerOf = cached(1, (model: Model) => new TupleScorer(model));

export interface NounFit {
  /** p(noun | verb, slot) */
  fit: number;
  /** log2( p(noun | verb, slot) / p(noun | slot) ) */
  pmi: number;
}

/** Over all frames with that slot. Null where the model lacks the verb, slot or noun, or the noun leaves the slot open. */
export function nounFit(model: Model, verb: string, slot: string, noun: string): NounFit | null {
  const verbNumber = verbNumbers(model).get(verb);
  if (verbNumber === undefined) return null;
  const withVerb = { noun: 0, all: 0 };
  const overall = { noun: 0, all: 0 };
  for (const place of placesOf(model, { slot })) {
    const probs = scorerOf(model).headProbs(place.frame, place.slot, noun);
    verbFrameJoint(model, verbNumber, place.frame).forEach((joint, cluster) => {
      const p = typeof probs === 'string' ? 0 : probs[cluster];
      const weight = frameWeight(model, cluster, place.frame);
      withVerb.noun += joint * p;
      withVerb.all += joint;
      overall.noun += weight * p;
      overall.all += weight;
    });
  }
  if (overall.noun === 0 || withVerb.all === 0) return null;
  const fit = withVerb.noun / withVerb.all;
  return { fit, pmi: Math.log2(fit / (overall.noun / overall.all)) };
}
