import { slotNames } from './tuples.ts';

/** Prepositional and case-marked slots come at the "*", in alphabetical order. */
const SLOT_ORDER = [
  'subj',
  'subj-pass',
  'obj',
  'iobj',
  'refl',
  'pred',
  'ap',
  '*',
  'to',
  'vbase',
  'vger',
  'that',
  's',
];
const SLOT_RANKS = new Map(SLOT_ORDER.map((slot, rank) => [slot, rank]));
const OBLIQUE_RANK = SLOT_ORDER.indexOf('*');

/** As other tools and people's tables name them. */
const ALIASES = new Map([
  ...['subject', 'nsubj', 'subjekt', 'sujet', 'sbj'].map((name) => [name, 'subj'] as const),
  ...['object', 'dobj', 'direct object', 'objekt', 'objet'].map((name) => [name, 'obj'] as const),
  ['indirect object', 'iobj'],
]);

/** The order of the slots in a frame that we make. */
export function precedes(a: string, b: string): boolean {
  const order = (SLOT_RANKS.get(a) ?? OBLIQUE_RANK) - (SLOT_RANKS.get(b) ?? OBLIQUE_RANK);
  return order === 0 ? a < b : order < 0;
}

/** Our name for a slot that is given in lower case. */
export function slotCalled(name: string): string {
  return ALIASES.get(name) ?? name;
}

/** Active or passive. */
export function isSubject(slot: string): boolean {
  return /^n?subj/.test(slotCalled(slot));
}

/** A phrase with a preposition or a case, which may be an argument or an adjunct. */
export function isOblique(slot: string): boolean {
  return /^(pp|obl)(-|$)/.test(slot);
}

/** "in" for pp-in. */
export function prepositionOf(slot: string): string | undefined {
  return /^pp-(.+)/.exec(slot)?.[1];
}

/** No frame's name holds a space, so these can stand where a frame is named. */
export const TRANSITIVE = 'transitive frames';
export const INTRANSITIVE = 'intransitive frames';

const FRAMES_WITH = 'frames with ';

/** So can this: the frames that have any of some slots. */
export function framesWith(slots: string[]): string {
  return FRAMES_WITH + slots.join('/');
}

/** An intransitive frame has a subject, and beside it only obliques and adverbs: no object, and no clause. */
export function isAmong(frame: string, frames: string): boolean {
  if (frames === TRANSITIVE) return slotNames(frame).some((slot) => slotCalled(slot) === 'obj');
  if (frames.startsWith(FRAMES_WITH)) {
    const wanted = frames.slice(FRAMES_WITH.length).split('/');
    return slotNames(frame).some((slot) => wanted.includes(slot));
  }
  if (frames !== INTRANSITIVE) return frames === frame;
  return slotNames(frame).every((slot) => isOblique(slot) || ['subj', 'adv'].includes(slotCalled(slot)));
}

/** Users may name slots as they like. These names are known to be slots, and no words. */
export function isUsualSlot(name: string): boolean {
  return (
    (name !== '*' && SLOT_RANKS.has(slotCalled(name))) || /^(pp|obl)(-\S+)?$|^(adv|obj2|arg\d+)$/.test(name)
  );
}

export function looksLikeFrame(cell: string): boolean {
  return /^\p{L}[^\s:]*(:[^\s:]+)+$/u.test(cell) || isUsualSlot(cell.toLowerCase());
}

/** The usual slots are the same in any case. Other names, such as PAC's VP-OC, stay as their lists of slots have them. */
export function frameSpelling(frame: string): string {
  if (frame === frame.toLowerCase()) return frame;
  return frame.replace(/[^:]+/g, (slot) => (isUsualSlot(slot.toLowerCase()) ? slot.toLowerCase() : slot));
}
