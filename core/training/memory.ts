import { totalmem } from 'node:os';
import { sum } from '../corpus/totals.ts';
import type { TrainerInput } from './job.ts';
import { MAX_ARENA_BYTES } from './layout/arena.ts';
import type { FrameLayout } from './layout/frame-layout.ts';
import { type Layout, layOut } from './layout/layout.ts';
import { LANES } from './layout/records.ts';
import { laneCountOf } from './layout/table-layout.ts';
import { indexTuples } from './layout/training-index.ts';
import { type Tuning, tuningOf } from './tuning.ts';

export interface MemoryEstimate {
  /** The most that the process takes while it trains and saves. */
  bytes: number;
  /** Why the job cannot run, with the setting to lower; null if it fits. */
  refusal: string | null;
}

/** The runtime, the hierarchy and the threads' own heaps. */
const BASE_BYTES = 250e6;
/** A tuple while it is read, sorted, indexed and saved. */
const TUPLE_BYTES = 200;
/** A finished model stands in memory as arrays, as its file's entries, and as the file. */
const MODEL_COPIES = 3;
const LANE_BYTES = Float32Array.BYTES_PER_ELEMENT;
/** The way up, for an edge in one cluster, with what a growing list leaves behind. */
const CLIMB_BYTES = 30;
/** Where small counts are left out, an edge has a count in about this many clusters, however many there are. */
const SPARSE_LANES = 64;
/** The slot models of all clusters, for an edge of a slot. */
const LISTED_BYTES = 50;

/** Lays the job out without taking the memory. */
export function estimateMemory(job: TrainerInput): MemoryEstimate {
  const tuning = tuningOf(job.settings);
  const { bytes, refusal } = memoryOf(
    layOut(indexTuples(job), job.settings.clusters, tuning, job.threads),
    tuning,
  );
  return { bytes, refusal };
}

/** Each thread has rows of its own, and their number changes no result. So a job runs on as many as fit. */
export function memoryOf(
  layout: Layout,
  tuning: Tuning,
  machineBytes = usableBytes(),
): MemoryEstimate & { threads: number } {
  const { index, clusterCount, scratches } = layout;
  const { sharedBytes, threadBytes, savedBytes } = needsOf(layout, tuning);
  const fixedBytes = BASE_BYTES + TUPLE_BYTES * index.tupleCount;
  const room = Math.min(machineBytes - fixedBytes - savedBytes, MAX_ARENA_BYTES) - sharedBytes;
  const threads = Math.max(1, Math.min(scratches.length, Math.floor(room / (threadBytes || 1))));
  const arenaBytes = sharedBytes + threads * threadBytes;
  const bytes = fixedBytes + arenaBytes + savedBytes;

  const machineShare = (machineBytes - fixedBytes) / (arenaBytes + savedBytes);
  const arenaShare = MAX_ARENA_BYTES / arenaBytes;
  const shareThatFits = Math.min(machineShare, arenaShare);
  if (shareThatFits >= 1) return { bytes, threads, refusal: null };

  const limit =
    machineShare < arenaShare
      ? `this machine has ${gigabytes(machineBytes)}`
      : `one job's parameters can take at most ${gigabytes(MAX_ARENA_BYTES)}`;
  const clustersThatFit = Math.floor((0.8 * shareThatFits * clusterCount) / LANES) * LANES;
  const lessData = 'keep fewer frames, or raise the minimum count';
  const remedy = clustersThatFit > 0 ? `lower the number of clusters to ${clustersThatFit} or fewer, ` : '';
  const refusal = `This job needs about ${gigabytes(bytes)} of memory, and ${limit}. To make it fit, ${remedy}${lessData}.`;
  return { bytes, threads, refusal };
}

/** What the kernels' rooms grow to, and the model that is copied out of them. */
function needsOf({ arena, index, frames, clusterCount }: Layout, { sparsity }: Tuning) {
  const lanes = laneCountOf(clusterCount);
  const countedLanes = sparsity.leastNounCount > 0 ? SPARSE_LANES : Infinity;
  const panels = frames.flatMap(({ slots }) => slots.flatMap((slot) => slot.panels));
  const most = (sizes: number[]) => sizes.reduce((largest, size) => Math.max(largest, size), 0);
  const rowBytes = ({ slots, shards }: FrameLayout) =>
    lanes *
    LANE_BYTES *
    sum(
      slots.map(
        ({ indexed: { itemCounts, graph } }) =>
          itemCounts.length * (1 + shards.length) + (graph?.concepts.length ?? 0),
      ),
    );
  const climbBytes = panels.map(
    ({ graph, firstCluster, endCluster }) =>
      CLIMB_BYTES * graph.children.length * Math.min(endCluster - firstCluster, countedLanes),
  );
  const slots = index.frames.flatMap((frame) => frame.slots);
  const listedBytes = LISTED_BYTES * sum(slots.map(({ graph }) => graph?.children.length ?? 0));
  const tableItems = index.verbs.length + index.frames.length + sum(slots.map(({ words }) => words.length));
  return {
    sharedBytes: arena.bytes + listedBytes + sum(frames.filter((frame) => frame.isShared).map(rowBytes)),
    threadBytes: most(frames.filter((frame) => !frame.isShared).map(rowBytes)) + most(climbBytes),
    savedBytes: MODEL_COPIES * tableItems * clusterCount * LANE_BYTES,
  };
}

/** A container or a batch job may allow less than the machine has. */
function usableBytes(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity);
}

function gigabytes(bytes: number): string {
  return `${(bytes / 1e9).toFixed(1)} GB`;
}
