import { cached } from '../../base/cached.ts';
import type { Model } from '../../model/model.ts';
import type { Run } from '../../run/run.ts';
import { highest } from '../highest.ts';
import { type PatternPart, patternText } from '../pattern.ts';
import { ASSUMED_TOKENS, DEFAULT_LAMBDA } from '../ranking.ts';
import { lineMaker } from './lines.ts';
import { rankVerbs } from './verbs.ts';

const MAIN_VERBS = 8;

export interface ClusterSummary {
  /** Its number, the same in every view and export. */
  cluster: number;
  /** p(c) */
  probability: number;
  /** Its expected count of training tokens, or null where the model's file does not say. */
  tokens: number | null;
  /** It holds under half a token, and so has no pattern and no verbs. */
  empty: boolean;
  /** Its line: a main verb, with what that takes in a main frame of this cluster. */
  pattern: PatternPart[];
  /** The pattern as plain text. */
  label: string;
  /** The most relevant first. */
  verbs: string[];
}

function summariseCluster(
  model: Model,
  cluster: number,
  lineOf: ReturnType<typeof lineMaker>,
): ClusterSummary {
  const probability = model.clusterProb[cluster];
  const size = { cluster, probability, tokens: model.tokenCount > 0 ? probability * model.tokenCount : null };
  const verbs = rankVerbs(model, cluster, DEFAULT_LAMBDA, MAIN_VERBS)
    // Smoothing puts a trace of every verb into every cluster.
    .filter(({ membership }) => membership >= probability / 2)
    .map(({ verb }) => verb);
  if (verbs.length === 0 || (size.tokens ?? probability * ASSUMED_TOKENS) < 0.5) {
    return { ...size, empty: true, pattern: [], label: '(empty)', verbs: [] };
  }
  const pattern = lineOf(cluster, verbs);
  return { ...size, empty: false, pattern, label: patternText(pattern), verbs };
}

/** One line for each cluster, the largest first, and so empty ones last. */
export const summariseClusters = cached(1, (run: Run): ClusterSummary[] => {
  const { model } = run;
  const lineOf = lineMaker(run);
  return highest(model.clusterProb, model.clusterCount)
    .map((cluster) => summariseCluster(model, cluster, lineOf))
    .sort((a, b) => Number(a.empty) - Number(b.empty));
});
