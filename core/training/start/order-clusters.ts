import type { Mixture } from './rehearse.ts';

/** A verb's smaller shares say nothing about kinship. */
const LEAST_SHARE = 0.01;
/** How fast the pull of the clusters that are placed already fades. */
const FADING = 0.85;
const VECTOR_LANES = 4;

/**
 * Numbers the clusters so that those which share verbs are neighbours. The kernels take clusters four and
 * sixteen at a time, so a tuple's likely clusters then cost little more than one.
 */
export function inOrderOfKinship(mixture: Mixture): Mixture {
  const { clusterProb, verbProb, frameProb } = mixture;
  const clusterCount = clusterProb.length;
  if (clusterCount <= VECTOR_LANES) return mixture;
  const kinship = kinshipOf(mixture);
  const order: number[] = [];
  const pull = clusterProb.map((p) => p * Number.EPSILON);
  while (order.length < clusterCount) {
    const next = pull.indexOf(Math.max(...pull));
    order.push(next);
    for (let c = 0; c < clusterCount; c++) pull[c] = FADING * pull[c] + kinship[next * clusterCount + c];
    pull[next] = -Infinity;
  }

  function reordered(table: Float32Array): Float32Array {
    const result = new Float32Array(table.length);
    for (let row = 0; row < table.length; row += clusterCount) {
      for (let c = 0; c < clusterCount; c++) result[row + c] = table[row + order[c]];
    }
    return result;
  }
  return {
    clusterProb: Float64Array.from(order, (cluster) => clusterProb[cluster]),
    verbProb: reordered(verbProb),
    frameProb: reordered(frameProb),
  };
}

/** [cluster × cluster] The chance that a token of the second, placed anew by its verb alone, lands in the first. */
function kinshipOf({ clusterProb, verbProb }: Mixture): Float32Array {
  const clusterCount = clusterProb.length;
  const kinship = new Float32Array(clusterCount * clusterCount);
  for (let row = 0; row < verbProb.length; row += clusterCount) {
    let total = 0;
    for (let c = 0; c < clusterCount; c++) total += clusterProb[c] * verbProb[row + c];
    const likely: number[] = [];
    for (let c = 0; c < clusterCount; c++)
      if (clusterProb[c] * verbProb[row + c] > LEAST_SHARE * total) likely.push(c);
    for (const first of likely) {
      const share = (clusterProb[first] * verbProb[row + first]) / total;
      for (const second of likely) kinship[first * clusterCount + second] += share * verbProb[row + second];
    }
  }
  return kinship;
}
