import { munkres } from 'munkres';
import { hashTuples } from '../../corpus/hash.ts';
import { posteriorsOf } from '../../model/table-posteriors.ts';
import type { Run } from '../../run/run.ts';
import { highest } from '../highest.ts';
import { holdsTuples } from '../scope.ts';
import { LEAST_SIMILARITY, type Level, levelOf } from './keys.ts';
import { type ClusterProfile, clusterProfiles, pooled } from './profile.ts';
import { overlap, overlaps } from './weights.ts';

/** A part of a split is less like the whole than a match would be. */
const LEAST_PART_SIMILARITY = 0.3;
/** A further part must bring the pooled parts this share of the way that is left to a perfect match. */
const LEAST_PART_GAIN = 1 / 4;
/** A cluster this like the whole is a second copy of it, and a part though it adds nothing. */
const TWIN_SIMILARITY = 0.8;
const FACETS = ['verbs', 'frames', 'fillers'] as const;

/** Two clusters by their numbers. `similarity` is the geometric mean of the three overlaps. */
export interface Pair {
  a: number;
  b: number;
  similarity: number;
  verbs: number;
  frames: number;
  fillers: number;
}

/** One cluster against several of the other run. `similarity` is that of the parts taken together. */
export interface Division {
  whole: number;
  parts: Pair[];
  similarity: number;
}

export interface Alignment {
  level: Level;
  /** One to one, the most similar first. Weak matches and empty clusters are left out. */
  pairs: Pair[];
  /** A cluster of the first run is several of the second. */
  splits: Division[];
  /** Several clusters of the first run are one of the second. */
  merges: Division[];
  /** The clusters without a pair that are not empty, the largest first, each with the one that is most like it. */
  unmatched: { a: Pair[]; b: Pair[] };
}

/** Matches two runs' clusters one to one, for the largest sum of similarities. */
export function alignClusters(a: Pick<Run, 'model'>, b: Pick<Run, 'model'>): Alignment {
  const level = levelOf(a.model, b.model);
  const [rows, columns] = [a, b].map(({ model }) => clusterProfiles(model, level));
  const [verbs, frames, fillers] = FACETS.map((facet) =>
    overlaps(
      rows.map((row) => row[facet]),
      columns.map((column) => column[facet]),
    ),
  );
  const similarities = verbs.map((row, i) =>
    row.map((share, j) => Math.cbrt(share * frames[i][j] * fillers[i][j])),
  );
  const pairAt = (i: number, j: number): Pair => ({
    a: rows[i].cluster,
    b: columns[j].cluster,
    similarity: similarities[i][j],
    verbs: verbs[i][j],
    frames: frames[i][j],
    fillers: fillers[i][j],
  });

  // A weak match is worth nothing, so that two of them never outbid a strong one.
  const matches = assign(
    similarities.map((row) => row.map((value) => (value >= LEAST_SIMILARITY ? value : 0))),
  );
  const rowOf = new Map(matches.map(([i, j]) => [j, i]));
  const columnOf = new Map(matches);
  return {
    level,
    pairs: matches.map(([i, j]) => pairAt(i, j)).sort((x, y) => y.similarity - x.similarity || x.a - y.a),
    splits: divisions(rows, columns, pairAt, rowOf),
    merges: divisions(columns, rows, (j, i) => pairAt(i, j), columnOf),
    unmatched: {
      a: rows.flatMap((_, i) =>
        columnOf.has(i) ? [] : highest(similarities[i], 1).map((j) => pairAt(i, j)),
      ),
      b: columns.flatMap((_, j) =>
        rowOf.has(j)
          ? []
          : highest(
              similarities.map((row) => row[j]),
              1,
            ).map((i) => pairAt(i, j)),
      ),
    },
  };
}

/** The one-to-one scope of cells with the largest sum, without those that are 0. */
function assign(gains: Float64Array[]): [row: number, column: number][] {
  if (!gains[0]?.length) return [];
  return munkres(gains.map((row) => row.map((gain) => -gain))).filter(([i, j]) => gains[i][j] > 0);
}

/** Each piece belongs to the whole that it is most like. A whole is divided where its pieces fit it better together. */
function divisions(
  wholes: ClusterProfile[],
  pieces: ClusterProfile[],
  pairAt: (whole: number, piece: number) => Pair,
  partnerOf: Map<number, number>,
): Division[] {
  const nearest = pieces.map((_, piece) =>
    wholes.reduce(
      (best, _whole, whole) =>
        pairAt(whole, piece).similarity > pairAt(best, piece).similarity ? whole : best,
      partnerOf.get(piece) ?? 0,
    ),
  );
  return wholes.flatMap((profile, whole) => {
    const [first, ...others] = pieces
      .flatMap((piece, at) => (nearest[at] === whole ? [{ piece, pair: pairAt(whole, at) }] : []))
      .filter(({ pair }) => pair.similarity >= LEAST_PART_SIMILARITY)
      .sort((x, y) => y.pair.similarity - x.pair.similarity);
    const parts = [first];
    let similarity = first?.pair.similarity;
    for (const part of others) {
      const together = similarityOf(profile, pooled([...parts, part].map(({ piece }) => piece)));
      if (
        together <= similarity + (1 - similarity) * LEAST_PART_GAIN &&
        part.pair.similarity < TWIN_SIMILARITY
      )
        continue;
      parts.push(part);
      similarity = together;
    }
    if (parts.length < 2 || similarity < LEAST_SIMILARITY) return [];
    return [{ whole: profile.cluster, parts: parts.map(({ pair }) => pair), similarity }];
  });
}

function similarityOf(a: ClusterProfile, b: ClusterProfile): number {
  return Math.cbrt(FACETS.reduce((product, facet) => product * overlap(a[facet], b[facet]), 1));
}

/**
 * Gives each training token its likeliest cluster in both runs, matches clusters one to one for the largest
 * overlap, and returns the share of tokens in matched clusters. Null unless both runs hold the same tuples.
 */
export function seedAgreement(a: Run, b: Run): number | null {
  if (!holdsTuples(a) || !holdsTuples(b) || hashTuples(a.tuples) !== hashTuples(b.tuples)) return null;
  const [inA, inB] = [a, b].map((run) => posteriorsOf(run).likeliestClusters());
  const shared = Array.from(a.model.clusterProb, () => new Float64Array(b.model.clusterCount));
  let total = 0;
  a.tuples.count.forEach((count, row) => {
    shared[inA[row]][inB[row]] += count;
    total += count;
  });
  return assign(shared).reduce((sum, [i, j]) => sum + shared[i][j], 0) / total;
}
