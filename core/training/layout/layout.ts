import { EXACT, type Tuning } from '../tuning.ts';
import { Arena, type KernelRecord, type Region } from './arena.ts';
import { type FrameLayout, layOutFrame } from './frame-layout.ts';
import { graphLayouts } from './graph-layout.ts';
import { nounShares } from './noun-shares.ts';
import { BLOCK_BYTES } from './records.ts';
import { laneCountOf, layOutTable, type TableLayout } from './table-layout.ts';
import type { TrainingIndex } from './training-index.ts';

/** Where a job's data and parameters lie in the kernels' memory. */
export interface Layout {
  index: TrainingIndex;
  arena: Arena;
  clusterCount: number;
  mixture: KernelRecord<'Mixture'>;
  clusterProb: Region<Float64Array>;
  /** [edge of the hierarchy] b */
  prior: Region<Float64Array>;
  verbs: TableLayout;
  frameTable: TableLayout;
  frames: FrameLayout[];
  strips: KernelRecord<'Strip'>[];
  /** [thread] */
  scratches: KernelRecord<'Scratch'>[];
}

/** In tuples times clusters. A smaller job has nothing to gain by leaving counts out. */
const SMALL_JOB = 50_000;
const STRIP_BYTES = 4 * BLOCK_BYTES;

export function layOut(index: TrainingIndex, clusterCount: number, tuning: Tuning, threads: number): Layout {
  const { hierarchy, nounCounts, verbCounts } = index;
  const arena = new Arena();
  const laneCount = laneCountOf(clusterCount);
  const clusterProb = arena.reserve(Float64Array, clusterCount);
  const prior = arena.reserve(Float64Array, hierarchy?.edgeChild.length ?? 0);
  const nouns = hierarchy && tuning.pruning === 'nodes' ? nounShares(hierarchy, nounCounts) : null;
  const verbs = layOutTable(arena, clusterCount, verbCounts, tuning.verbSmoothing * verbCounts.length);
  const frameCounts = Float64Array.from(index.frames, (frame) => frame.tokenCount);
  const frameTable = layOutTable(arena, clusterCount, frameCounts, tuning.frameSmoothing);
  const sharedParts = verbCounts.map((count) => tuning.verbSharing / Math.sqrt(Math.max(count, 1)));
  const mixture = arena.record('Mixture', {
    rules: rulesOf(
      arena,
      index.tupleCount * clusterCount < SMALL_JOB ? { ...tuning, sparsity: EXACT } : tuning,
    ),
    clusterCount,
    clusterProb: clusterProb.address,
    verbs: verbs.address,
    frames: frameTable.address,
    prior: prior.address,
    nounShares: nouns ? arena.copy(Float32Array, nouns.shares) : 0,
    verbCounts: arena.reserve(Float32Array, verbCounts.length * laneCount).address,
    verbTokens: arena.copy(Float32Array, verbCounts),
    sharedParts: tuning.verbSharing > 0 ? arena.copy(Float32Array, sharedParts) : 0,
    sharedCounts: arena.record('Room').address,
    sharedTotals: arena.reserve(Float32Array, laneCount).address,
  });

  const layOutGraph = hierarchy && graphLayouts(arena, hierarchy, tuning, nouns);
  const shared = { arena, index, clusterCount, tuning, mixture, layOutGraph };
  const frames = index.frames.map((_, frame) => layOutFrame(shared, frame));
  const shards = frames.flatMap((frame) => frame.shards);
  mixture.set({ shardCount: shards.length, shards: arena.list(shards) });

  const rowBytes = laneCount * Float32Array.BYTES_PER_ELEMENT;
  const strips = Array.from({ length: Math.ceil(rowBytes / STRIP_BYTES) }, (_, strip) => {
    const from = strip * STRIP_BYTES;
    return arena.record('Strip', {
      mixture: mixture.address,
      from,
      to: Math.min(from + STRIP_BYTES, rowBytes),
    });
  });
  const room = () => arena.record('Room').address;
  const scratches = Array.from({ length: threads }, () =>
    arena.record('Scratch', { frame: room(), work: room(), lists: room() }),
  );
  return {
    index,
    arena,
    clusterCount,
    mixture,
    clusterProb,
    prior,
    verbs,
    frameTable,
    frames,
    strips,
    scratches,
  };
}

function rulesOf(arena: Arena, tuning: Tuning): number {
  const { slotSmoothing, minNodeCount, minEdgeCount, mdlWeight } = tuning;
  return arena.record('Rules', {
    prunesNodes: Number(tuning.pruning === 'nodes'),
    wholeFlow: Number(tuning.wholeFlow),
    keepsEstimates: Number(tuning.keepsEstimates),
    fixedPrecision: Number(tuning.fixedPrecision),
    slotSmoothing,
    minNodeCount,
    minEdgeCount,
    mdlWeight,
    ...tuning.sparsity,
  }).address;
}
