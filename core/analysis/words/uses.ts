import { cached } from '../../base/cached.ts';
import { addTo } from '../../base/tally.ts';
import { slotNames, type Tuples } from '../../corpus/tuples.ts';
import { posteriorsOf } from '../../model/table-posteriors.ts';
import { type Trained, type Use, usesOfVerb } from '../evidence.ts';
import { scopeKey, verbNumber, type VerbScope, type VerbSlot } from './mixture.ts';

/** [cluster] The verb's tuples that give the cluster a share worth telling. */
const rowsByCluster = cached(8, (trained: Trained, verb: number) => posteriorsOf(trained).ofVerb(verb));

function inClusters(byCluster: Use[][], clusters: number[]): Use[] {
  if (clusters.length === 1) return byCluster[clusters[0]];
  const shares = new Map<number, number>();
  for (const cluster of clusters) for (const { row, share } of byCluster[cluster]) addTo(shares, row, share);
  return Array.from(shares, ([row, share]) => ({ row, share }));
}

export function usesOf(trained: Trained, { verb, frame = null, clusters = null }: VerbScope): Use[] {
  const { frames, frame: frameOf } = trained.tuples;
  const uses = clusters
    ? inClusters(rowsByCluster(trained, verbNumber(trained.model, verb)), clusters)
    : usesOfVerb(trained.tuples, verb);
  return frame === null ? uses : uses.filter(({ row }) => frames[frameOf[row]] === frame);
}

export function frameCounts(trained: Trained, scope: VerbScope): Map<string, number> {
  const { frames, frame, count } = trained.tuples;
  const counts = new Map<string, number>();
  for (const { row, share } of usesOf(trained, scope)) addTo(counts, frames[frame[row]], count[row] * share);
  return counts;
}

/** [frame] */
export const slotsByFrame = cached(1, ({ frames }: Tuples) => frames.map(slotNames));

/** A page asks for several slots of one scope, and several times. */
const headsBySlot = cached(16, (trained: Trained, scope: string) => {
  const { frame, words, heads, firstHead, count } = trained.tuples;
  const slotsOf = slotsByFrame(trained.tuples);
  const bySlot = new Map<string, Map<string, number>>();
  for (const { row, share } of usesOf(trained, JSON.parse(scope) as VerbScope)) {
    const slots = slotsOf[frame[row]];
    slots.forEach((slot, position) => {
      if (slots.indexOf(slot) < position) return;
      if (!bySlot.has(slot)) bySlot.set(slot, new Map());
      addTo(bySlot.get(slot)!, words[heads[firstHead[row] + position]], count[row] * share);
    });
  }
  return bySlot;
});

/** A slot's heads as the data has them, placeholders included. */
export function headCounts(trained: Trained, wanted: VerbSlot): ReadonlyMap<string, number> {
  return headsBySlot(trained, scopeKey(wanted)).get(wanted.slot) ?? new Map();
}
