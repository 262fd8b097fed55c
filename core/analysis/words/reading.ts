import { OTHER } from '../../run/entry-edits.ts';
import type { TextOwner } from '../../run/notes.ts';
import type { AttestedNoun } from '../attested-nouns.ts';
import type { PatternPart } from '../pattern.ts';
import type { SlotLabel } from '../slot-labels.ts';

export const MOST_NOUNS = 12;
export const LEAST_FRAME_SHARE = 0.1;

/** One numbered part of a verb's entry. */
export interface Reading {
  id: string;
  /** What narrows a scope of the verb to it. A run without tuples has only the verb's parts in clusters. */
  scope: { reading: string } | { clusters: number[] };
  /** What its name and note are written on. */
  owner: TextOwner;
  /** The user's own, or ''. */
  name: string;
  note: string;
  /** Left out of the entry by its user. One with a name or a note never is. */
  hidden: boolean;
  /** Of the verb's tokens; p(c|v) where the run holds no tuples. */
  share: number;
  /** Null where the run holds no tuples. */
  tokens: number | null;
  pattern: PatternPart[];
  /** The pattern as plain text. */
  label: string;
  isReworded: boolean;
  /** The commonest first, with their shares of the reading. */
  frames: { name: string; share: number }[];
  /** Those of the pattern and then other common ones, each with its commonest nouns in this reading. */
  slots: (SlotLabel & { nouns: AttestedNoun[] })[];
}

/** Whether it has a number in the entry. Other uses have one once they have a name or a note. */
export function isListed({ id, hidden, name, note }: Reading): boolean {
  return !hidden && (id !== OTHER || name !== '' || note !== '');
}
