import type { Steps } from '../../base/steps.ts';
import { UserError } from '../../base/user-error.ts';
import type { Condition } from '../../corpus/condition.ts';
import { sectionsWhere } from '../../corpus/subcorpus.ts';
import type { Census, Counted } from './census.ts';
import { type Feature, featureId, kindOf } from './features.ts';
import { type Group, type Grouping, groupsOf } from './groups.ts';
import { type ByUnit, designEffect, noSums, type Share, shareOf, type Sums } from './shares.ts';
import { cellsOf, DOCUMENT, unitsOf } from './sides.ts';
import { FEWEST_UNITS } from './statistic.ts';
import { Tally, totalOf } from './tallies.ts';

export interface BreakdownOptions {
  key: string;
  width?: number | null;
  unit: string;
  where: Condition[];
}

export interface Point extends Group, Share {
  count: number;
  total: number;
  /** Those that have the feature. */
  documents: number;
  /** Too few units have its total for the interval to mean much. */
  thin: boolean;
}

/** A feature's share for each value of a key. */
export interface Breakdown extends Pick<Grouping, 'width' | 'widths'> {
  points: Point[];
  /** Over all points. */
  share: number;
  /** The feature's tokens that are in no point: they are off the scale, or of a value too small to be listed. */
  leftOut: number;
}

export function* findCounted(census: Census, feature: Feature): Steps<Counted> {
  const { verb } = feature;
  const kind = kindOf(feature);
  let among: Counted[];
  if (verb === undefined) among = kind === 'cluster' ? yield* census.clusters() : census.frames();
  else if (kind === 'verb') among = [census.verb(verb)];
  else among = kind === 'reading' ? census.readings(verb) : census.withinVerb(verb);
  const found = among.find((each) => featureId(each.feature) === featureId(feature));
  if (!found) throw new UserError(`This run has no such ${kind}, or too few tokens of it.`);
  return found;
}

function dense({ units, counts }: ByUnit, length: number): Float64Array {
  const all = new Float64Array(length);
  for (let at = 0; at < units.length; at++) all[units[at]] = counts[at];
  return all;
}

function groupingOf(census: Census, key: string, width?: number | null): Grouping {
  const { sections } = census.tokens;
  return groupsOf(sections, dense(census.lengths, sections.words.length), key, width);
}

export function breakdownOf(
  census: Census,
  { counts, totals }: Counted,
  options: BreakdownOptions,
): Breakdown {
  const { sections } = census.tokens;
  const size = sections.words.length;
  const { groups, groupOf: anyGroupOf, width, widths } = groupingOf(census, options.key, options.width);
  const passing = sectionsWhere(sections, options.where);
  const groupOf = anyGroupOf.map((group, section) => (passing[section] ? group : -1));
  const tally = new Tally(size);
  const byUnit = cellsOf(groupOf, unitsOf(sections, options.unit));
  const [ys, ns] = [counts, totals].map((each) => dense(tally.regroup(each, byUnit.cellOf), size));
  const sums = groups.map(() => ({ ...noSums(), units: 0, documents: 0 }));
  byUnit.sides.forEach((group, cell) => {
    add(sums[group], ys[cell], ns[cell]);
    if (ns[cell] > 0) sums[group].units++;
  });
  const byDocument = cellsOf(groupOf, unitsOf(sections, DOCUMENT));
  for (const cell of Array.from(tally.regroup(counts, byDocument.cellOf).units))
    sums[byDocument.sides[cell]].documents++;

  const effects = sums.flatMap((each) => designEffect(each) ?? []).sort((a, b) => a - b);
  const points = groups
    .map((group, at) => ({
      ...group,
      ...shareOf(sums[at], effects[effects.length >> 1]),
      count: sums[at].y,
      total: sums[at].n,
      documents: sums[at].documents,
      thin: sums[at].units < FEWEST_UNITS,
    }))
    .filter(({ total }) => total > 0);
  const [count, total] = (['count', 'total'] as const).map((name) =>
    points.reduce((sum, point) => sum + point[name], 0),
  );
  const wanted = totalOf(
    tally.regroup(
      counts,
      Int32Array.from(passing, (passes) => passes - 1),
    ),
  );
  return { points, width, widths, share: count / total || 0, leftOut: wanted - count };
}

function add(sums: Sums, y: number, n: number): void {
  sums.y += y;
  sums.yy += y * y;
  sums.yn += y * n;
  sums.n += n;
  sums.nn += n * n;
}

/** Each cluster's tokens per million words, or per million verb tokens where words are not known. */
export interface ClusterRates {
  per: 'words' | 'verbs';
  /** `size` is in words or tokens. `rates` and `overall` are by cluster. */
  groups: (Group & { size: number; rates: number[] })[];
  overall: number[];
}

export function* clusterRates(census: Census, key: string): Steps<ClusterRates> {
  const clusters = yield* census.clusters();
  const { groups, groupOf } = groupingOf(census, key);
  const tally = new Tally(groups.length);
  const byGroup = (counts: ByUnit) => dense(tally.regroup(counts, groupOf), groups.length);
  const sizes = byGroup(census.lengths);
  const counts = clusters.map((cluster) => byGroup(cluster.counts));
  const whole = totalOf(census.lengths);
  return {
    per: census.hasWords ? 'words' : 'verbs',
    groups: groups.map((group, at) => ({
      ...group,
      size: sizes[at],
      rates: counts.map((its) => (1e6 * its[at]) / sizes[at] || 0),
    })),
    overall: clusters.map((cluster) => (1e6 * totalOf(cluster.counts)) / whole),
  };
}
