import { sum } from '../../corpus/totals.ts';
import type { Group, IndexedSlot, TrainingIndex } from '../layout/training-index.ts';
import { nounClasses } from './noun-classes.ts';

/** The tuples in coarse: each as its frame and the classes of its heads, which all frames share. */
export interface Features {
  /** [feature] The distribution that it belongs to: 0 for the frames, which come first, then one for each slot name. */
  tables: number[];
  /** Visits the tuples that `weigh` gives a weight above 0. It is asked once for each tuple, in order. `features` is used again. */
  forEachTuple: (
    weigh: (group: Group, count: number) => number,
    visit: (group: Group, features: number[], weight: number) => void,
  ) => void;
}

/** A class of heads holds at least one token in this many. */
const CLASS_COUNT = 400;
const RARE_WORDS = -1;

export function featuresOf({ hierarchy, nounCounts, frames }: TrainingIndex): Features {
  const classOf = hierarchy && nounClasses(hierarchy, nounCounts, sum(nounCounts) / CLASS_COUNT);
  const tables = frames.map(() => 0);
  const bySlotName = new Map<string, { table: number; features: Map<number | string, number> }>();

  /** [item] */
  function itemFeatures({ name, graph, words, itemCounts }: IndexedSlot): number[] {
    const slot = bySlotName.get(name) ?? {
      table: bySlotName.size + 1,
      features: new Map<number | string, number>(),
    };
    bySlotName.set(name, slot);
    const leastCount = sum(itemCounts) / CLASS_COUNT;
    return Array.from(itemCounts, (count, item) => {
      const key =
        graph && classOf ? classOf(graph.leaves[item]) : count < leastCount ? RARE_WORDS : words[item];
      if (!slot.features.has(key)) slot.features.set(key, tables.push(slot.table) - 1);
      return slot.features.get(key)!;
    });
  }
  const headFeatures = frames.map(({ slots }) => slots.flatMap(itemFeatures));

  return {
    tables,
    forEachTuple(weigh, visit) {
      frames.forEach(({ groups, counts, firstHead, heads }, frame) => {
        const features = [frame];
        const featureOf = headFeatures[frame];
        groups.forEach((group, position) => {
          const end = groups.at(position + 1)?.firstTuple ?? counts.length;
          for (let tuple = group.firstTuple; tuple < end; tuple++) {
            const weight = weigh(group, counts[tuple]);
            if (weight === 0) continue;
            features.length = 1;
            for (let i = firstHead[tuple]; i < firstHead[tuple + 1]; i++) features.push(featureOf[heads[i]]);
            visit(group, features, weight);
          }
        });
      });
    },
  };
}
