import { sum } from '../../corpus/totals.ts';
import type { TrainingIndex } from '../layout/training-index.ts';
import { mergeProfiles } from './merge-profiles.ts';
import { verbProfiles } from './verb-profiles.ts';

/** Frequent verbs that behave alike, for one cluster to start from. */
export interface VerbGroup {
  verbs: Set<number>;
  /** [frame] Its share of the group's tokens. */
  frameShares: number[];
}

const VERBS_IN_GROUP = 4;
/** Merging costs the square of the number of verbs. */
const MOST_MERGED_VERBS = 600;
/** The seed scales each verb's counts by up to e^±¼, so that close decisions fall differently. */
const JITTER = 0.5;

/** Up to `wanted` groups from the commonest verbs. The group of the commonest verb comes first. */
export function verbGroups(index: TrainingIndex, wanted: number, random: () => number): VerbGroup[] {
  const chosen = index.verbs
    .map((_, verb) => ({ verb, scale: Math.exp(JITTER * (random() - 0.5)) }))
    .sort((a, b) => b.scale * index.verbCounts[b.verb] - a.scale * index.verbCounts[a.verb])
    .slice(0, Math.max(wanted, Math.min(wanted * VERBS_IN_GROUP, MOST_MERGED_VERBS)));
  const { profiles, tables } = verbProfiles(
    index,
    chosen.map(({ verb }) => verb),
  );
  profiles.forEach((profile, i) => {
    for (const [feature, count] of profile) profile.set(feature, count * chosen[i].scale);
  });
  return mergeProfiles({ profiles, tables }, wanted).map(({ members, profile }) => {
    const frameCounts = index.frames.map((_, frame) => profile.get(frame) ?? 0);
    const total = sum(frameCounts);
    return {
      verbs: new Set(members.map((member) => chosen[member].verb)),
      frameShares: frameCounts.map((count) => count / total),
    };
  });
}
