import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { Tuples } from '../../corpus/tuples.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { highest } from '../highest.ts';
import { type Features, nounFeatures } from './noun-contexts.ts';
import { T } from './tuning.ts';

/** A word's place among the run's nouns: of length 1, or all 0 where nothing is known of it. */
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
export function nounVectors(tuples: Tuples, hierarchy: Hierarchy | undefined): VectorOf {
  const size = T.dims;
  const { featuresOf, columnCount, rowsOf } = nounFeatures(tuples, hierarchy);
  const common = highest(
    tuples.words.map((_, word) => rowsOf(word)),
    T.basisNouns,
  ).filter((word) => rowsOf(word) > 0);
  const rows = common.map(featuresOf);
  const random = mersenne(1);
  const basis = Array.from({ length: size }, () =>
    Float64Array.from(rows, () => uniformFloat64(random) - 0.5),
  );
  const directions = new Float32Array(columnCount * size);
  const sum = new Float32Array(size);
  let squares: number[] = [];
  for (let pass = 0; pass < T.passes; pass++) {
    transposedProduct(rows, basis, directions);
    rows.forEach((features, row) => {
      addProduct(features, directions, sum.fill(0), size);
      for (let d = 0; d < size; d++) basis[d][row] = sum[d];
    });
    squares = orthonormalise(basis);
  }
  transposedProduct(rows, basis, directions);
  const scales = squares.map((square) => (square > 0 ? square ** -(0.5 + T.whiten / 2) : 0));

  const known = new Map<number, Float32Array>();
  return (word) => {
    let vector = known.get(word);
    if (vector) return vector;
    known.set(word, (vector = new Float32Array(size)));
    if (word >= 0) addProduct(featuresOf(word), directions, vector, size);
    let square = 0;
    for (let d = 0; d < size; d++) square += (vector[d] *= scales[d]) ** 2;
    for (let d = 0; d < size && square > 0; d++) vector[d] /= Math.sqrt(square);
    return vector;
  };
}
