import type { Profile, Profiles } from './verb-profiles.ts';

export interface Merged {
  /** Positions among the profiles that were given. */
  members: number[];
  profile: Profile;
}

/** Some features' counts, or some tables' totals. */
interface Counts extends Profile {
  /** Σ n · ln n */
  term: number;
}

interface Group {
  members: number[];
  features: Counts;
  totals: Counts;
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
  const spread = new Spread(tables.length);
  const groups = profiles.map((profile, member): Group => {
    const features = countsOf(profile.cells, profile.counts);
    const totals = spread.sum([{ ...features, cells: features.cells.map((feature) => tables[feature]) }]);
    return { members: [member], features, totals };
  });

  /** A table's log-likelihood is Σ n·ln n − N·ln N. */
  function lossesOf(group: Group, others: Group[]): Float64Array {
    const [features, totals] = (['features', 'totals'] as const).map((part) =>
      spread.gains(
        group[part],
        others.map((other) => other[part]),
      ),
    );
    return totals.map((gain, other) => gain - features[other]);
  }

  /** [a][b], for b before a. */
  const losses = groups.length > wanted ? groups.map((group, a) => lossesOf(group, groups.slice(0, a))) : [];
  while (groups.length > wanted) {
    const [from, into] = cheapestPair(losses);
    const [gone] = groups.splice(from, 1);
    losses.splice(from, 1);
    for (let a = from; a < losses.length; a++) losses[a].copyWithin(from, from + 1);

    const { members, features, totals } = groups[into];
    groups[into] = {
      members: [...members, ...gone.members],
      features: spread.sum([features, gone.features]),
      totals: spread.sum([totals, gone.totals]),
    };
    lossesOf(groups[into], groups).forEach((loss, other) => {
      if (other !== into) losses[Math.max(other, into)][Math.min(other, into)] = loss;
    });
  }
  return groups.map(({ members, features }) => ({ members, profile: features }));
}

function cheapestPair(losses: Float64Array[]): [number, number] {
  let pair: [number, number] = [1, 0];
  let least = Infinity;
  for (let a = 1; a < losses.length; a++) {
    const row = losses[a];
    for (let b = 0; b < a; b++) {
      if (row[b] >= least) continue;
      least = row[b];
      pair = [a, b];
    }
  }
  return pair;
}

function countsOf(cells: Int32Array, counts: Float64Array): Counts {
  let term = 0;
  for (let i = 0; i < counts.length; i++) term += nLogN(counts[i]);
  return { cells, counts, term };
}

/** Room to spread counts out over all cells. It is empty between calls. */
class Spread {
  readonly #counts: Float64Array;
  readonly #terms: Float64Array;

  constructor(cellCount: number) {
    this.#counts = new Float64Array(cellCount);
    this.#terms = new Float64Array(cellCount);
  }

  sum(parts: Profile[]): Counts {
    const all = this.#counts;
    const found: number[] = [];
    for (const { cells, counts } of parts) {
      for (let i = 0; i < cells.length; i++) {
        if (all[cells[i]] === 0) found.push(cells[i]);
        all[cells[i]] += counts[i];
      }
    }
    const sum = countsOf(new Int32Array(found), new Float64Array(found.map((cell) => all[cell])));
    for (const cell of found) all[cell] = 0;
    return sum;
  }

  /** [other] What Σ n·ln n gains when the two are added up. */
  gains(own: Counts, others: Counts[]): Float64Array {
    const [ownCounts, ownTerms] = [this.#counts, this.#terms];
    own.cells.forEach((cell, i) => (ownTerms[cell] = nLogN((ownCounts[cell] = own.counts[i]))));
    const gains = new Float64Array(others.length);
    for (let other = 0; other < others.length; other++) {
      const { cells, counts, term } = others[other];
      let sum = 0;
      for (let i = 0; i < cells.length; i++)
        sum += nLogN(ownCounts[cells[i]] + counts[i]) - ownTerms[cells[i]];
      gains[other] = sum - term;
    }
    for (const cell of own.cells) ownCounts[cell] = ownTerms[cell] = 0;
    return gains;
  }
}
