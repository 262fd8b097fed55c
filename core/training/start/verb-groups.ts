import { sample } from 'simple-statistics';
import { sum } from '../../corpus/totals.ts';
import type { TrainingIndex } from '../layout/training-index.ts';
import type { Features } from './features.ts';
import { mergeProfiles } from './merge-profiles.ts';
import { verbProfiles } from './verb-profiles.ts';

/** Frequent verbs that behave alike, for one cluster to start from. */
export interface VerbGroup {
  verbs: Set<number>;
  /** [frame] Its share of the group's tokens. */
  frameShares: number[];
}

const VERBS_IN_GROUP = 8;
/** Merging costs the square of the number of verbs. */
const MOST_MERGED_VERBS = 600;
/** In even shares of all tokens among the merged verbs. A commoner verb would fill a cluster, and get one reading. */
const MOST_SHARES = 2;

/**
 * Up to `wanted` groups of frequent verbs, without the very commonest. With `random`, only a random half of these
 * verbs are grouped: seeds that start from the same groups agree for that reason alone.
 */
export function verbGroups(
  index: TrainingIndex,
  features: Features,
  wanted: number,
  random: (() => number) | null,
): VerbGroup[] {
  const { verbs, verbCounts, tokenCount, frames } = index;
  const merged = Math.min(
    verbs.length,
    Math.max(wanted, Math.min(wanted * VERBS_IN_GROUP, MOST_MERGED_VERBS)),
  );
  const frequent = [...verbs.keys()]
    .filter((verb) => verbCounts[verb] <= (MOST_SHARES * tokenCount) / merged)
    .sort((a, b) => verbCounts[b] - verbCounts[a])
    .slice(0, merged);
  const half = Math.max(wanted, Math.ceil(frequent.length / 2));
  const chosen = random && half < frequent.length ? sample(frequent, half, random) : frequent;
  return mergeProfiles(verbProfiles(features, chosen), wanted).map(({ members, profile }) => {
    const frameCounts = frames.map((_, frame) => profile.counts[profile.cells.indexOf(frame)] ?? 0);
    const total = sum(frameCounts);
    return {
      verbs: new Set(members.map((member) => chosen[member])),
      frameShares: frameCounts.map((count) => count / total),
    };
  });
}
