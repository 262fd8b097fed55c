import { verbByCluster, verbMarginals } from '../../model/joint.ts';
import type { Model } from '../../model/model.ts';
import { highest } from '../highest.ts';
import { verbNumber } from '../scope.ts';

const MOST_VERBS = 20;
/** A rarer verb sits in one cluster by chance, and would match all that sit there. */
const LEAST_TOKENS = { own: 25, other: 50 };

export interface SimilarVerb {
  verb: string;
  /** Σc √(p(c|v)·p(c|w)), Bhattacharyya's coefficient: 1 for the same clusters in the same shares. */
  similarity: number;
}

/** Null where the verb is too rare to tell. */
export function similarVerbs(model: Model, verb: string): SimilarVerb[] | null {
  const { clusterProb, tokenCount } = model;
  const given = verbNumber(model, verb);
  const own = verbByCluster(model, given);
  const marginals = verbMarginals(model);
  const isRare = (marginal: number, least: number) => tokenCount > 0 && marginal * tokenCount < least;
  if (isRare(marginals[given], LEAST_TOKENS.own)) return null;
  const similarities = marginals.map((marginal, other) => {
    if (other === given || isRare(marginal, LEAST_TOKENS.other)) return NaN;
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
