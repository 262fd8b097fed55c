import { addTo } from '../../base/tally.ts';
import { INTRANSITIVE, isAmong, TRANSITIVE } from '../../corpus/slot-names.ts';
import { sum } from '../../corpus/totals.ts';
import { frameWeight, verbByCluster } from '../../model/joint.ts';
import type { Model } from '../../model/model.ts';
import { observedHeads } from '../frames.ts';
import { type Scope, verbNumber } from '../scope.ts';
import type { Weights } from './weights.ts';

/** Of the heads of the commonest slot. */
const LEAST_SHARE = 0.01;
const MOST_KINDS = 60;

/** A slot by name: in all frames, in a group of frames or in one. */
export interface SlotKind {
  frame: string | null;
  slot: string;
}

/** "obj", "intransitive subj", "subj in subj:obj" */
export function describeKind({ frame, slot }: SlotKind): string {
  if (frame === null) return slot;
  return frame === TRANSITIVE || frame === INTRANSITIVE
    ? `${frame.split(' ')[0]} ${slot}`
    : `${slot} in ${frame}`;
}

/** The slots that a cluster, a verb or a whole run has. Groups of frames come first, and then those with most heads. */
export function slotKindsOf(model: Model, { verb, clusters }: Scope): SlotKind[] {
  const heads: Weights = new Map();
  const verbProbs = verb ? verbByCluster(model, verbNumber(model, verb)) : null;
  const groups = ['', TRANSITIVE, INTRANSITIVE];
  model.frames.forEach(({ name, slots }, frame) =>
    slots.forEach(({ name: slotName, kind }, slot) => {
      const inClusters = model.clusterProb.map((_, c) => {
        const ofVerb = verbProbs?.[c] ?? 1;
        if (kind === 'ignored' || (clusters && !clusters.includes(c))) return 0;
        return ofVerb * (observedHeads(model, { cluster: c, frame, slot }) ?? frameWeight(model, c, frame));
      });
      for (const frames of [...groups, name])
        if (!frames || isAmong(name, frames)) addTo(heads, `${frames}\t${slotName}`, sum(inClusters));
    }),
  );
  const ranked = [...heads].sort((x, y) => y[1] - x[1]);
  const rank = ({ frame }: SlotKind) => [...groups, frame].indexOf(frame ?? '');
  return ranked
    .filter(([, count]) => count > ranked[0][1] * LEAST_SHARE)
    .slice(0, MOST_KINDS)
    .map(([key]) => ({ frame: key.split('\t')[0] || null, slot: key.split('\t')[1] }))
    .sort((x, y) => rank(x) - rank(y));
}
