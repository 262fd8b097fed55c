/** The share of the findings that may be false. */
export const FALSE_DISCOVERY_RATE = 0.05;

const LEVELS_PER_Z = 50;
const LEVELS = 12 * LEVELS_PER_Z;

const levelOf = (z: number) => Math.min(Math.floor(z * LEVELS_PER_Z), LEVELS - 1);

/** How far all items go under all labellings, of which number 0 is the true one. */
export class PooledNull {
  /** [level × labelling] How many items lie there. */
  private readonly counts: Uint32Array;
  private readonly labellings: number;

  constructor(labellings: number) {
    this.labellings = labellings;
    this.counts = new Uint32Array(LEVELS * labellings);
  }

  /** `z` is one item's statistic under each labelling. */
  add(z: Float64Array): void {
    for (let at = 0; at < z.length; at++) this.counts[levelOf(z[at]) * z.length + at]++;
  }

  /**
   * p is the share of all permuted statistics that go as far, and q is Benjamini and Hochberg's correction of it:
   * how many items go as far by chance, over how many truly do. That holds whatever each item's own tail is.
   *
   * Items move together, which that correction does not foresee. So nothing is found unless the true labelling's best
   * rate is also among the best 5% of all labellings' rates. Where nothing differs, that is so exactly as seldom.
   */
  judge(): (z: number) => { p: number; q: number } {
    const { counts, labellings } = this;
    const reaching = new Float64Array(labellings);
    const bestRate = new Float64Array(labellings).fill(Infinity);
    const [byChance, q] = [new Float64Array(LEVELS), new Float64Array(LEVELS)];
    for (let level = LEVELS - 1, all = 0; level >= 0; level--) {
      for (let at = 0; at < labellings; at++) {
        reaching[at] += counts[level * labellings + at];
        all += counts[level * labellings + at];
      }
      for (let at = 0; at < labellings; at++)
        if (reaching[at] > 0) bestRate[at] = Math.min(bestRate[at], all / reaching[at]);
      byChance[level] = (all - reaching[0] + 1) / (labellings - 1);
      q[level] = Math.min(byChance[level] / reaching[0], 1);
    }
    const asGood = bestRate.filter((rate) => rate <= bestRate[0]).length / labellings;
    const least = asGood > FALSE_DISCOVERY_RATE ? asGood : 0;
    for (let level = 1; level < LEVELS; level++) q[level] = Math.min(q[level], q[level - 1]);
    return (z) => ({ p: Math.min(byChance[levelOf(z)] / reaching[0], 1), q: Math.max(q[levelOf(z)], least) });
  }
}
