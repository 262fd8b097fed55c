import { agnes } from 'ml-hclust';
import { addTo, largestFirst } from '../../../base/tally.ts';
import { sum } from '../../../corpus/totals.ts';
import { score } from '../../../model/scores.ts';
import { highest } from '../../highest.ts';
import type { Filler } from '../../keys.ts';
import { typeFiller } from '../../plain/fillers.ts';
import { anchorsOf, type PlainType } from '../../plain/types.ts';
import type { Traits } from './traits.ts';

const MOST_GROUPS = 20;
/** Ward's method takes cubic time. Smaller clusters than so many join the group that they are most like. */
const MOST_FOUNDERS = 160;
const TYPES = { most: 2, leastMass: 0.08, leastLift: 2 };

/** [a][b] From 0 to 1. */
export type Kinship = Float32Array[];

export function kinshipOf(all: Traits[]): Kinship {
  const kinship = all.map(() => new Float32Array(all.length));
  const holders = new Map<string, number[]>();
  all.forEach(({ vector }, a) => {
    const row = kinship[a];
    for (const [key, value] of vector) {
      const earlier = holders.get(key) ?? holders.set(key, []).get(key)!;
      earlier.push(a, value);
      for (let at = 0; at < earlier.length; at += 2) row[earlier[at]] += value * earlier[at + 1];
    }
    for (let b = 0; b < a; b++) kinship[b][a] = row[b];
  });
  return kinship;
}

export function meanKinship(kinship: Kinship, some: number[], others: number[]): number {
  return sum(some.map((a) => sum(others.map((b) => kinship[a][b])))) / some.length / others.length;
}

/** Places in `kinship`, which has the largest cluster first. So have the groups, and each group. */
export function groupKin(kinship: Kinship): number[][] {
  if (kinship.length < 6) return kinship.length > 0 ? [[...kinship.keys()]] : [];
  const founders = kinship.slice(0, MOST_FOUNDERS);
  const distances = founders.map((row, a) =>
    founders.map((_, b) => (a === b ? 0 : Math.sqrt(Math.max(1 - row[b], 0)))),
  );
  const groups = agnes(distances, { method: 'ward2', isDistanceMatrix: true })
    .group(Math.min(Math.round(1.15 * Math.sqrt(kinship.length)), MOST_GROUPS))
    .children.map((group) => group.indices().sort((a, b) => a - b))
    .sort((a, b) => a[0] - b[0]);
  const cores = groups.map((group) => [...group]);
  for (let late = founders.length; late < kinship.length; late++)
    groups[
      highest(
        cores.map((core) => meanKinship(kinship, [late], core)),
        1,
      )[0]
    ].push(late);
  return groups;
}

/** What a group's clusters have in common. */
export interface Common {
  /** That of most of their tokens, such as "with a clause", or ''. */
  construction: string;
  /** The types that their objects and other complements prefer most; for intransitive ones, their subjects. */
  types: Filler[];
}

export function commonTo(group: Traits[]): Common {
  const total = sum(group.map(({ probability }) => probability));
  const constructions = new Map<string, number>();
  for (const { probability, constructions: own } of group)
    for (const [name, share] of own) addTo(constructions, name, (share * probability) / total);
  const [[leading, share]] = largestFirst(constructions);
  const construction = share > 0.5 ? leading : '';

  const [masses, priors] = [0, 0].map(() => new Map<PlainType, number>());
  for (const { probability, subjects, complements } of group) {
    const preference = construction === 'intransitive' ? subjects : complements;
    if (!preference || !/transitive|preposition|^$/.test(construction)) continue;
    for (const [concept, type] of anchorsOf(preference.hierarchy)) {
      if (type.within || type.broad) continue;
      addTo(masses, type, (preference.p.reach(concept) * probability) / total);
      addTo(priors, type, (preference.q.reach(concept) * probability) / total);
    }
  }
  const skews = Array.from(masses)
    .filter(
      ([type, mass]) =>
        mass > 0.5 || (mass >= TYPES.leastMass && mass >= priors.get(type)! * TYPES.leastLift),
    )
    .map(([type, mass]) => [type, score('skew', mass, priors.get(type)!)] as const);
  return {
    construction,
    types: largestFirst(new Map(skews))
      .slice(0, TYPES.most)
      .map(([type]) => typeFiller(type)),
  };
}
