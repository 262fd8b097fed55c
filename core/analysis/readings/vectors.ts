import { EigenvalueDecomposition } from 'ml-matrix';

/** Of the largest, an eigenvalue that is only rounding. */
const NEGLIGIBLE = 1e-6;

export function dot(a: Float32Array, b: Float32Array): number {
  let total = 0;
  for (let d = 0; d < a.length; d++) total += a[d] * b[d];
  return total;
}

export function addScaled(total: Float32Array, vector: Float32Array, factor: number, from = 0): void {
  for (let d = 0; d < vector.length; d++) total[from + d] += vector[d] * factor;
}

/** In place. A vector of zeros stays so. */
export function normalised(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector));
  for (let d = 0; d < vector.length && length > 0; d++) vector[d] /= length;
  return vector;
}

/** From the overlaps of some directions, the mixtures of them that are orthonormal. One that adds no direction is 0. */
export function orthonormalising(overlaps: Float32Array[]): Float32Array[] {
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(overlaps, {
    assumeSymmetric: true,
  });
  const least = Math.max(...realEigenvalues, 0) * NEGLIGIBLE;
  return realEigenvalues.map((value, axis) =>
    Float32Array.from(eigenvectorMatrix.getColumn(axis), (part) =>
      value > least ? part / Math.sqrt(value) : 0,
    ),
  );
}

export function along(axes: Float32Array[], vector: Float32Array): Float32Array {
  const place = new Float32Array(axes.length);
  for (let axis = 0; axis < axes.length; axis++) place[axis] = dot(axes[axis], vector);
  return place;
}

export const isKnown = (vector: Float32Array) => vector.some((value) => value !== 0);
