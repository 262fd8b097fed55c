import { clustersOnly } from '../model/own-counts.ts';
import type { Run } from '../run/run.ts';
import { loadRun } from './inputs.ts';
import { note } from './terminal.ts';

export const CLUSTERS_ONLY_HELP = 'leave out each verb’s own counts, and score the cluster model alone';

export function loadScoringRun(path: string, flags: { encoding?: string; clustersOnly?: boolean }): Run {
  const run = loadRun(path, flags.encoding);
  if (flags.clustersOnly) return clustersOnly(run);
  if (run.ownWeights && !run.tuples)
    note(`${path} holds no tuples, so it scores by its clusters alone, without the verbs’ own counts.`);
  return run;
}
