import { addTo } from '../../base/tally.ts';
import { sum } from '../../corpus/totals.ts';
import { frameWeight, verbByCluster } from '../../model/joint.ts';
import type { Model } from '../../model/model.ts';
import { observedHeads } from '../frames.ts';
import { FRAME_GROUPS, isAmong, type SlotKind } from './slot-choice.ts';
import type { Weights } from './weights.ts';

/** Of the heads of the commonest slot. */
const LEAST_SHARE = 0.01;
const MOST_KINDS = 60;

/** The slots that a cluster, a verb or a whole run has. Groups of frames come first, and then those with most heads. */
export function slotKindsOf(model: Model, cluster: number | null, verb: number | null): SlotKind[] {
  const heads: Weights = new Map();
  const verbProbs = verb === null ? null : verbByCluster(model, verb);
  const groups: string[] = Object.values(FRAME_GROUPS);
  model.frames.forEach(({ name, slots }, frame) =>
    slots.forEach(({ name: slotName, kind }, slot) => {
      const inClusters = model.clusterProb.map((_, c) => {
        const ofVerb = verbProbs?.[c] ?? 1;
        if (kind === 'ignored' || (cluster ?? c) !== c) return 0;
        return ofVerb * (observedHeads(model, { cluster: c, frame, slot }) ?? frameWeight(model, c, frame));
      });
      for (const frames of [...groups, name])
        if (isAmong(name, frames)) addTo(heads, `${frames}\t${slotName}`, sum(inClusters));
    }),
  );
  const ranked = [...heads].sort((x, y) => y[1] - x[1]);
  const rank = ({ frames }: SlotKind) => (groups.includes(frames) ? groups.indexOf(frames) : groups.length);
  return ranked
    .filter(([, count]) => count > ranked[0][1] * LEAST_SHARE)
    .slice(0, MOST_KINDS)
    .map(([key]) => ({ frames: key.split('\t')[0], slot: key.split('\t')[1] }))
    .sort((x, y) => rank(x) - rank(y));
}
