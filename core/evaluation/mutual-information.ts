import { tally } from '../base/tally.ts';
import { sum } from '../corpus/totals.ts';
import { addToRow, type Tally } from './tally.ts';

/**
 * The mutual information of two labellings of the same items, less what any two with these group sizes would
 * have, over the arithmetic mean of their entropies less the same (Vinh, Epps and Bailey 2010).
 */
export function adjustedMutualInformation<A, B>(a: A[], b: B[]): number {
  const n = a.length;
  const [sizesA, sizesB] = [tally(a), tally(b)];
  const information = (both: number, inA: number, inB: number) =>
    (both / n) * Math.log((n * both) / (inA * inB));

  const joint: Tally<A, B> = new Map();
  a.forEach((label, at) => addToRow(joint, label, b[at]));
  let observed = 0;
  for (const [x, row] of joint)
    for (const [y, both] of row) observed += information(both, sizesA.get(x)!, sizesB.get(y)!);

  const logFactorials = new Float64Array(n + 1);
  for (let k = 2; k <= n; k++) logFactorials[k] = logFactorials[k - 1] + Math.log(k);
  const logChoose = (all: number, some: number) =>
    logFactorials[all] - logFactorials[some] - logFactorials[all - some];
  let expected = 0;
  for (const inA of sizesA.values()) {
    for (const inB of sizesB.values()) {
      for (let both = Math.max(1, inA + inB - n); both <= Math.min(inA, inB); both++) {
        const chance = Math.exp(logChoose(inA, both) + logChoose(n - inA, inB - both) - logChoose(n, inB));
        expected += chance * information(both, inA, inB);
      }
    }
  }
  const entropy = (sizes: Iterable<number>) =>
    sum(Array.from(sizes, (size) => information(size, size, size)));
  const room = (entropy(sizesA.values()) + entropy(sizesB.values())) / 2 - expected;
  // No room is left only where both put all items together, or all apart.
  return room > 1e-12 ? (observed - expected) / room : 1;
}
