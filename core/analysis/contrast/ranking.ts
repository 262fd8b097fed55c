import type { Steps } from '../../base/steps.ts';
import { sum } from '../../corpus/totals.ts';
import type { Counted } from './census.ts';
import { kindOf } from './features.ts';
import type { Verdict } from './permutation.ts';
import { totalOf } from './tallies.ts';

interface Rankable extends Verdict {
  counted: Counted;
  repeats: boolean;
}

/** Beyond this log ratio, 16 times as often, a difference is no more telling. */
const LARGE = 4;
/** How fast a row's weight falls with the stronger ones that share its verb, its slot and filler, or its kind. Kinds that are counted over the whole corpus have far more tokens, and so fall faster. */
const FALL = { verb: 0.5, filler: 0.4, ofCorpus: 0.45, ofVerb: 0.12 };

const ALIKE = 0.85;
/** A reading is the model's grouping, so a frame or preference that is as strong says the same more plainly. */
const OF_READING = 0.85;
/** "take place" says more than "take PLACE", where it is nearly as strong. */
const OF_TYPE = 0.92;

/** How sure a difference is, and how large it is at least. */
function strengthOf({ z, low, high, counted }: Rankable): number {
  const { reading, type } = counted.feature;
  const least = Math.min(Math.max(low, -high, 0), LARGE);
  return (
    z * Math.sqrt(least + 0.25) * (reading !== undefined ? OF_READING : type !== undefined ? OF_TYPE : 1)
  );
}

/** Whether one is a type that holds the other. */
function areNested(one: Counted, other: Counted): boolean {
  const holds = (outer: Counted, inner: Counted) =>
    outer.feature.type !== undefined && !!inner.types?.includes(outer.feature.type);
  return one.feature.slot === other.feature.slot && (holds(one, other) || holds(other, one));
}

/** Whether two kinds of feature have nearly the same counts in every section, as a reading and its one noun have. */
function areAlike(one: Counted, other: Counted): boolean {
  const spreads = [one.counts.units.length, other.counts.units.length];
  if (kindOf(one.feature) === kindOf(other.feature) || Math.min(...spreads) < ALIKE * Math.max(...spreads))
    return false;
  const least = ALIKE * Math.max(totalOf(one.counts), totalOf(other.counts));
  const its = new Map(Array.from(other.counts.units, (unit, at) => [unit, other.counts.counts[at]]));
  const { units, counts } = one.counts;
  return sum(Array.from(units, (unit, at) => Math.min(counts[at], its.get(unit) ?? 0))) >= least;
}

/**
 * Findings first, then those that repeat one, then the rest. A finding gives way to others where stronger ones have
 * said the like, so that the first screen is not all `subj HUMAN`. The order never changes what is real.
 */
export function* ranked<Row extends Rankable>(rows: Row[]): Steps<Row[]> {
  const weighed = rows.map((row) => ({
    row,
    weight: row.real ? strengthOf(row) : row.z || Math.abs(row.logRatio) / 1e3,
  }));
  const findings = weighed.filter(({ row }) => row.real).sort((x, y) => y.weight - x.weight);
  yield;
  const ofVerbs = new Map<string, Counted[]>();
  const seen = new Map<string, number>();
  function damping(theme: keyof typeof FALL, name: string): number {
    const place = (seen.get(theme + name) ?? 0) + 1;
    seen.set(theme + name, place);
    return place ** FALL[theme];
  }
  for (const finding of findings) {
    const { row } = finding;
    const { verb, slot, type, noun, frame } = row.counted.feature;
    if (verb !== undefined) {
      const place = `${row.logRatio > 0} ${verb}`;
      const stronger = ofVerbs.get(place) ?? [];
      row.repeats = stronger.some((other) => areNested(other, row.counted) || areAlike(other, row.counted));
      if (row.repeats) continue;
      stronger.push(row.counted);
      ofVerbs.set(place, stronger);
      yield;
    }
    const kind = kindOf(row.counted.feature);
    finding.weight /= damping(verb === undefined || kind === 'verb' ? 'ofCorpus' : 'ofVerb', kind);
    if (verb !== undefined) finding.weight /= damping('verb', verb);
    if ((slot ?? frame) !== undefined)
      finding.weight /= damping('filler', `${slot ?? frame} ${type ?? noun}`);
  }
  yield;
  const tier = ({ real, repeats }: Row) => (real ? Number(repeats) : 2);
  return weighed.sort((x, y) => tier(x.row) - tier(y.row) || y.weight - x.weight).map(({ row }) => row);
}
