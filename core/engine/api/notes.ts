import { z } from 'zod';
import { type Correction, correctionSchema } from '../../run/corrections.ts';
import { type EntryChange, entryChangeSchema, entryEditSchema } from '../../run/entry-edits.ts';
import {
  MOST_LETTERS,
  type Note,
  type NoteText,
  noteTextSchema,
  readingTextSchema,
} from '../../run/notes.ts';
import { id } from './id.ts';
import { method } from './method.ts';

export { type Correction, describeCorrection, subjectOf } from '../../run/corrections.ts';
export { type EntryChange, type EntryEdit, OTHER } from '../../run/entry-edits.ts';
export {
  findNote,
  MOST_LETTERS,
  type Note,
  type NoteText,
  type TextOwner,
  type TypedText,
} from '../../run/notes.ts';

export interface Corrections {
  /** They wait for the run to be trained further with them. */
  pending: Correction[];
  /** The run was trained with these. */
  applied: Correction[];
}

export interface SenseChoice {
  /** The wordnet's identifier. */
  concept: string;
  /** The concept under its parent: "rake ‹ tool". */
  label: string;
  gloss: string;
}

const run = z.object({ run: id });
const fitting = noteTextSchema.refine(({ field, text }) => text.length <= MOST_LETTERS[field], 'is too long');

/** Merging joins texts, which must still be saved when they are shortened. */
const MOST_JOINED = 50;
const fittingReading = readingTextSchema.refine(
  ({ field, text }) => text.length <= MOST_JOINED * MOST_LETTERS[field],
  'is too long',
);

/** Each change sends the event `notes-changed`, and one that is more than a name or note also `readings-changed`. */
export const noteMethods = {
  listNotes: method(run).returns<Note[]>(),
  writeNotes: method(run.extend({ texts: z.array(z.union([fittingReading, fitting])) })).returns<void>(),
  editEntry: method(run.extend({ verb: z.string(), edit: entryEditSchema })).returns<EntryChange>(),
  /** For undo, redo and carrying. Whatever else has changed in those entries stays. */
  replayChanges: method(run.extend({ changes: z.array(entryChangeSchema) })).returns<void>(),
  /** The edited entries of `from`, for those verbs of `to` that have no edits there. */
  matchEntries: method(z.object({ from: id, to: id })).returns<EntryChange[]>(),
  /** The names and notes of `from`, renumbered for the matched clusters of `to`, where that has none of its own. */
  matchNotes: method(z.object({ from: id, to: id })).returns<NoteText[]>(),
  listCorrections: method(run).returns<Corrections>(),
  /** It replaces any other pending correction of the same noun or tuple. */
  addCorrection: method(run.extend({ correction: correctionSchema })).returns<void>(),
  removeCorrection: method(run.extend({ correction: correctionSchema })).returns<void>(),
  /** The noun as the run's hierarchy spells it, with the senses to choose from, the commonest first. */
  listSenseChoices: method(run.extend({ noun: z.string() })).returns<{
    noun: string;
    senses: SenseChoice[];
  }>(),
};
