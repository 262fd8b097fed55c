// A large run's clusters, readings and types take many seconds to work out for all verbs, so their counts are kept.
// The file is only a cache: one that is missing, damaged or of other sentences is made again.
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import manifest from '../../../package.json' with { type: 'json' };
import type { Census, Counted } from '../../analysis/contrast/census.ts';
import { featuresIn, LEAST_VERB_TOKENS } from '../../analysis/contrast/contrast.ts';
import { nameFeature } from '../../analysis/contrast/naming.ts';
import type { ByUnit } from '../../analysis/contrast/shares.ts';
import { totalOf } from '../../analysis/contrast/tallies.ts';
import { readArchive, writeArchive } from '../../base/archive.ts';
import { attempt } from '../../base/attempt.ts';
import { finish } from '../../base/steps.ts';
import { writeWhole } from '../../base/write-whole.ts';
import { builtFile } from '../../built-file.ts';

/** Fewer are counted in about a second. */
const LEAST_TUPLES_TO_KEEP = 100_000;

interface Kept {
  stamp: string;
  /** With the numbers of their lists. */
  features: (Omit<Counted, 'counts' | 'totals'> & { counts: number; totals: number })[];
  /** [list + 1] Where each list's stretch of `units` and `counts` begins. */
  first: Int32Array;
  units: Int32Array;
  counts: Int32Array;
}

export const isWorthKeeping = ({ run }: Census) => run.tuples.count.length >= LEAST_TUPLES_TO_KEEP;

/** Tells one model with its sentences, and one build, since another may find other readings. */
export function stampOf({ run: { data, model }, tokens: { sectionOf, first } }: Census): string {
  const build = statSync(builtFile('job-worker.cjs'), { throwIfNoEntry: false })?.size;
  const hash = createHash('sha256').update(
    [manifest.version, build, data?.hash, model.prior?.hierarchy.id].join(),
  );
  for (const numbers of [model.clusterProb, sectionOf, first]) hash.update(numbers);
  return hash.digest('hex').slice(0, 20);
}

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
  writeWhole(path, writeArchive({ stamp: stampOf(census), features, first, units, counts } satisfies Kept));
}

/** Says whether the file was of use. */
export function restoreCounts(path: string, census: Census): boolean {
  const kept = attempt(() => readArchive(readFileSync(path)) as unknown as Kept);
  if (kept?.stamp !== stampOf(census)) return false;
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
