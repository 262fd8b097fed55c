import { isSubject, prepositionOf } from '../corpus/slot-names.ts';
import type { Filler } from './keys.ts';
import type { SlotLabel } from './slot-labels.ts';

/** More would not fit on a line. Each slot with a preference gets one all the same. */
const MOST_FILLERS = 3;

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
  | { kind: 'fillers'; fillers: Filler[] };

/** Whether a pattern shows its fillers. "think be/have" says less than "think clause". */
export function isNamed({ name, fillers, thin }: SlotLabel): boolean {
  return !thin && fillers.length > 0 && PLAIN_NAMES.get(name) !== 'clause';
}

/** A frame as a phrase, with the verb after the subject: PERSON put FOOD in CONTAINER. */
export function buildPattern(verb: string, inFrame: SlotLabel[]): PatternPart[] {
  const slots = [...inFrame];
  const iobj = slots.findIndex(({ name }) => name === 'iobj');
  if (slots[iobj - 1]?.name === 'obj') slots.splice(iobj - 1, 2, slots[iobj], slots[iobj - 1]);
  const filled = slots.filter(isNamed);
  // What room is left goes to the last slots, which tell clusters apart better than subjects do.
  const room = Math.max(MOST_FILLERS - filled.length, 0);
  const doubled = [...filled].reverse().slice(0, room);

  const phrases = slots.map((slot): PatternPart[] => {
    const marker = prepositionOf(slot.name) ?? /^(that|to)$/.exec(slot.name)?.[1];
    const head: PatternPart = filled.includes(slot)
      ? { kind: 'fillers', fillers: slot.fillers.slice(0, doubled.includes(slot) ? 2 : 1) }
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
    if (part.kind === 'fillers') return part.fillers.map(fillerText).join('/');
    return part.kind === 'slot' ? `[${part.text}]` : part.text;
  };
  return pattern.map(partText).join(' ');
}
