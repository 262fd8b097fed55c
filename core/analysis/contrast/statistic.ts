import type { Design, Labellings } from './labellings.ts';
import { type ByUnit, shareVariance, type Sums } from './shares.ts';

/** With fewer on a side, the scatter between units cannot be told, and few labellings differ. */
export const FEWEST_UNITS = 5;

/** What is summed over a side: a value, its square or the like, and two products. */
const COLUMNS = 4;

/** Sums over the listed side for each labelling, and after them the sums over both sides. */
class SideSums {
  readonly values: Float64Array;
  /** Where the sums over both sides begin. */
  readonly both: number;
  private readonly listed: Uint16Array[];

  constructor({ count, listed }: Labellings) {
    this.both = count * COLUMNS;
    this.values = new Float64Array(this.both + COLUMNS);
    this.listed = listed;
  }

  add(unit: number, first: number, second: number, third: number, fourth: number): void {
    const { values, both } = this;
    const listed = this.listed[unit];
    for (let i = 0; i < listed.length; i++) {
      const at = listed[i] * COLUMNS;
      values[at] += first;
      values[at + 1] += second;
      values[at + 2] += third;
    }
    if (fourth !== 0) for (let i = 0; i < listed.length; i++) values[listed[i] * COLUMNS + 3] += fourth;
    values[both] += first;
    values[both + 1] += second;
    values[both + 2] += third;
    values[both + 3] += fourth;
  }
}

/**
 * The difference between two sides' shares over its standard error, under every labelling at once.
 *
 * The variance is the largest of three. Each side's own scatter keeps the test valid where the sides differ in
 * spread or in the length of their units (Janssen 1997), and makes one unit's burst worth no more than z = 1.
 * The scatter of all units, taken once as each token's and once as each unit's, keeps an item from standing out
 * merely because a side with few tokens, or with few units, lacks it.
 * So rare, bursty and common items have like tails, and can share one null distribution.
 */
export class Statistic {
  /** [labelling] |z| of the item that was measured last. 0 where a side has too few units. */
  readonly z: Float64Array;
  private readonly design: Design;
  private readonly listedSide: number;
  /** n, n², 1 and n times the partner's n. */
  private readonly ofTotals: SideSums;
  /** y, y², y n and y times the partner's n. */
  private readonly ofItem: SideSums;
  /** [unit] */
  private readonly totals: Float64Array;
  private readonly counts: Float64Array;
  private lastTotals: ArrayLike<number> = [];
  /** In the scatter between units, those up to the median weigh by their size, and all larger ones alike. */
  private fullWeight = 0;
  private allWeight = 0;

  constructor(design: Design, labellings: Labellings) {
    this.design = design;
    this.listedSide = labellings.listedSide;
    this.z = new Float64Array(labellings.count);
    this.ofTotals = new SideSums(labellings);
    this.ofItem = new SideSums(labellings);
    this.totals = new Float64Array(design.sides.length);
    this.counts = new Float64Array(design.sides.length);
  }

  /** The items that follow are shares of these. */
  setTotals({ units, counts }: ByUnit): void {
    for (let i = 0; i < this.lastTotals.length; i++) this.totals[this.lastTotals[i]] = 0;
    this.lastTotals = units;
    for (let i = 0; i < units.length; i++) this.totals[units[i]] = counts[i];
    this.ofTotals.values.fill(0);
    const sizes: number[] = [];
    for (let i = 0; i < units.length; i++) {
      if (!this.takesPart(units[i])) continue;
      const n = counts[i];
      this.ofTotals.add(units[i], n, n * n, 1, n * this.ofPartner(this.totals, units[i]));
      if (n > 1) sizes.push(n - 1);
    }
    this.fullWeight = Float64Array.from(sizes).sort()[sizes.length >> 1] ?? 0;
    this.allWeight = sizes.reduce((sum, size) => sum + Math.min(size, this.fullWeight), 0);
  }

