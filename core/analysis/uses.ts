import { cached } from '../base/cached.ts';
import { SparseSums } from '../base/sparse-sums.ts';
import { addTo } from '../base/tally.ts';
import type { Tuples } from '../corpus/tuples.ts';
import { shorteningOf } from '../model/modelled.ts';
import { posteriorsOf, type Use } from '../model/table-posteriors.ts';
import type { HeadWeight } from './head-weights.ts';
import { usesOfReading } from './readings/assign.ts';
import { verbInClusters } from './readings/clusters.ts';
import { cachedByScope, positionsIn, type Scope, slotsByFrame, type Trained } from './scope.ts';
import { stretchesOf } from './stretches.ts';

const ofCluster = cached(16, (run: Trained, cluster: number, frame: number | null) =>
  posteriorsOf(run).inCluster(cluster, frame),
);
const modelFrameOf = ({ frame }: Scope) => (typeof frame === 'number' ? frame : null);

/** Does the slow part of finding a cluster's tuples, with pauses in which quicker queries are answered. */
export async function prepareUses(run: Trained, scope: Scope): Promise<void> {
  if (scope.verb) return;
  for (const cluster of scope.clusters ?? []) await posteriorsOf(run).prepare(cluster, modelFrameOf(scope));
}

function merged(lists: Use[][]): Use[] {
  if (lists.length === 1) return lists[0];
  const shares = new Map<number, number>();
  for (const uses of lists) for (const { row, share } of uses) addTo(shares, row, share);
  return Array.from(shares, ([row, share]) => ({ row, share }));
}

/** A cluster's frames and slots are the model's, and a verb's are the corpus's. The rows are the same. */
function tableOf(run: Trained, { verb, clusters, frame }: Scope): Tuples {
  return typeof frame === 'number' || (clusters && !verb) ? shorteningOf(run).rows : run.tuples;
}

/** Visits each row of a scope once, with the part of its count that is meant and the positions of its heads. */
export function forEachUse(
  run: Trained,
  scope: Scope,
  visit: (row: number, share: number, positions: number[]) => void,
): void {
  const { verb = null, reading = null, clusters } = scope;
  const { frames, frame } = tableOf(run, scope);
  const positionsOf = positionsIn(frames, scope);
  const lists =
    verb !== null && reading !== null
      ? [usesOfReading(run, verb, reading)]
      : clusters?.map((c) =>
          verb === null ? ofCluster(run, c, modelFrameOf(scope)) : verbInClusters(run, verb)[c],
        );
  if (lists) {
    // Neighbouring rows mostly have one frame.
    let [last, positions] = [-1, [] as number[]];
    for (const { row, share } of merged(lists)) {
      if (frame[row] !== last) positions = positionsOf((last = frame[row]));
      if (positions.length > 0) visit(row, share, positions);
    }
    return;
  }
  const stretches = stretchesOf(run.tuples);
  const bounds = verb === null ? stretches.all : (stretches.byVerb.get(verb) ?? []);
  for (let at = 0; at < bounds.length; at += 2) {
    const positions = positionsOf(frame[bounds[at]]);
    if (positions.length > 0)
      for (let row = bounds[at]; row < bounds[at + 1]; row++) visit(row, 1, positions);
  }
}

/** Visits each head of a scope, by its number among the words. With `weight`, only those that have some. */
export function forEachHead(
  run: Trained,
  scope: Scope,
  weight: HeadWeight | null,
  visit: (word: number, row: number, share: number, slot: string) => void,
): void {
  const { frames, frame, words, heads, firstHead } = tableOf(run, scope);
  const slots = slotsByFrame(frames);
  const weights = weight && new Float64Array(words.length).fill(-1);
  const barred = (scope.slot ?? null) === null ? weight?.barredSlots : undefined;
  forEachUse(run, scope, (row, share, positions) => {
    for (let at = 0; at < positions.length; at++) {
      const word = heads[firstHead[row] + positions[at]];
      if (weights && weights[word] < 0) weights[word] = weight.of(words[word]);
      const part = weights ? weights[word] : 1;
      if (part === 0) continue;
      const slot = slots[frame[row]][positions[at]];
      if (!barred?.has(slot)) visit(word, row, share * part, slot);
    }
  });
}

const sumsOver = cached(1, (names: string[]) => new SparseSums(names.length));

/** What `addUp` gives each name by its number, in the order in which they came. */
function tally(names: string[], addUp: (sums: SparseSums) => void): Map<string, number> {
  const sums = sumsOver(names);
  addUp(sums);
  const counts = new Map<string, number>();
  for (const key of sums.keys) counts.set(names[key], sums.get(key));
  sums.take();
  return counts;
}

export function frameCounts(run: Trained, scope: Scope): Map<string, number> {
  const { frames, frame, count } = run.tuples;
  return tally(frames, (sums) =>
    forEachUse(run, scope, (row, share) => sums.add(frame[row], count[row] * share)),
  );
}

/** A slot's heads as the data has them, placeholders included. A page asks for the same several times. */
export const headCounts = cachedByScope(64, (run: Trained, scope): ReadonlyMap<string, number> => {
  const { words, count } = run.tuples;
  return tally(words, (sums) =>
    forEachHead(run, scope, null, (word, row, share) => sums.add(word, count[row] * share)),
  );
});
