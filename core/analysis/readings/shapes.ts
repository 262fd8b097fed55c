import { cached } from '../../base/cached.ts';
import { addTo } from '../../base/tally.ts';
import { isOblique, isSubject, precedes, slotCalled } from '../../corpus/slot-names.ts';
import { totalsBy } from '../../corpus/totals.ts';
import { slotNames, type Tuples } from '../../corpus/tuples.ts';
import { NON_NOMINAL_SLOTS } from '../../training/settings.ts';

/** A frame as readings see it. */
export interface Shape {
  /** [position] A passive's subject is the object here, and a clause is one with or without "that". */
  slots: string[];
  /** Its slots without obliques and adverbs, as a frame. Readings never mix two of these. */
  family: string;
  /** The positions of its obliques. None beside a clause, whose obliques are seldom the verb's. */
  obliques: number[];
  /** The position of the noun that says most, other than a subject or an oblique; or -1. */
  object: number;
  /** The subject's position, or -1. */
  subject: number;
}

const CLAUSES = ['s', 'to', 'vbase', 'vger'];

export const hasComplement = (family: string) => !slotNames(family).every(holdsNouns);

export const holdsNouns = (slot: string) => !NON_NOMINAL_SLOTS.includes(slot);

function shapeOf(frame: string): Shape {
  const given = slotNames(frame).map(slotCalled);
  const isPassive = given.includes('subj-pass') && !given.includes('obj');
  const slots = given.map((slot) =>
    slot === 'subj-pass' && isPassive ? 'obj' : slot === 'that' ? 's' : slot,
  );
  const core = slots.filter((slot) => !isOblique(slot) && slot !== 'adv');
  if (isPassive && !core.includes('subj')) core.unshift('subj');
  const object = slots.includes('obj')
    ? slots.indexOf('obj')
    : slots.findLastIndex(
        (slot) => core.includes(slot) && holdsNouns(slot) && !isSubject(slot) && slot !== 'refl',
      );
  return {
    slots,
    family: core.join(':'),
    obliques: core.some((slot) => CLAUSES.includes(slot))
      ? []
      : [...slots.keys()].filter((at) => isOblique(slots[at])),
    object,
    subject: slots.findIndex(isSubject),
  };
}

/** A family with one oblique in its place. */
export function withOblique(family: string, oblique: string): string {
  if (!family || !oblique) return family || oblique;
  const slots = slotNames(family);
  const next = slots.findIndex((slot) => precedes(oblique, slot));
  slots.splice(next < 0 ? slots.length : next, 0, oblique);
  return slots.join(':');
}

/** What a verb's counts are measured against. */
export const usageOf = cached(1, (tuples: Tuples) => {
  const shapes = tuples.frames.map(shapeOf);
  const obliqueTokens = new Map<string, number>();
  let tokens = 0;
  totalsBy(tuples, 'frame').forEach((total, frame) => {
    tokens += total;
    for (const at of shapes[frame].obliques) addTo(obliqueTokens, shapes[frame].slots[at], total);
  });
  const { count, firstHead, heads } = tuples;
  const wordTokens = new Float64Array(tuples.words.length);
  for (let row = 0; row < count.length; row++)
    for (let at = firstHead[row]; at < firstHead[row + 1]; at++) wordTokens[heads[at]] += count[row];
  return { shapes, tokens, obliqueTokens, wordTokens };
});
