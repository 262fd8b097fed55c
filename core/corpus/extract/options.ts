import { slotNames, type Tuples } from '../tuples.ts';

/** The tuples that the report's own extraction does without (section 2.2.1). */
export const OMISSIONS = ['passives', 'particle-verbs', 'pronouns'] as const;

export type Omission = (typeof OMISSIONS)[number];

/** The choices that decide which tuples a sentence gives. */
export interface ClauseOptions {
  /** Leaves passives as they are, with the slot "subj-pass". */
  keepPassives?: boolean;
  /** Gives the adverb nearest to a verb the slot "adv". */
  adverbs?: boolean;
  leaveOut?: Omission[];
  /** The verbs of the run that the tuples are for. One that it knows only by its written lemma keeps that. */
  knownVerbs?: ReadonlySet<string> | null;
}

export function withDefaults({
  keepPassives = false,
  adverbs = false,
  leaveOut = [],
  knownVerbs = null,
}: ClauseOptions) {
  return { keepPassives, adverbs, leaveOut, knownVerbs };
}

/** The choices that a run's frames and verbs show to have been made. */
export function optionsOfCounts({ frames, verbs }: Pick<Tuples, 'frames' | 'verbs'>): ClauseOptions {
  const slots = new Set(frames.flatMap(slotNames));
  return { keepPassives: slots.has('subj-pass'), adverbs: slots.has('adv'), knownVerbs: new Set(verbs) };
}
