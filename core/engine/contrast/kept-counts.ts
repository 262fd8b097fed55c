// A large run's clusters, readings and types take many seconds to work out for all verbs, so their counts are kept.
import { createHash } from 'node:crypto';
import type { Census, Counted } from '../../analysis/contrast/census.ts';
import { featuresIn, LEAST_VERB_TOKENS } from '../../analysis/contrast/contrast.ts';
import { nameFeature } from '../../analysis/contrast/naming.ts';
import type { ByUnit } from '../../analysis/contrast/shares.ts';
import { totalOf } from '../../analysis/contrast/tallies.ts';
import type { Trained } from '../../analysis/scope.ts';
import { finish } from '../../base/steps.ts';
import { KeptFile } from '../library/kept-file.ts';

/** Fewer are counted in about a second. */
const LEAST_TUPLES_TO_KEEP = 100_000;

interface Kept {
  /** With the numbers of their lists. */
  features: (Omit<Counted, 'counts' | 'totals'> & { counts: number; totals: number })[];
  /** [list + 1] Where each list's stretch of `units` and `counts` begins. */
  first: Int32Array;
  units: Int32Array;
  counts: Int32Array;
}

export const isWorthCounting = ({ tuples }: Trained) => tuples.count.length >= LEAST_TUPLES_TO_KEEP;

/** Tells one model with its sentences. */
export function basisOf({ run: { data, model }, tokens: { sectionOf, first } }: Census): string {
  const hash = createHash('sha256').update([data?.hash, model.prior?.hierarchy.id].join());
  for (const numbers of [model.clusterProb, sectionOf, first]) hash.update(numbers);
  return hash.digest('hex').slice(0, 20);
}

const fileOf = (path: string, census: Census) => new KeptFile<Kept>(path, basisOf(census));

export const hasCounts = (path: string, census: Census) => fileOf(path, census).read() !== undefined;

/** All that any contrast may ask for. A verb's readings are named at once, while they are at hand. */
export function countAll(census: Census): void {
  const { run } = census;
  for (const verb of run.tuples.verbs) {
    if (totalOf(census.verb(verb).counts) < LEAST_VERB_TOKENS) continue;
    for (const reading of census.readings(verb)) nameFeature(run, reading);
  }
  for (const counted of finish(featuresIn(census, () => true))) nameFeature(run, counted);
}

/** Keeps what the census has counted so far. */
export function keepCounts(path: string, census: Census): void {
  const lists = new Map<ByUnit, number>();
  const numberOf = (list: ByUnit) => lists.get(list) ?? lists.set(list, lists.size).size - 1;
  const features = census
    .known()
    .map((each) => ({ ...each, counts: numberOf(each.counts), totals: numberOf(each.totals) }));
  const first = new Int32Array(lists.size + 1);
  for (const [{ units }, at] of lists) first[at + 1] = first[at] + units.length;
  const [units, counts] = [new Int32Array(first[lists.size]), new Int32Array(first[lists.size])];
  for (const [list, at] of lists) {
    units.set(list.units, first[at]);
    counts.set(list.counts, first[at]);
  }
  fileOf(path, census).write({ features, first, units, counts });
}

/** Says whether the file was of use. */
export function restoreCounts(path: string, census: Census): boolean {
  const kept = fileOf(path, census).read();
  if (!kept) return false;
  const { first, units, counts } = kept;
  const lists = Array.from(first.subarray(1), (end, at) => ({
    units: units.subarray(first[at], end),
    counts: counts.subarray(first[at], end),
  }));
  census.learn(
    kept.features.map((each) => ({ ...each, counts: lists[each.counts], totals: lists[each.totals] })),
  );
  return true;
}
