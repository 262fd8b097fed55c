import { sum } from '../../corpus/totals.ts';
import type { Tuples } from '../../corpus/tuples.ts';
import type { Model, Slot } from '../../model/model.ts';
import { EmLoop } from '../em-loop.ts';
import { layOut } from '../layout/layout.ts';
import { groupsOf, type IndexedSlot, type TrainingIndex } from '../layout/training-index.ts';
import type { Tuning } from '../tuning.ts';
import type { Features } from './features.ts';

export type Mixture = Pick<Model, 'clusterProb' | 'verbProb' | 'frameProb'>;

/** Tuples in columns, with features for heads. */
type Sample = Pick<Tuples, 'verb' | 'pin' | 'count' | 'firstHead' | 'heads'>;

const ITERATIONS = 20;
const MOST_TUPLES = 100_000;
/** Pseudo-counts in each distribution, as a part of an average cluster's tokens. */
const SMOOTHING = 0.01;
/** This much of the given start stays, for the verbs and frames that the sample misses. */
const KEPT_START = 0.1;

/**
 * Improves a start by EM on a coarse model, in which each feature has a plain probability in each cluster.
 * That model pools a slot over all frames and prunes nothing, so heads sort the verbs from early on.
 */
export function rehearse(
  index: TrainingIndex,
  features: Features,
  start: Mixture,
  tuning: Tuning,
  threads: number,
): Mixture {
  const clusterCount = start.clusterProb.length;
  const coarse = coarseIndex(index, features.tables, sampleOf(index, features));
  const pseudoCounts = (SMOOTHING * coarse.tokenCount) / clusterCount;
  const plain = {
    ...tuning,
    slotSmoothing: pseudoCounts,
    verbSmoothing: pseudoCounts / index.verbs.length,
    verbSharing: 0,
  };
  const model = coarseStart(coarse, start);
  const loop = new EmLoop(layOut(coarse, clusterCount, plain, threads), plain, { model, resumeState: null });
  try {
    for (let i = 0; i < ITERATIONS; i++) loop.step();
    const { clusterProb, verbProb, frames } = loop.snapshot().model;
    const [frameSlot] = frames[0].slots;
    return {
      clusterProb,
      verbProb: blend(start.verbProb, verbProb),
      frameProb: frameSlot.kind === 'simple' ? blend(start.frameProb, frameSlot.wordProb) : start.frameProb,
    };
  } finally {
    loop.close();
  }
}

/** In the place of the second. */
function blend(start: Float32Array, rehearsed: Float32Array): Float32Array {
  for (let i = 0; i < start.length; i++)
    rehearsed[i] = KEPT_START * start[i] + (1 - KEPT_START) * rehearsed[i];
  return rehearsed;
}

/** All tuples or, of too many, the tokens at even steps. They are sorted by verb and pin. */
function sampleOf({ tupleCount, tokenCount }: TrainingIndex, { forEachTuple }: Features): Sample {
  let steps = 0;
  function stepsWithin(count: number): number {
    const before = Math.floor(steps);
    steps += (MOST_TUPLES * count) / tokenCount;
    return Math.floor(steps) - before;
  }
  const [verbs, pins, counts, heads, starts]: number[][] = [[], [], [], [], [0]];
  forEachTuple(
    (_, count) => (tupleCount <= MOST_TUPLES ? count : stepsWithin(count)),
    ({ verb, pin }, features, weight) => {
      verbs.push(verb);
      pins.push(pin);
      counts.push(weight);
      starts.push(heads.push(...features));
    },
  );

  const order = new Int32Array(verbs.keys()).sort(
    (a, b) => verbs[a] - verbs[b] || pins[a] - pins[b] || a - b,
  );
  const sample = {
    verb: order.map((tuple) => verbs[tuple]),
    pin: order.map((tuple) => pins[tuple]),
    count: new Float64Array(order).map((tuple) => counts[tuple]),
    firstHead: new Int32Array(starts.length),
    heads: new Int32Array(heads.length),
  };
  order.forEach((tuple, row) => {
    let at = sample.firstHead[row];
    for (let i = starts[tuple]; i < starts[tuple + 1]; i++) sample.heads[at++] = heads[i];
    sample.firstHead[row + 1] = at;
  });
  return sample;
}

/** The sample as one frame, with a simple slot for each table of the features. The first is for the real frames. */
function coarseIndex({ verbs }: TrainingIndex, tables: number[], sample: Sample): TrainingIndex {
  const featureCounts = new Float64Array(tables.length);
  const verbCounts = new Float64Array(verbs.length);
  const { count: counts, firstHead } = sample;
  counts.forEach((count, tuple) => {
    verbCounts[sample.verb[tuple]] += count;
    for (let i = firstHead[tuple]; i < firstHead[tuple + 1]; i++) featureCounts[sample.heads[i]] += count;
  });

  const byTable: number[][] = [];
  tables.forEach((table, feature) => (byTable[table] ??= []).push(feature));
  const headOf = new Int32Array(tables.length);
  byTable.flat().forEach((feature, head) => (headOf[feature] = head));
  const slots = byTable.flatMap((features, table): IndexedSlot => ({
    name: String(table),
    kind: 'simple',
    firstHead: headOf[features[0]],
    itemCounts: Float64Array.from(features, (feature) => featureCounts[feature]),
    words: features.map(String),
    graph: null,
  }));
  const heads = sample.heads.map((feature) => headOf[feature]);
  const tokenCount = sum(counts);
  const frame = {
    name: '',
    tokenCount,
    slots,
    counts,
    firstHead,
    heads,
    groups: groupsOf(sample, 0, counts.length),
  };
  const nouns = { hierarchy: null, nounCounts: new Float64Array(), nounTotal: 0 };
  return { ...nouns, tokenCount, tupleCount: counts.length, verbs, verbCounts, frames: [frame] };
}

/** Heads start alike in all clusters. */
function coarseStart({ verbs, tokenCount, frames: [frame] }: TrainingIndex, start: Mixture): Model {
  const clusterCount = start.clusterProb.length;
  const slots = frame.slots.map(({ name, words }, table): Slot => ({
    kind: 'simple',
    name,
    words,
    observed: new Float64Array(clusterCount),
    wordProb:
      table === 0 ? start.frameProb : new Float32Array(words.length * clusterCount).fill(1 / words.length),
  }));
  const frameProb = new Float32Array(clusterCount).fill(1);
  return {
    ...start,
    clusterCount,
    tokenCount,
    verbs,
    frames: [{ name: frame.name, slots }],
    frameProb,
    prior: null,
  };
}
