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

/** The eigenvectors of a symmetric matrix, the chief first, each as long as its eigenvalue to a power. */
export function principalAxes(matrix: Float32Array[], power: number): Float32Array[] {
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(matrix, {
    assumeSymmetric: true,
  });
  const least = Math.max(...realEigenvalues, 0) * NEGLIGIBLE;
  return realEigenvalues
    .map((value, axis) => ({ value, axis }))
    .sort((a, b) => b.value - a.value)
    .map(({ value, axis }) =>
      Float32Array.from(eigenvectorMatrix.getColumn(axis), (part) =>
        value > least ? part * value ** power : 0,
      ),
    );
}

export function along(axes: Float32Array[], vector: Float32Array): Float32Array {
  const place = new Float32Array(axes.length);
  for (let axis = 0; axis < axes.length; axis++) place[axis] = dot(axes[axis], vector);
  return place;
}

/** Adds the outer product of two vectors. */
export function addOuter(matrix: Float32Array[], a: Float32Array, b: Float32Array): void {
  for (let d = 0; d < a.length; d++) addScaled(matrix[d], b, a[d]);
}

export const zeros = (size: number) => Array.from({ length: size }, () => new Float32Array(size));

export const isKnown = (vector: Float32Array) => vector.some((value) => value !== 0);
