import { SparseSums } from '../../base/sparse-sums.ts';
import { finishInSlices } from '../../base/steps.ts';
import {
  type ByUnit,
  type Design,
  FEWEST_UNITS,
  type Item,
  testingDifferences,
} from '../contrast/permutation.ts';
import { noSums, shareOf } from '../contrast/shares.ts';
import type { Key } from '../keys.ts';
import { ComparedSlot } from './compared-slot.ts';
import type { ObservedSlot, SlotScope } from './observed.ts';
import type { Pairing } from './pairing.ts';
import type { Range } from './quantities.ts';
import { keysOf } from './senses.ts';
import type { Judged } from './verdicts.ts';

/** Of a slot's heads on both sides together. Seeds cost a walk for each key, so fewer are searched. */
const LEAST_SHARE = { documents: 0.005, seeds: 0.03 };

/** A slot of A against one of B. */
export interface SlotPair {
  scopes: SlotScope[];
  observed: ObservedSlot[];
}

export interface Finding extends Judged {
  /** The narrowest key with the very same heads, which stands for the wider ones. */
  key: Key;
  /** [side] The 95% interval of its share over documents. */
  samples: Range[] | null;
}

/** What was tested in one pair of slots. */
export type Findings = Map<Key, Finding>;

interface Searched extends Item {
  pair: number;
  /** The narrowest first. */
  keys: Key[];
  samples: Range[] | null;
}

/** Tests the concepts and words of all these slots together. The pairing must be testable. */
export async function judge(pairing: Pairing, pairs: SlotPair[]) {
  const { items, design } = pairing.units ? byDocument(pairing.units, pairs) : bySeed(pairing, pairs);
  const { verdicts } = await finishInSlices(testingDifferences(items, design));
  const findings = pairs.map((): Findings => new Map());
  let searched = 0;
  verdicts.forEach(({ tested, real, logRatio, low, high, p, q }, at) => {
    if (!tested) return;
    const { pair, keys, samples } = items[at];
    const finding = { key: keys[0], real, test: { logRatio, low, high, p, q }, samples };
    for (const key of keys) findings[pair].set(key, finding);
    searched++;
  });
  return { findings, searched };
}

export function judgedBy(finding: Finding | undefined): Judged {
  return { real: finding?.real ?? false, test: finding?.test ?? null };
}

export function realKeys(findings: Findings | undefined): Key[] {
  return [...new Set(findings?.values())].flatMap(({ real, key }) => (real ? [key] : []));
}

/** The count of a key that is common enough to be searched, and else 0. It does not depend on the sides. */
function searchedCount([a, b]: ObservedSlot[], leastShare: number): (key: Key) => number {
  const least = Math.max(FEWEST_UNITS, leastShare * (a.total + b.total));
  return (key) => {
    const count = (a.counts.get(key) ?? 0) + (b.counts.get(key) ?? 0);
    return count >= least ? count : 0;
  };
}

function byDocument(design: Design, pairs: SlotPair[]) {
  const sums = new SparseSums(design.sides.length);
  function tally(lists: number[][]): ByUnit {
    for (const units of lists) for (let at = 0; at < units.length; at++) sums.add(units[at], 1);
    const byUnit = {
      units: Uint32Array.from(sums.keys),
      counts: Uint32Array.from(sums.keys, (unit) => sums.get(unit)),
    };
    sums.take();
    return byUnit;
  }
  const totalAt = new Float64Array(design.sides.length);

  const items = pairs.flatMap(({ observed }, pair) => {
    const heads = observed.flatMap(({ unitsByHead }) => [...unitsByHead]);
    const totals = tally(heads.map(([, units]) => units));
    for (let at = 0; at < totals.units.length; at++) totalAt[totals.units[at]] = totals.counts[at];
    const ofTotals = sumsBySide(design, totals, totalAt);
    return Array.from(groupedByKey(observed, heads), ({ keys, lists }): Searched => {
      const counts = tally(lists);
      const samples = sumsBySide(design, counts, totalAt).map(({ y, yy, yn }, side): Range => {
        const { low, high } = shareOf({ y, yy, yn, n: ofTotals[side].y, nn: ofTotals[side].yy });
        return [low, high];
      });
      return { pair, keys: [...keys], counts, totals, samples };
    });
  });
  return { items, design };
}

/** The tokens under each key that is searched. Keys with the very same heads are one item. */
function groupedByKey(observed: ObservedSlot[], heads: [string, number[]][]) {
  const countOf = searchedCount(observed, LEAST_SHARE.documents);
  const groups = new Map<Key, { keys: Set<Key>; lists: number[][] }>();
  for (const [head, units] of heads) {
    let [below, narrowest]: [number, Key] = [0, head];
    for (const key of keysOf(observed[0].senses, head)!) {
      const count = countOf(key);
      if (count > below) {
        [below, narrowest] = [count, key];
        if (!groups.get(key)?.lists.push(units)) groups.set(key, { keys: new Set([key]), lists: [units] });
      } else if (count > 0) groups.get(narrowest)!.keys.add(key);
    }
  }
  return groups.values();
}

function sumsBySide({ sides }: Design, { units, counts }: ByUnit, totalAt: Float64Array) {
  const sums = [noSums(), noSums()];
  for (let at = 0; at < units.length; at++) {
    const own = sums[sides[units[at]]];
    own.y += counts[at];
    own.yy += counts[at] ** 2;
    own.yn += counts[at] * totalAt[units[at]];
  }
  return sums;
}

/** Each seed counts the slot's heads as it expects them. So a change that is slight for so many heads is not found. */
function bySeed({ sides }: Pairing, pairs: SlotPair[]) {
  const seeds = sides.flatMap(({ run, otherSeeds }, side) =>
    [() => run.model, ...otherSeeds].map((open) => ({ side, open })),
  );
  const slots = pairs.map(({ observed }, pair) => {
    const keys = new Set(observed.flatMap(({ counts }) => [...counts.keys()]));
    const totals = { units: [] as number[], counts: [] as number[] };
    const items = [...keys].filter(searchedCount(observed, LEAST_SHARE.seeds)).map((key) => ({
      pair,
      keys: [key],
      counts: { units: totals.units, counts: [] as number[] },
      totals,
      samples: null,
    }));
    return { totals, items, heads: Math.min(observed[0].total, observed[1].total) };
  });
  seeds.forEach(({ side, open }, unit) => {
    const model = open();
    slots.forEach(({ totals, items, heads }, pair) => {
      const mix = ComparedSlot.of(model, pairs[pair].scopes[side]);
      if (!mix) return;
      totals.units.push(unit);
      totals.counts.push(heads);
      for (const { keys, counts } of items) counts.counts.push(heads * Math.min(mix.p(keys[0]), 1));
    });
  });
  return {
    items: slots.flatMap(({ items }): Searched[] => items),
    design: { sides: seeds.map(({ side }) => side) },
  };
}
