import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import { cached } from '../../base/cached.ts';
import type { Tuples } from '../../corpus/tuples.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { highest } from '../highest.ts';
import type { Trained } from '../scope.ts';
import { type Features, nounFeatures } from './noun-contexts.ts';
import { addScaled, along, isKnown, normalised, orthonormalising } from './vectors.ts';

export const DIMENSIONS = 32;
/** The directions are those of this many nouns. */
const COMMON_NOUNS = 2000;
/** So much of the usual noun is taken from each, so that unrelated nouns are at right angles. */
const USUAL = 0.7;
const PASSES = 6;
/** With as many dimensions as nouns, no two would be alike. */
const NOUNS_PER_DIMENSION = 3;

/** A word's place among the run's nouns: of length 1, or all 0 where nothing is known of it. */
export type VectorOf = (word: number) => Float32Array;

/** A sparse row times a matrix shaped [column × dimension]. */
function product({ columns, values }: Features, matrix: Float32Array): Float32Array {
  const sum = new Float32Array(DIMENSIONS);
  for (let at = 0; at < columns.length; at++) {
    const from = columns[at] * DIMENSIONS;
    const value = values[at];
    for (let d = 0; d < DIMENSIONS; d++) sum[d] += value * matrix[from + d];
  }
  return sum;
}

/** [column × dimension] The transposed rows times their places. */
function transposedProduct(rows: Features[], places: Float32Array[], matrix: Float32Array): void {
  matrix.fill(0);
  rows.forEach(({ columns, values }, row) => {
    const place = places[row];
    for (let at = 0; at < columns.length; at++) {
      const from = columns[at] * DIMENSIONS;
      const value = values[at];
      for (let d = 0; d < DIMENSIONS; d++) matrix[from + d] += value * place[d];
    }
  });
}

/**
 * Projects nouns on the main directions of the commonest ones, which subspace iteration finds from a fixed start
 * (Halko, Martinsson and Tropp 2011). A noun is projected when it is first asked for.
 */
function projection(tuples: Tuples, hierarchy: Hierarchy | undefined): VectorOf {
  const { featuresOf, columnCount, rowsOf } = nounFeatures(tuples, hierarchy);
  const common = highest(
    tuples.words.map((_, word) => rowsOf(word)),
    COMMON_NOUNS,
  ).filter((word) => rowsOf(word) > 0);
  const rows = common.map(featuresOf);
  const random = mersenne(1);
  let places: Float32Array[] = rows.map(() =>
    new Float32Array(DIMENSIONS).map((_, d) =>
      d * NOUNS_PER_DIMENSION < rows.length ? uniformFloat64(random) - 0.5 : 0,
    ),
  );
  const directions = new Float32Array(columnCount * DIMENSIONS);
  // Directions that overlap would count one trait several times.
  let axes: Float32Array[] = [];
  for (let pass = 0; pass < PASSES; pass++) {
    transposedProduct(rows, places, directions);
    const products = rows.map((features) => product(features, directions));
    const overlaps = Array.from({ length: DIMENSIONS }, (_, d) => {
      const overlap = new Float32Array(DIMENSIONS);
      for (const [row, its] of products.entries()) addScaled(overlap, its, places[row][d]);
      return overlap;
    });
    axes = orthonormalising(overlaps);
    places = products.map((its) => along(axes, its));
  }

  const usual = new Float32Array(DIMENSIONS);
  for (const place of places) addScaled(usual, normalised(place), 1 / places.length);

  const known = new Map<number, Float32Array>([[-1, new Float32Array(DIMENSIONS)]]);
  return (word) => {
    let vector = known.get(word);
    if (vector) return vector;
    known.set(word, (vector = normalised(along(axes, product(featuresOf(word), directions)))));
    if (isKnown(vector)) addScaled(vector, usual, -USUAL);
    return normalised(vector);
  };
}

const offers = new WeakMap<Tuples, () => Float32Array | undefined>();

/** Spares working out a run's vectors, if `find` has what `allVectors` gave. */
export function offerVectors(tuples: Tuples, find: () => Float32Array | undefined): void {
  offers.set(tuples, find);
}

const byWordnet = cached(1, (_tuples: Tuples) => new Map<Hierarchy | undefined, VectorOf>());

/** They depend on the tuples and the wordnet, and on nothing that training changes. */
export function vectorsOf({ tuples, model }: Trained): VectorOf {
  const [known, hierarchy] = [byWordnet(tuples), model.prior?.hierarchy];
  if (!known.has(hierarchy)) {
    const all = offers.get(tuples)?.();
    known.set(
      hierarchy,
      all?.length === (tuples.words.length + 1) * DIMENSIONS
        ? (word) => all.subarray((word + 1) * DIMENSIONS, (word + 2) * DIMENSIONS)
        : projection(tuples, hierarchy),
    );
  }
  return known.get(hierarchy)!;
}

/** [(word + 1) × dimension] */
export function allVectors(run: Trained): Float32Array {
  const vectorOf = vectorsOf(run);
  const all = new Float32Array((run.tuples.words.length + 1) * DIMENSIONS);
  run.tuples.words.forEach((_, word) => all.set(vectorOf(word), (word + 1) * DIMENSIONS));
  return all;
}
