/** The tuples that the report's own extraction does without (section 2.2.1). */
export const OMISSIONS = ['passives', 'particle-verbs', 'pronouns'] as const;

export type Omission = (typeof OMISSIONS)[number];

/** The user's choices that decide which tuples a sentence gives. */
export interface ClauseOptions {
  /** Leaves passives as they are, with the slot "subj-pass". */
  keepPassives?: boolean;
  /** Gives the adverb nearest to a verb the slot "adv". */
  adverbs?: boolean;
  leaveOut?: Omission[];
}

export function withDefaults({ keepPassives = false, adverbs = false, leaveOut = [] }: ClauseOptions) {
  return { keepPassives, adverbs, leaveOut };
}

/** The choices that these frames show to have been made. */
export function optionsOfFrames(frames: string[]): ClauseOptions {
  const slots = new Set(frames.flatMap((frame) => frame.split(':')));
  return { keepPassives: slots.has('subj-pass'), adverbs: slots.has('adv') };
}
