import { sum } from '../../corpus/totals.ts';
import type { IndexedSlot, TrainingIndex } from '../layout/training-index.ts';
import { nounClasses } from './noun-classes.ts';

/** A verb's count for each feature that it has. Features below the number of frames are the frames. */
export type Profile = Map<number, number>;

export interface Profiles {
  /** In the order of the verbs asked for. */
  profiles: Profile[];
  /** [feature] The distribution that it belongs to: 0 for the frames, then one for each slot name. */
  tables: number[];
}

/** A class of heads holds at least one token in this many. */
const CLASS_COUNT = 200;
const RARE_WORDS = -1;

/** What verbs are compared by: their frames, and the classes of their heads in each slot, whatever the frame. */
export function verbProfiles(index: TrainingIndex, verbs: number[]): Profiles {
  const { hierarchy, nounCounts, frames } = index;
  const classOf = hierarchy && nounClasses(hierarchy, nounCounts, sum(nounCounts) / CLASS_COUNT);
  const tables = frames.map(() => 0);
  const bySlotName = new Map<string, { table: number; features: Map<number | string, number> }>();

  /** [item] */
  function featuresOf({ name, graph, words, itemCounts }: IndexedSlot): number[] {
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

  const profiles = new Map(verbs.map((verb): [number, Profile] => [verb, new Map()]));
  frames.forEach(({ slots, groups, counts, heads }, frame) => {
    const features = slots.map(featuresOf);
    groups.forEach(({ verb, firstTuple, tokenCount }, group) => {
      const profile = profiles.get(verb);
      if (!profile) return;
      addTo(profile, frame, tokenCount);
      const end = groups.at(group + 1)?.firstTuple ?? counts.length;
      for (let tuple = firstTuple; tuple < end; tuple++) {
        for (let slot = 0; slot < slots.length; slot++) {
          const feature = features[slot].at(heads[tuple * slots.length + slot]);
          if (feature !== undefined) addTo(profile, feature, counts[tuple]);
        }
      }
    });
  });
  return { profiles: [...profiles.values()], tables };
}

export function addTo(profile: Profile, feature: number, count: number): void {
  profile.set(feature, (profile.get(feature) ?? 0) + count);
}
