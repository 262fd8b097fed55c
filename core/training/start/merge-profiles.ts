import { addTo, type Profile, type Profiles } from './verb-profiles.ts';

export interface Merged {
  /** Positions among the profiles that were given. */
  members: number[];
  profile: Profile;
}

/** A profile's counts and its tables' totals, as arrays. The totals come last, and `cells` numbers them after the features. */
interface Group extends Merged {
  cells: Int32Array;
  counts: Float64Array;
  /** n · ln n of each count. */
  terms: Float64Array;
}

/** Most counts are small and whole, and a logarithm costs ten times a look-up. */
const SMALL_TERMS = new Float64Array(4096).map((_, count) => count && count * Math.log(count));

function nLogN(count: number): number {
  return (count & 4095) === count ? SMALL_TERMS[count & 4095] : count * Math.log(count);
}

/**
 * Merges profiles until `wanted` are left, each time the two that lose the least log-likelihood by sharing
 * their distributions. This is the agglomerative information bottleneck (Slonim and Tishby 1999).
 */
export function mergeProfiles({ profiles, tables }: Profiles, wanted: number): Merged[] {
  const groups = profiles.map((profile, member) => groupOf([member], profile, tables));
  if (groups.length <= wanted) return groups;
  const lossesOf = lossMeasure(tables);
  /** [a][b], for b before a. */
  const losses = groups.map((group, a) => lossesOf(group, groups.slice(0, a)));

  while (groups.length > wanted) {
    let [from, into] = [1, 0];
    let least = Infinity;
    for (let a = 1; a < groups.length; a++) {
      for (let b = 0; b < a; b++) if (losses[a][b] < least) [least, from, into] = [losses[a][b], a, b];
    }
    const [gone] = groups.splice(from, 1);
    losses.splice(from, 1);
    for (const row of losses.slice(from)) row.splice(from, 1);

    const profile = new Map(groups[into].profile);
    for (const [feature, count] of gone.profile) addTo(profile, feature, count);
    groups[into] = groupOf([...groups[into].members, ...gone.members], profile, tables);
    lossesOf(groups[into], groups).forEach((loss, other) => {
      if (other !== into) losses[Math.max(other, into)][Math.min(other, into)] = loss;
    });
  }
  return groups;
}

function groupOf(members: number[], profile: Profile, tables: number[]): Group {
  const withTotals = new Map(profile);
  for (const [feature, count] of profile) addTo(withTotals, tables.length + tables[feature], count);
  const counts = Float64Array.from(withTotals.values());
  return { members, profile, cells: Int32Array.from(withTotals.keys()), counts, terms: counts.map(nLogN) };
}

/** A table's log-likelihood is Σ n·ln n − N·ln N, so only the cells that both groups have change it. */
function lossMeasure(tables: number[]): (group: Group, others: Group[]) => number[] {
  const cellCount = tables.length + tables.reduce((last, table) => Math.max(last, table)) + 1;
  const ownCounts = new Float64Array(cellCount);
  const ownTerms = new Float64Array(cellCount);
  return (group, others) => {
    ownCounts.fill(0);
    ownTerms.fill(0);
    group.cells.forEach((cell, i) => {
      ownCounts[cell] = group.counts[i];
      ownTerms[cell] = group.terms[i];
    });
    const change = ({ cells, counts, terms }: Group, from: number, to: number) => {
      let sum = 0;
      for (let i = from; i < to; i++)
        sum += nLogN(ownCounts[cells[i]] + counts[i]) - ownTerms[cells[i]] - terms[i];
      return sum;
    };
    return others.map(
      (other) => change(other, other.profile.size, other.cells.length) - change(other, 0, other.profile.size),
    );
  };
}
