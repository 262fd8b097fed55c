import { largestFirst } from '../../base/tally.ts';
import { sum } from '../../corpus/totals.ts';
import { frameWeight } from '../../model/joint.ts';
import type { Model } from '../../model/model.ts';
import { shorteningOf } from '../../model/modelled.ts';
import type { Run } from '../../run/run.ts';
import { holdsTuples, type Scope, verbNumber } from '../scope.ts';
import { frameCounts } from '../uses.ts';

/** A frame that was never seen with the verb is listed if the model gives it this share. */
const LEAST_EXPECTED_SHARE = 0.005;

export type VerbScope = Scope & { verb: string; frame?: string | null };

export interface VerbFrame {
  frame: string;
  /** Null where the run holds no tuples. */
  observed: number | null;
  /** p(f|v) */
  probability: number;
}

/** p(v, f) by frame, within the scope's clusters. */
function frameProbs(model: Model, { verb, clusters }: VerbScope): Map<string, number> {
  const number = verbNumber(model, verb);
  const within = clusters ?? [...model.clusterProb.keys()];
  return new Map(
    model.frames.map(({ name }, frame) => [
      name,
      sum(within.map((cluster) => frameWeight(model, cluster, frame, number))),
    ]),
  );
}

/** By the tuples where the run holds them, and else by the model. The heaviest first. */
export function weighFrames(run: Run, scope: VerbScope) {
  const frames = largestFirst(holdsTuples(run) ? frameCounts(run, scope) : frameProbs(run.model, scope));
  return { frames, total: sum(frames.map(([, weight]) => weight)) };
}

/** Observed beside expected, the commonest first. The frames are the corpus's, however the model shortens them. */
export function verbFrames(run: Run, verb: string): VerbFrame[] {
  const probs = frameProbs(run.model, { verb });
  const total = sum([...probs.values()]);
  const counts = holdsTuples(run) ? frameCounts(run, { verb }) : null;
  const shortening = holdsTuples(run) ? shorteningOf(run) : null;
  return Array.from(new Set([...probs.keys(), ...(counts?.keys() ?? [])]), (frame) => {
    const modelled = shortening?.frame(verb, frame) ?? frame;
    return {
      frame,
      observed: counts && (counts.get(frame) ?? 0),
      probability: ((probs.get(modelled) ?? 0) * (shortening?.share(verb, frame) ?? 1)) / total,
    };
  })
    .filter(({ observed, probability }) => observed || probability >= LEAST_EXPECTED_SHARE)
    .sort((a, b) => (b.observed ?? 0) - (a.observed ?? 0) || b.probability - a.probability);
}
