import { sum } from '../../corpus/totals.ts';
import { UNPINNED } from '../../corpus/tuples.ts';
import type { Tuning } from '../tuning.ts';
import type { Arena, KernelRecord, Region } from './arena.ts';
import type { SlotGraph } from './slot-graph.ts';
import { laneCountOf, layOutTable, type TableLayout } from './table-layout.ts';
import type { IndexedFrame, IndexedSlot, TrainingIndex } from './training-index.ts';

export interface FrameLayout {
  indexed: IndexedFrame;
  record: KernelRecord<'Frame'>;
  /** Threads share a large frame, and it has a room of its own. One thread takes a small one whole. */
  isShared: boolean;
  shards: KernelRecord<'Shard'>[];
  slots: SlotLayout[];
  /** Σ count · log2 scale over its heads, which the kernels' log-likelihood holds too much. */
  scaleBits: number;
}

export interface SlotLayout {
  indexed: IndexedSlot;
  record: KernelRecord<'Slot'>;
  totals: Region<Float64Array>;
  /** Null in a nominal slot, which has panels instead. */
  table: TableLayout | null;
  panels: PanelLayout[];
}

export interface PanelLayout {
  record: KernelRecord<'Panel'>;
  graph: SlotGraph;
  firstCluster: number;
  endCluster: number;
  nodes: KernelRecord<'Room'>;
  edges: KernelRecord<'Room'>;
  flows: Region<Float32Array>;
}

interface Shared {
  arena: Arena;
  index: TrainingIndex;
  clusterCount: number;
  tuning: Tuning;
  mixture: KernelRecord<'Mixture'>;
  layOutGraph: ((graph: SlotGraph) => number) | null;
}

/** Threads share the slots of a frame with this part of the tuples, and cut a still larger one into parts. */
const LEAST_SHARED = 1 / 5;
const LEAST_CUT = 1 / 2;
const PARTS = 4;
/** Just inside float32's normal range. */
const MAX_EXPONENT = 120;
/** A head is at most this many times as likely in a cluster as its scale assumes. */
const MAX_LIFT = 2 ** 26;

export function layOutFrame(shared: Shared, frameNumber: number): FrameLayout {
  const { arena, index, clusterCount, mixture } = shared;
  const indexed = index.frames[frameNumber];
  const { groups, counts } = indexed;
  const laneCount = laneCountOf(clusterCount);
  // This depends on the data alone, so that sums run in one order on any number of threads.
  const share = counts.length / index.tupleCount;
  const isShared = share > LEAST_SHARED;
  const parts = share > LEAST_CUT ? PARTS : 1;
  const panelSize = laneCountOf(clusterCount / parts);
  // A product has a row for the verb, and for up to three heads before it is scaled anew.
  const span = 2 ** (MAX_EXPONENT / Math.min(indexed.slots.length + 1, 4));
  const { scales, scaleBits } = headScales(index, indexed, span);
  const hasPins = new Int32Array(clusterCount);
  for (const { pin } of groups) if (pin !== UNPINNED) hasPins[pin] = 1;
  const ofGroups = (field: 'verb' | 'pin') =>
    arena.copy(
      Int32Array,
      groups.map((group) => group[field]),
    );

  const record = arena.record('Frame', {
    mixture: mixture.address,
    index: frameNumber,
    tokenCount: indexed.tokenCount,
    span,
    headCount: scales.length,
    scales: arena.copy(Float32Array, scales),
    firstTuple: arena.copy(Int32Array, [...groups.map((group) => group.firstTuple), counts.length]),
    groupVerbs: ofGroups('verb'),
    groupPins: ofGroups('pin'),
    firstHead: arena.copy(Int32Array, indexed.firstHead),
    heads: arena.copy(Int32Array, indexed.heads),
    counts: arena.copy(Float64Array, counts),
    hasPins: arena.copy(Int32Array, hasPins),
    panelSize,
    room: isShared ? arena.record('Room').address : 0,
    laneOf: arena.reserve(Int32Array, clusterCount).address,
    clusterOf: arena.reserve(Int32Array, laneCount).address,
    weights: arena.reserve(Float32Array, laneCount).address,
  });
  const shards = shardBounds(indexed, parts).map((bounds, shard) =>
    arena.record('Shard', {
      frame: record.address,
      index: shard,
      ...bounds,
      verbCounts: arena.record('Room').address,
    }),
  );
  const slots = indexed.slots.map((slot) => layOutSlot(shared, record.address, slot, panelSize));
  const panels = slots.flatMap((slot) => slot.panels.map((panel) => panel.record));
  record.set({ shardCount: shards.length, panelCount: panels.length, panels: arena.list(panels) });
  return { indexed, record, isShared, shards, slots, scaleBits };
}

function layOutSlot(shared: Shared, frame: number, indexed: IndexedSlot, panelSize: number): SlotLayout {
  const { arena, clusterCount, tuning, layOutGraph } = shared;
  const { graph, itemCounts, firstHead } = indexed;
  const table = graph ? null : layOutTable(arena, clusterCount, itemCounts, tuning.slotSmoothing);
  const totals = table?.totals ?? arena.reserve(Float64Array, clusterCount);
  const record = arena.record('Slot', {
    frame,
    firstHead,
    itemCount: itemCounts.length,
    totals: totals.address,
    table: table?.address,
    graph: graph ? layOutGraph?.(graph) : 0,
  });

  const panels: PanelLayout[] = [];
  for (let firstCluster = 0; graph && firstCluster < clusterCount; firstCluster += panelSize) {
    const clusters = { firstCluster, endCluster: Math.min(firstCluster + panelSize, clusterCount) };
    const [nodes, edges] = [arena.record('Room'), arena.record('Room')];
    const flows = arena.reserve(Float32Array, graph.children.length);
    const addresses = {
      slot: record.address,
      nodes: nodes.address,
      edges: edges.address,
      flows: flows.address,
    };
    panels.push({
      record: arena.record('Panel', { ...clusters, ...addresses }),
      graph,
      ...clusters,
      nodes,
      edges,
      flows,
    });
  }
  return { indexed, record, totals, table, panels };
}

/**
 * Scales that bring p(head | c) to at most `span`, and as a rule not far below. They are powers of two,
 * so they change no digit of a result.
 */
function headScales(
  { hierarchy, nounCounts, nounTotal }: TrainingIndex,
  { slots }: IndexedFrame,
  span: number,
) {
  const scales: number[] = [];
  let scaleBits = 0;
  for (const { itemCounts, graph } of slots) {
    const slotTotal = sum(itemCounts);
    itemCounts.forEach((count, item) => {
      const rarity =
        graph && hierarchy
          ? nounTotal / nounCounts[graph.leaves[item] - hierarchy.conceptCount]
          : slotTotal / count;
      const exponent =
        Math.floor(Math.log2(rarity < MAX_LIFT ? rarity : MAX_LIFT)) + Math.log2(span / MAX_LIFT);
      scales.push(2 ** exponent);
      scaleBits += count * exponent;
    });
  }
  return { scales, scaleBits };
}

/** Cuts a frame's groups into at most `parts` stretches of about one size. */
function shardBounds({ groups, counts }: IndexedFrame, parts: number) {
  const bounds = [];
  for (let firstGroup = 0, endGroup = 1; endGroup <= groups.length; endGroup++) {
    const end = groups[endGroup]?.firstTuple ?? counts.length;
    if (end * parts < counts.length * (bounds.length + 1)) continue;
    bounds.push({ firstGroup, endGroup });
    firstGroup = endGroup;
  }
  return bounds;
}
