import { agnes } from 'ml-hclust';
import { cached } from '../../base/cached.ts';
import { clusterShares, verbByCluster } from '../../model/joint.ts';
import type { Model } from '../../model/model.ts';
import { bareRun } from '../../run/run.ts';
import { highest } from '../highest.ts';
import { DEFAULT_LAMBDA } from '../ranking.ts';
import { verbNumber } from '../scope.ts';
import { summariseClusters } from './summaries.ts';
import { rankVerbs } from './verbs.ts';

const LEAST_MEMBERSHIP = 0.02;
/** How far down a cluster's verbs to look for one that the matrix does not have yet. */
const CANDIDATES = 12;

/** The verb-by-cluster matrix, ordered so that groups lie along its diagonal. */
export interface Overview {
  /** Alike ones side by side, without empty ones. */
  clusters: number[];
  verbs: string[];
  /** p(c|v), by the places in those two lists. Cells under 2% are left out. */
  cells: [cluster: number, verb: number, membership: number][];
}

/** Each cluster, the largest first, brings its `verbsEach` most relevant verbs that no other has brought. */
export const overview = cached(4, (model: Model, verbsEach: number): Overview => {
  const filled = summariseClusters(bareRun(model)).flatMap(({ cluster, empty }) => (empty ? [] : [cluster]));
  const chosen = new Set<number>();
  for (const cluster of filled) {
    const ranked = rankVerbs(model, cluster, DEFAULT_LAMBDA, CANDIDATES)
      .filter((verb) => verb.membership >= LEAST_MEMBERSHIP)
      .map(({ verb }) => verbNumber(model, verb));
    for (const verb of ranked.filter((each) => !chosen.has(each)).slice(0, verbsEach)) chosen.add(verb);
  }

  const rows = Array.from(chosen, (verb) => verbByCluster(model, verb));
  // Euclidean distance between these is Hellinger's between the clusters' verbs.
  const points = filled.map((cluster) => rows.map((row) => Math.sqrt(row[cluster])));
  const clusters =
    filled.length < 3
      ? filled
      : agnes(points, { method: 'average' })
          .indices()
          .map((at) => filled[at]);

  const columns = Array.from(chosen, (verb) => {
    const all = clusterShares(model, verb);
    const shares = clusters.map((cluster) => all[cluster]);
    return { verb, shares, home: highest(shares, 1)[0] };
  }).sort((a, b) => a.home - b.home || b.shares[b.home] - a.shares[a.home]);
  return {
    clusters,
    verbs: columns.map(({ verb }) => model.verbs[verb]),
    cells: columns.flatMap(({ shares }, column) =>
      shares.flatMap((share, row): Overview['cells'] =>
        share >= LEAST_MEMBERSHIP ? [[row, column, share]] : [],
      ),
    ),
  };
});
