import { sum } from '../../corpus/totals.ts';
import { slotNames, type Tuples } from '../../corpus/tuples.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { leavesSlotOpen, lookUp } from '../../hierarchy/look-up.ts';
import type { Slot } from '../../model/model.ts';
import type { TrainerInput } from '../job.ts';
import { simpleSlotsOf, type Settings } from '../settings.ts';
import { type SlotGraph, slotGraphMaker } from './slot-graph.ts';

/** The tuples as the kernels need them: by frame, with each head as an item of its own slot. */
export interface TrainingIndex {
  hierarchy: Hierarchy | null;
  tokenCount: number;
  tupleCount: number;
  verbs: string[];
  /** [verb] */
  verbCounts: Float64Array;
  /** [word of the hierarchy] Over all nominal slots. */
  nounCounts: Float64Array;
  nounTotal: number;
  frames: IndexedFrame[];
}

export interface IndexedFrame {
  name: string;
  tokenCount: number;
  slots: IndexedSlot[];
  /** [tuple] */
  counts: Float64Array;
  /** [tuple + 1] Where each tuple's stretch of `heads` begins. */
  firstHead: Int32Array;
  /** The observed ones, as items of all the frame's slots in one numbering. */
  heads: Int32Array;
  /** Runs of tuples with one verb and pin. */
  groups: Group[];
}

export interface Group {
  firstTuple: number;
  verb: number;
  pin: number;
  tokenCount: number;
}

export interface IndexedSlot {
  name: string;
  kind: Slot['kind'];
  /** Its first item's number among the frame's heads. */
  firstHead: number;
  /** [item] */
  itemCounts: Float64Array;
  /** [item] Only in a simple slot. */
  words: string[];
  /** Only in a nominal slot, whose items are the graph's leaves. */
  graph: SlotGraph | null;
}

/** A short group's float32 sums stay accurate, and threads can share a frequent verb. */
const MAX_GROUP_TUPLES = 512;

export function indexTuples({ tuples, settings, ...job }: TrainerInput): TrainingIndex {
  const hierarchy = settings.method === 'lsc' ? null : job.hierarchy;
  const indexSlot = slotIndexer(tuples, hierarchy);
  const frames: IndexedFrame[] = [];
  for (let from = 0, to = 0; from < tuples.frame.length; from = to) {
    while (tuples.frame[to] === tuples.frame[from]) to++;
    const name = tuples.frames[tuples.frame[from]];
    const groups = groupsOf(tuples, from, to);
    const counts = tuples.count.subarray(from, to);
    const heads = tuples.heads.slice(tuples.firstHead[from], tuples.firstHead[to]);
    let headCount = 0;
    const slots = slotNames(name).map((slotName, position) => {
      const slot = indexSlot(
        { heads, counts },
        headCount,
        position,
        slotName,
        slotKind(slotName, hierarchy, settings),
      );
      headCount += slot.itemCounts.length;
      return slot;
    });
    const tokenCount = groups.reduce((total, group) => total + group.tokenCount, 0);
    frames.push({ name, tokenCount, slots, counts, groups, ...observedOf(heads, slots.length) });
  }

  const verbCounts = new Float64Array(tuples.verbs.length);
  const nounCounts = new Float64Array(hierarchy?.words.length ?? 0);
  for (const { groups, slots } of frames) {
    for (const group of groups) verbCounts[group.verb] += group.tokenCount;
    for (const { graph, itemCounts } of slots) {
      graph?.leaves.forEach((leaf, item) => (nounCounts[leaf - hierarchy!.conceptCount] += itemCounts[item]));
    }
  }
  const tokenCount = sum(frames.map((frame) => frame.tokenCount));
  const sizes = { tokenCount, tupleCount: tuples.count.length, nounTotal: sum(nounCounts) };
  return { hierarchy, ...sizes, verbs: tuples.verbs, verbCounts, nounCounts, frames };
}

/** Takes out the heads that are -1. */
function observedOf(all: Int32Array, arity: number): Pick<IndexedFrame, 'firstHead' | 'heads'> {
  const firstHead = new Int32Array(all.length / arity + 1);
  let length = 0;
  for (let tuple = 0, i = 0; i < all.length; firstHead[++tuple] = length) {
    for (const end = i + arity; i < end; i++) if (all[i] >= 0) all[length++] = all[i];
  }
  return { firstHead, heads: all.subarray(0, length) };
}

function slotKind(name: string, hierarchy: Hierarchy | null, settings: Settings): Slot['kind'] {
  if (settings.relevantSlots && !settings.relevantSlots.includes(name)) return 'ignored';
  const isSimple = !hierarchy || simpleSlotsOf(settings).includes(name);
  return isSimple ? 'simple' : 'nominal';
}

export function groupsOf(
  { verb, pin, count }: Pick<Tuples, 'verb' | 'pin' | 'count'>,
  from: number,
  to: number,
): Group[] {
  const groups: Group[] = [];
  let group: Group | undefined;
  for (let tuple = from; tuple < to; tuple++) {
    const isFull = group && tuple - from - group.firstTuple >= MAX_GROUP_TUPLES;
    if (!group || isFull || group.verb !== verb[tuple] || group.pin !== pin[tuple]) {
      groups.push((group = { firstTuple: tuple - from, verb: verb[tuple], pin: pin[tuple], tokenCount: 0 }));
    }
    group.tokenCount += count[tuple];
  }
  return groups;
}

/** The returned function turns one column of a frame's heads from words into items, or -1, in place. */
function slotIndexer({ words }: Tuples, hierarchy: Hierarchy | null) {
  // A key is what makes two heads the same item: the leaf in a nominal slot, else the word. Below 0 is unobserved.
  const keysByKind: Record<Slot['kind'], number[]> = {
    nominal: hierarchy ? words.map((word) => lookUp(hierarchy, word)) : [],
    simple: words.map((word, index) => (leavesSlotOpen(word) ? -1 : index)),
    ignored: words.map(() => -1),
  };
  const graphOf = hierarchy && slotGraphMaker(hierarchy);
  const nodeCount = hierarchy ? hierarchy.conceptCount + hierarchy.words.length : 0;
  const itemOfKey = new Int32Array(Math.max(words.length, nodeCount)).fill(-1);

  return (
    { heads, counts }: Pick<IndexedFrame, 'heads' | 'counts'>,
    firstHead: number,
    position: number,
    name: string,
    kind: Slot['kind'],
  ): IndexedSlot => {
    const keyOfWord = keysByKind[kind];
    const arity = heads.length / counts.length;
    const found: number[] = [];
    for (let i = position; i < heads.length; i += arity) {
      const key = keyOfWord[heads[i]];
      if (key >= 0 && itemOfKey[key] < 0) itemOfKey[key] = found.push(key);
    }
    const graph = kind === 'nominal' && graphOf ? graphOf(found) : null;
    const keys = graph?.leaves ?? new Int32Array(found);
    keys.forEach((key, item) => (itemOfKey[key] = item));

    const itemCounts = new Float64Array(keys.length);
    for (let tuple = 0, i = position; i < heads.length; tuple++, i += arity) {
      const key = keyOfWord[heads[i]];
      heads[i] = key < 0 ? -1 : firstHead + itemOfKey[key];
      if (key >= 0) itemCounts[itemOfKey[key]] += counts[tuple];
    }
    for (const key of keys) itemOfKey[key] = -1;
    return {
      name,
      kind,
      firstHead,
      itemCounts,
      graph,
      words: graph ? [] : Array.from(keys, (word) => words[word]),
    };
  };
}
