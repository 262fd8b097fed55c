import { UNPINNED } from '../../corpus/tuples.ts';
import type { TrainingIndex } from '../layout/training-index.ts';
import type { VerbGroup } from './verb-groups.ts';

/** Not normalised. A random one lies between 0 and 1. */
export type Weight = (item: number, cluster: number) => number;

const STRANGER_IN_PINNED_CLUSTER = 0.02;
const PINNED_VERB_ELSEWHERE = 0.3;
/** The part of a group's frame weights that is random, so that its cluster can still take any frame. */
const RANDOM_FRAME_SHARE = 0.3;
const MEAN_RANDOM_WEIGHT = 0.5;
const LEAST_GROUPED_WEIGHT = 5;

/** The verbs that are pinned to each cluster that has pins. */
export type PinnedVerbs = Map<number, Set<number>>;

export function pinnedVerbsOf({ frames }: TrainingIndex): PinnedVerbs {
  const pinnedVerbs: PinnedVerbs = new Map();
  for (const { verb, pin } of frames.flatMap((frame) => frame.groups)) {
    if (pin !== UNPINNED) pinnedVerbs.set(pin, (pinnedVerbs.get(pin) ?? new Set()).add(verb));
  }
  return pinnedVerbs;
}

/** A few pinned tuples are lost among the random weights, unless their cluster starts from their verbs. */
export function favouringPins(pinnedVerbs: PinnedVerbs, random: () => number): Weight {
  const allPinned = allOf(pinnedVerbs);
  return (verb, cluster) => {
    const weight = random();
    const verbs = pinnedVerbs.get(cluster);
    if (verbs) return verbs.has(verb) ? 1 : STRANGER_IN_PINNED_CLUSTER;
    return allPinned.has(verb) ? weight * PINNED_VERB_ELSEWHERE : weight;
  };
}

/** Gives each cluster without pins a group of verbs, as far as there are groups. The rest start at random. */
export function favouringGroups(
  index: TrainingIndex,
  verbGroups: VerbGroup[],
  clusterCount: number,
  pinnedVerbs: PinnedVerbs,
  random: () => number,
): Record<'verbs' | 'frames', Weight> {
  const allPinned = allOf(pinnedVerbs);
  // A group with a pinned verb would draw that verb's kin away from the pinned cluster.
  const free = verbGroups.filter(({ verbs }) => ![...verbs].some((verb) => allPinned.has(verb)));
  const groups = Array.from({ length: clusterCount }, (_, cluster) =>
    pinnedVerbs.has(cluster) ? undefined : free.shift(),
  );
  // As much as in all other clusters together, and well above any random weight where those are few.
  const groupedWeight = Math.max(clusterCount * MEAN_RANDOM_WEIGHT, LEAST_GROUPED_WEIGHT);
  const ungrouped = favouringPins(pinnedVerbs, random);
  return {
    verbs: (verb, cluster) => (groups[cluster]?.verbs.has(verb) ? groupedWeight : ungrouped(verb, cluster)),
    frames(frame, cluster) {
      const drawn = ((index.frames[frame].tokenCount / index.tokenCount) * random()) / MEAN_RANDOM_WEIGHT;
      const own = groups[cluster]?.frameShares[frame] ?? drawn;
      return own + RANDOM_FRAME_SHARE * (drawn - own);
    },
  };
}

function allOf(pinnedVerbs: PinnedVerbs): Set<number> {
  return new Set([...pinnedVerbs.values()].flatMap((verbs) => [...verbs]));
}
