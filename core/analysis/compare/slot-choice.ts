import { isOblique } from '../../corpus/obliques.ts';

/** No frame's name holds a space, so these stand beside the names. */
export const FRAME_GROUPS = {
  any: 'any frame',
  transitive: 'transitive frames',
  intransitive: 'intransitive frames',
} as const;

/** A slot of a cluster or of a verb. With neither, it is the slot over the whole run. */
export interface SlotChoice {
  cluster: number | null;
  verb: string | null;
  /** A frame's name, or one of `FRAME_GROUPS`. */
  frames: string;
  slot: string;
}

export type SlotKind = Pick<SlotChoice, 'frames' | 'slot'>;

/** An intransitive frame has a subject, and beside it only obliques and adverbs: no object, and no clause. */
export function isAmong(frame: string, frames: string): boolean {
  const slots = frame.split(':');
  if (frames === FRAME_GROUPS.transitive) return slots.some((slot) => /^d?obj$/.test(slot));
  if (frames === FRAME_GROUPS.intransitive)
    return slots.every((slot) => isOblique(slot) || /^(n?subj|adv)$/.test(slot));
  return frames === FRAME_GROUPS.any || frames === frame;
}

/** Where a frame has the slot. Some have a name twice. */
export function positionsOf(frame: string, { frames, slot }: SlotKind): number[] {
  return isAmong(frame, frames) ? frame.split(':').flatMap((name, at) => (name === slot ? [at] : [])) : [];
}

/** What changes state is the object of "she opens the door", and the subject of "the door opens". */
export const CAUSATIVE: [SlotKind, SlotKind] = [
  { frames: FRAME_GROUPS.transitive, slot: 'obj' },
  { frames: FRAME_GROUPS.intransitive, slot: 'subj' },
];

/** "obj", "intransitive subj", "subj in subj:obj" */
export function describeKind({ frames, slot }: SlotKind): string {
  if (frames === FRAME_GROUPS.any) return slot;
  return frames.includes(' ') ? `${frames.split(' ')[0]} ${slot}` : `${slot} in ${frames}`;
}
