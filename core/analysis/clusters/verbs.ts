import { cached } from '../../base/cached.ts';
import { inCluster, verbMarginals } from '../../model/joint.ts';
import type { Model } from '../../model/model.ts';
import { highest } from '../highest.ts';
import { DEFAULT_LAMBDA, relevance } from '../ranking.ts';

export interface RankedVerb {
  verb: string;
  /** p(v|c) */
  probability: number;
  /** p(c|v) */
  membership: number;
}

/** [verb] Times p(v|c), it ranks as relevance does, with no logarithm for each cluster. */
const relevanceFactors = cached(2, (model: Model, lambda: number) =>
  verbMarginals(model).map((overall) => Math.exp(relevance(1, overall, lambda))),
);

/** The `count` most relevant verbs of a cluster. Verbs of probability 0 are left out. */
export function rankVerbs(
  model: Model,
  cluster: number,
  lambda = DEFAULT_LAMBDA,
  count = Infinity,
): RankedVerb[] {
  const marginals = verbMarginals(model);
  const probs = inCluster(model, 'verbs', cluster);
  const factors = relevanceFactors(model, lambda);
  const relevances = new Float64Array(factors.length);
  for (let verb = 0; verb < factors.length; verb++)
    relevances[verb] = probs[verb] * factors[verb] || -Infinity;
  return highest(relevances, count).map((verb) => ({
    verb: model.verbs[verb],
    probability: probs[verb],
    membership: (model.clusterProb[cluster] * probs[verb]) / marginals[verb],
  }));
}