  /** Fills `z`, and says whether the true sides have units enough to test the item. */
  measure({ units, counts }: ByUnit): boolean {
    this.ofItem.values.fill(0);
    let present = 0;
    let partnerProducts = 0;
    // Of the units' true shares. y (y - 1) leaves out the scatter that sampling adds.
    let mean = 0;
    let meanSquare = 0;
    for (let i = 0; i < units.length; i++) {
      const unit = units[i];
      const y = counts[i];
      if (y <= 0 || !this.takesPart(unit)) continue;
      present++;
      this.counts[unit] = y;
      partnerProducts += y * this.ofPartner(this.counts, unit);
      const n = this.totals[unit];
      this.ofItem.add(unit, y, y * y, y * n, y * this.ofPartner(this.totals, unit));
      if (n <= 1) continue;
      const weighted = (Math.min(n - 1, this.fullWeight) / this.allWeight) * (y / n);
      mean += weighted;
      meanSquare += (weighted * (y - 1)) / (n - 1);
    }
    for (let i = 0; i < units.length; i++) this.counts[units[i]] = 0;
    if (present < FEWEST_UNITS) this.z.fill(0);
    else this.studentise(partnerProducts, Math.max(meanSquare - mean * mean, 0));
    return present >= FEWEST_UNITS && this.hasUnitsEnough(0);
  }

  /** Of the item that was measured last, for the true sides A and B. */
  sums(): [Sums, Sums] {
    const [y, n, both] = [this.ofItem.values, this.ofTotals.values, this.ofItem.both];
    const listed = { y: y[0], yy: y[1], yn: y[2], n: n[0], nn: n[1] };
    const other = {
      y: y[both] - y[0],
      yy: y[both + 1] - y[1],
      yn: y[both + 2] - y[2],
      n: n[both] - n[0],
      nn: n[both + 1] - n[1],
    };
    return this.listedSide === 0 ? [listed, other] : [other, listed];
  }

  private takesPart(unit: number): boolean {
    const side = this.design.sides[unit];
    return (side === 0 || side === 1) && this.totals[unit] > 0;
  }

  private ofPartner(values: Float64Array, unit: number): number {
    const partner = this.design.partners?.[unit] ?? -1;
    return partner < 0 ? 0 : values[partner];
  }

  private hasUnitsEnough(at: number): boolean {
    const { values, both } = this.ofTotals;
    return Math.min(values[at + 2], values[both + 2] - values[at + 2]) >= FEWEST_UNITS;
  }

  /** `yPairs` is the sum over pairs of partners of the product of their counts. */
  private studentise(yPairs: number, betweenUnits: number): void {
    const { values: ys, both } = this.ofItem;
    const ns = this.ofTotals.values;
    const [y, yy, yn, yAcross] = ys.subarray(both);
    const [n, nn, , nAcross] = ns.subarray(both);
    const nPairs = nAcross / 2;
    const share = y / n;
    const sampling = share * (1 - share);
    const unpaired = yy - 2 * share * yn + share * share * nn;
    // What partners have in common does not blur a difference.
    const scatter = unpaired - 2 * (yPairs - share * yAcross + share * share * nPairs);
    const perToken = Math.max(scatter / n, sampling);
    const perUnit = unpaired > 0 ? betweenUnits * Math.min(scatter / unpaired, 1) : 0;
    for (let labelling = 0, at = 0; at < both; labelling++, at += COLUMNS) {
      this.z[labelling] = 0;
      if (!this.hasUnitsEnough(at) || perToken <= 0) continue;
      const n1 = ns[at];
      const n2 = n - n1;
      const share1 = ys[at] / n1;
      const share2 = (y - ys[at]) / n2;
      const together =
        yPairs - share2 * ys[at + 3] - share1 * (yAcross - ys[at + 3]) + share1 * share2 * nPairs;
      const own =
        shareVariance(ys[at], ys[at + 1], ys[at + 2], n1, ns[at + 1]) +
        shareVariance(y - ys[at], yy - ys[at + 1], yn - ys[at + 2], n2, nn - ns[at + 1]) -
        (2 * together) / (n1 * n2);
      const byTokens = 1 / n1 + 1 / n2;
      const byUnits = ns[at + 1] / (n1 * n1) + (nn - ns[at + 1]) / (n2 * n2);
      const variance = Math.max(own, perToken * byTokens, sampling * byTokens + perUnit * byUnits);
      this.z[labelling] = Math.abs(share1 - share2) / Math.sqrt(variance);
    }
  }
}
