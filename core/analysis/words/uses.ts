import { slotNames } from '../../corpus/tuples.ts';
import { posteriorsOf } from '../../model/table-posteriors.ts';
import { cached } from '../cached.ts';
import { type Trained, type Use, usesOfVerb } from '../evidence.ts';
import { addTo } from '../tally.ts';
import { verbNumber, type VerbScope, type VerbSlot } from './mixture.ts';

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

/** Tells a row's head in the slot of that name, if its frame has one. */
function headReader({ tuples }: Trained, slot: string): (row: number) => string | undefined {
  const positions = tuples.frames.map((frame) => slotNames(frame).indexOf(slot));
  return (row) => {
    const position = positions[tuples.frame[row]];
    return position < 0 ? undefined : tuples.words[tuples.heads[tuples.firstHead[row] + position]];
  };
}

/** A slot's heads as the data has them, placeholders included. */
export function headCounts(trained: Trained, wanted: VerbSlot): Map<string, number> {
  const headAt = headReader(trained, wanted.slot);
  const counts = new Map<string, number>();
  for (const { row, share } of usesOf(trained, wanted)) {
    const head = headAt(row);
    if (head !== undefined) addTo(counts, head, trained.tuples.count[row] * share);
  }
  return counts;
}
