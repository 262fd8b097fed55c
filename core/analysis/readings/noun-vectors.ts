import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import { cached } from '../../base/cached.ts';
import type { Tuples } from '../../corpus/tuples.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { highest } from '../highest.ts';
import type { Trained } from '../scope.ts';
import { type Features, nounFeatures } from './noun-contexts.ts';

const DIMENSIONS = 64;
/** The directions are those of this many nouns. */
const COMMON_NOUNS = 3000;
const PASSES = 2;

/** A word's place among the run's nouns: of length 1, or all 0 where nothing is known of it. Its first dimensions say most. */
export type VectorOf = (word: number) => Float32Array;

/** Adds a sparse row times a matrix shaped [column × dimension]. */
function addProduct(
  { columns, values }: Features,
  matrix: Float32Array,
  sum: Float32Array,
  size: number,
): void {
  for (let at = 0; at < columns.length; at++) {
    const from = columns[at] * size;
    const value = values[at];
    for (let d = 0; d < size; d++) sum[d] += value * matrix[from + d];
  }
}

/** [column × dimension] The transposed rows times a matrix shaped [dimension][row]. */
function transposedProduct(rows: Features[], basis: Float64Array[], product: Float32Array): void {
  const size = basis.length;
  const weights = new Float32Array(size);
  product.fill(0);
  rows.forEach(({ columns, values }, row) => {
    for (let d = 0; d < size; d++) weights[d] = basis[d][row];
    for (let at = 0; at < columns.length; at++) {
      const from = columns[at] * size;
      const value = values[at];
      for (let d = 0; d < size; d++) product[from + d] += value * weights[d];
    }
  });
}

/** Gram and Schmidt's method, in place. Gives the lengths. A vector that adds no direction becomes 0. */
function orthonormalise(basis: Float64Array[]): number[] {
  return basis.map((vector, d) => {
    for (const earlier of basis.slice(0, d)) {
      let overlap = 0;
      for (let at = 0; at < vector.length; at++) overlap += vector[at] * earlier[at];
      for (let at = 0; at < vector.length; at++) vector[at] -= overlap * earlier[at];
    }
    const length = Math.sqrt(vector.reduce((sum, value) => sum + value * value, 0));
    for (let at = 0; at < vector.length; at++) vector[at] = length > 1e-4 ? vector[at] / length : 0;
    return length > 1e-4 ? length : 0;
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
  const basis = Array.from({ length: DIMENSIONS }, () =>
    Float64Array.from(rows, () => uniformFloat64(random) - 0.5),
  );
  const directions = new Float32Array(columnCount * DIMENSIONS);
  const sum = new Float32Array(DIMENSIONS);
  let squares: number[] = [];
  for (let pass = 0; pass < PASSES; pass++) {
    transposedProduct(rows, basis, directions);
    rows.forEach((features, row) => {
      addProduct(features, directions, sum.fill(0), DIMENSIONS);
      for (let d = 0; d < DIMENSIONS; d++) basis[d][row] = sum[d];
    });
    squares = orthonormalise(basis);
  }
  transposedProduct(rows, basis, directions);
  const scales = squares.map((square) => (square > 0 ? 1 / Math.sqrt(square) : 0));

  const known = new Map<number, Float32Array>();
  return (word) => {
    let vector = known.get(word);
    if (vector) return vector;
    known.set(word, (vector = new Float32Array(DIMENSIONS)));
    if (word >= 0) addProduct(featuresOf(word), directions, vector, DIMENSIONS);
    let square = 0;
    for (let d = 0; d < DIMENSIONS; d++) square += (vector[d] *= scales[d]) ** 2;
    for (let d = 0; d < DIMENSIONS && square > 0; d++) vector[d] /= Math.sqrt(square);
    return vector;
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
