import { cached } from '../../base/cached.ts';
import { addTo, largestFirst } from '../../base/tally.ts';
import { posteriorsOf } from '../../model/table-posteriors.ts';
import { type Trained, verbNumber } from '../scope.ts';
import { assignmentOf, type Rule } from './assign.ts';

const MOST_CLUSTERS = 4;
const LEAST_SHARE = 0.1;

/** [cluster] The verb's rows in it. */
export const verbInClusters = cached(8, (run: Trained, verb: string) =>
  posteriorsOf(run).ofVerb(verbNumber(run.model, verb)),
);

/** [cluster] How many of a reading's tokens the model puts there. */
export function tokensByCluster(run: Trained, verb: string, { uses }: Rule): Map<number, number> {
  const shares = new Map(uses.map(({ row, share }) => [row, share]));
  const tokens = new Map<number, number>();
  verbInClusters(run, verb).forEach((its, cluster) => {
    for (const { row, share } of its)
      if (shares.has(row)) addTo(tokens, cluster, run.tuples.count[row] * share * shares.get(row)!);
  });
  return tokens;
}

export interface ClusterShare {
  cluster: number;
  /** Of the reading's tokens. */
  share: number;
}

/** The clusters that hold a good part of a reading, the largest first. None where it has no tokens. */
export function clustersOfReading(run: Trained, verb: string, id: string): ClusterShare[] {
  const rule = assignmentOf(run, verb).rules.find((each) => each.id === id);
  if (!rule) return [];
  return largestFirst(tokensByCluster(run, verb, rule))
    .map(([cluster, tokens]) => ({ cluster, share: tokens / rule.tokens }))
    .filter(({ share }, rank) => rank === 0 || (rank < MOST_CLUSTERS && share >= LEAST_SHARE));
}
