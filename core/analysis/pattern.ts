import { isSubject, prepositionOf } from '../corpus/slot-names.ts';
import type { Filler } from './keys.ts';
import type { SlotLabel } from './slot-labels.ts';

/** More would not fit on a line. Each slot with a preference gets one all the same. */
const MOST_FILLERS = 5;
/** Fillers that hold no more of their slot are only examples, and a subject's that hold less than `subject` only distract from other slots. */
const SHARES = { examples: 0.5, subject: 0.2 };

/** The report's slots that hold no nouns, in plain words. */
const PLAIN_NAMES = new Map([
  ['s', 'clause'],
  ['that', 'clause'],
  ['to', 'verb'],
  ['vbase', 'verb'],
  ['vger', 'verb-ing'],
  ['ap', 'adjective'],
  ['adv', 'adverb'],
]);

/** One stretch of a pattern. */
export type PatternPart =
  | { kind: 'verb' | 'marker'; text: string }
  /** A slot that prefers nothing, or whose evidence is thin. */
  | { kind: 'slot'; text: string }
  /** With `more`, most of the slot is something else. */
  | { kind: 'fillers'; fillers: Filler[]; more?: boolean };

/** Whether a pattern shows its fillers. "think be/have" says less than "think clause". */
export function isNamed({ name, fillers, thin }: SlotLabel): boolean {
  return !thin && fillers.length > 0 && PLAIN_NAMES.get(name) !== 'clause';
}

const shareOf = (fillers: Filler[]) => fillers.reduce((sum, { share = 1 }) => sum + share, 0);

/** A frame as a phrase, with the verb after the subject: HUMAN put FOOD in CONTAINER. */
export function buildPattern(verb: string, inFrame: SlotLabel[]): PatternPart[] {
  const slots = [...inFrame];
  const iobj = slots.findIndex(({ name }) => name === 'iobj');
  if (slots[iobj - 1]?.name === 'obj') slots.splice(iobj - 1, 2, slots[iobj], slots[iobj - 1]);
  const filled = slots
    .filter(isNamed)
    .filter(
      ({ name, fillers }) => slots.length === 1 || !isSubject(name) || shareOf(fillers) >= SHARES.subject,
    );
  const shown = new Map(filled.map((slot) => [slot, 1]));
  // What room is left goes first to the last slots, which tell clusters apart better than subjects do.
  let room = MOST_FILLERS - filled.length;
  for (const count of [2, 3]) {
    for (const slot of [...filled].reverse())
      if (slot.fillers.length >= count && room-- > 0) shown.set(slot, count);
  }

  const phrases = slots.map((slot): PatternPart[] => {
    const marker = prepositionOf(slot.name) ?? /^(that|to)$/.exec(slot.name)?.[1];
    const fillers = slot.fillers.slice(0, shown.get(slot));
    const head: PatternPart = shown.has(slot)
      ? { kind: 'fillers', fillers, ...(shareOf(fillers) <= SHARES.examples && { more: true }) }
      : { kind: 'slot', text: PLAIN_NAMES.get(slot.name) ?? (marker ? 'noun' : slot.name) };
    return marker ? [{ kind: 'marker', text: marker }, head] : [head];
  });
  phrases.splice(isSubject(slots[0]?.name ?? '') ? 1 : 0, 0, [{ kind: 'verb', text: verb }]);
  return phrases.flat();
}

/** Concepts in capitals, and slots without a preference in brackets: "[subj] eat FOOD/DRINK". */
export function patternText(pattern: PatternPart[]): string {
  const fillerText = ({ kind, name }: Filler) => (kind === 'concept' ? name.toUpperCase() : name);
  const partText = (part: PatternPart) => {
    if (part.kind === 'fillers') return part.fillers.map(fillerText).join('/') + (part.more ? '/…' : '');
    return part.kind === 'slot' ? `[${part.text}]` : part.text;
  };
  return pattern.map(partText).join(' ');
}
