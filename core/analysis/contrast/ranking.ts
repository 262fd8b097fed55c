import type { Steps } from '../../base/steps.ts';
import type { Counted } from './census.ts';
import { kindOf } from './features.ts';
import type { Verdict } from './permutation.ts';

interface Rankable extends Verdict {
  counted: Counted;
  repeats: boolean;
}

/** Beyond this log ratio, 16 times as often, a difference is no more telling. */
const LARGE = 4;
/** How fast a row's weight falls with the stronger ones that share its verb, its slot and filler, or its kind. Kinds that are counted over the whole corpus have far more tokens, and so fall faster. */
const FALL = { verb: 0.5, filler: 0.4, ofCorpus: 0.45, ofVerb: 0.12 };

/** How sure a difference is, and how large it is at least. */
function strengthOf({ z, low, high }: Verdict): number {
  const least = Math.min(Math.max(low, -high, 0), LARGE);
  return z * Math.sqrt(least + 0.25);
}

/** Whether one's tokens are among the other's. */
function areNested(one: Counted, other: Counted): boolean {
  const holds = (outer: Counted, inner: Counted) =>
    outer.feature.type !== undefined && !!inner.types?.includes(outer.feature.type);
  return holds(one, other) || holds(other, one);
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
  const inSlots = new Map<string, Row[]>();
  const seen = new Map<string, number>();
  function damping(theme: keyof typeof FALL, name: string): number {
    const place = (seen.get(theme + name) ?? 0) + 1;
    seen.set(theme + name, place);
    return place ** FALL[theme];
  }
  for (const finding of findings) {
    const { row } = finding;
    const { verb, slot, type, noun, frame } = row.counted.feature;
    if (slot !== undefined) {
      const place = JSON.stringify([verb, slot, row.logRatio > 0]);
      const stronger = inSlots.get(place) ?? [];
      row.repeats = stronger.some((other) => areNested(other.counted, row.counted));
      if (row.repeats) continue;
      inSlots.set(place, [...stronger, row]);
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
