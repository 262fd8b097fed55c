import { verbByCluster, verbMarginals } from '../../model/joint.ts';
import type { Model } from '../../model/model.ts';
import { highest } from '../highest.ts';
import { verbNumber } from '../scope.ts';

const MOST_VERBS = 20;
/** A rarer verb sits in one cluster by chance, and would match all that sit there. */
const LEAST_TOKENS = 10;

export interface SimilarVerb {
  verb: string;
  /** Σc √(p(c|v)·p(c|w)), Bhattacharyya's coefficient: 1 for the same clusters in the same shares. */
  similarity: number;
}

export function similarVerbs(model: Model, verb: string): SimilarVerb[] {
  const { clusterProb, tokenCount } = model;
  const given = verbNumber(model, verb);
  const own = verbByCluster(model, given);
  const marginals = verbMarginals(model);
  const least = tokenCount > 0 ? Math.min(LEAST_TOKENS / tokenCount, marginals[given] / 2) : 0;
  const similarities = marginals.map((marginal, other) => {
    if (other === given || marginal < least) return NaN;
    let overlap = 0;
    const its = verbByCluster(model, other);
    for (let c = 0; c < its.length; c++) overlap += clusterProb[c] * Math.sqrt(own[c] * its[c]);
    return overlap / Math.sqrt(marginal * marginals[given]) || NaN;
  });
  return highest(similarities, MOST_VERBS).map((other) => ({
    verb: model.verbs[other],
    similarity: similarities[other],
  }));
}
