import { sum } from '../../corpus/totals.ts';
import { UNPINNED } from '../../corpus/tuples.ts';
import type { Model } from '../../model/model.ts';
import type { TrainingIndex } from '../layout/training-index.ts';
import type { Features } from './features.ts';

export type Mixture = Pick<Model, 'clusterProb' | 'verbProb' | 'frameProb'>;

/** A tuple as rows of the coarse model: its features, and its verb, whose rows follow those of all features. */
interface Sampled {
  rows: number[];
  weight: number;
  pin: number;
}

interface CoarseModel {
  clusterProb: Float64Array;
  /** [row × cluster] Within the row's table. */
  probs: Float32Array;
}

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
export function rehearse(index: TrainingIndex, features: Features, start: Mixture): Mixture {
  const clusterCount = start.clusterProb.length;
  const firstVerb = features.tables.length * clusterCount;
  const verbTable = features.tables.reduce((last, table) => Math.max(last, table)) + 1;
  const tables = [...features.tables, ...index.verbs.map(() => verbTable)];
  const sample = sampleOf(index, features);
  const pseudoCounts = pseudoCountsOf(sample, tables, clusterCount);

  const probs = new Float32Array(tables.length * clusterCount).fill(1);
  probs.set(start.frameProb);
  probs.set(start.verbProb, firstVerb);
  let model: CoarseModel = { clusterProb: start.clusterProb, probs };
  for (let i = 0; i < ITERATIONS; i++) model = estimate(expectedCounts(sample, model), pseudoCounts, tables);

  const blend = (offset: number) => (p: number, i: number) =>
    KEPT_START * p + (1 - KEPT_START) * model.probs[offset + i];
  return {
    clusterProb: model.clusterProb,
    verbProb: start.verbProb.map(blend(firstVerb)),
    frameProb: start.frameProb.map(blend(0)),
  };
}

/** All tuples or, of too many, the tokens at even steps. */
function sampleOf({ frames, tokenCount }: TrainingIndex, { tables, forEachTuple }: Features): Sampled[] {
  const takesAll = sum(frames.map(({ counts }) => counts.length)) <= MOST_TUPLES;
  let steps = 0;
  function stepsWithin(count: number): number {
    const before = Math.floor(steps);
    steps += (MOST_TUPLES * count) / tokenCount;
    return Math.floor(steps) - before;
  }
  const sample: Sampled[] = [];
  forEachTuple(
    (_, count) => (takesAll ? count : stepsWithin(count)),
    ({ verb, pin }, features, weight) =>
      sample.push({ rows: [...features, tables.length + verb], weight, pin }),
  );
  return sample;
}

/** [row] Shared out within each table by frequency. */
function pseudoCountsOf(sample: Sampled[], tables: number[], clusterCount: number): Float64Array {
  const counts = new Float64Array(tables.length);
  const totals = new Float64Array(tables.at(-1)! + 1);
  for (const { rows, weight } of sample) {
    for (const row of rows) {
      counts[row] += weight;
      totals[tables[row]] += weight;
    }
  }
  const inEach = (SMOOTHING * totals[0]) / clusterCount;
  return counts.map((count, row) => count && (inEach * count) / totals[tables[row]]);
}

/** [row × cluster] */
function expectedCounts(sample: Sampled[], { clusterProb, probs }: CoarseModel): Float32Array {
  const clusterCount = clusterProb.length;
  const counts = new Float32Array(probs.length);
  const joint = new Float64Array(clusterCount);
  for (const { rows, weight, pin } of sample) {
    if (pin === UNPINNED) {
      joint.set(clusterProb);
      for (const row of rows) {
        for (let c = 0, i = row * clusterCount; c < clusterCount; c++) joint[c] *= probs[i++];
      }
    } else joint.fill(0)[pin] = 1;
    let total = 0;
    for (let c = 0; c < clusterCount; c++) total += joint[c];
    const scale = weight / total;
    for (const row of rows) {
      for (let c = 0, i = row * clusterCount; c < clusterCount; c++) counts[i++] += scale * joint[c];
    }
  }
  return counts;
}

/** Turns the counts into probabilities, in place. */
function estimate(counts: Float32Array, pseudoCounts: Float64Array, tables: number[]): CoarseModel {
  const clusterCount = counts.length / tables.length;
  const totals = Array.from({ length: tables.at(-1)! + 1 }, () => new Float64Array(clusterCount));
  tables.forEach((table, row) => {
    for (let c = 0; c < clusterCount; c++)
      totals[table][c] += counts[row * clusterCount + c] += pseudoCounts[row];
  });
  tables.forEach((table, row) => {
    if (pseudoCounts[row] === 0) return;
    for (let c = 0; c < clusterCount; c++) counts[row * clusterCount + c] /= totals[table][c];
  });
  const tokens = sum(totals[0]);
  return { clusterProb: totals[0].map((size) => size / tokens), probs: counts };
}
