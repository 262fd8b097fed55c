import { z } from 'zod';
import type { EntryEdits } from './entry-edits.ts';

export const NOTE_FIELDS = ['name', 'note'] as const;
export const MOST_LETTERS = { name: 200, note: 5000, pattern: 200 };

/** A cluster, or with a verb that verb's part in it: a reading of 0.2.0, or of a run without tuples. */
const targetSchema = z.object({ cluster: z.int().min(0), verb: z.string().nullable() });

/** What a user wrote about a cluster or a reading. One of the two texts may be empty. */
export const noteSchema = targetSchema.extend({ name: z.string(), note: z.string() });
export type Note = z.infer<typeof noteSchema>;

/** One text of a note. An empty one removes it. */
export const noteTextSchema = targetSchema.extend({ field: z.enum(NOTE_FIELDS), text: z.string() });
export type NoteText = z.infer<typeof noteTextSchema>;

/** All that a user has added to a run. */
export interface Annotations {
  notes?: Note[];
  entries?: EntryEdits[];
}

/** One text of a reading. It is stored with the other edits of its verb. */
export const readingTextSchema = z.object({
  verb: z.string(),
  reading: z.string(),
  field: z.enum([...NOTE_FIELDS, 'pattern']),
  text: z.string(),
});
export type ReadingText = z.infer<typeof readingTextSchema>;

/** Whatever a user types. */
export type TypedText = NoteText | ReadingText;
export type TextOwner = Pick<NoteText, 'cluster' | 'verb'> | Pick<ReadingText, 'verb' | 'reading'>;

export function findNote(notes: readonly Note[], cluster: number, verb: string | null = null): Note {
  const found = notes.find((note) => note.cluster === cluster && note.verb === verb);
  return found ?? { cluster, verb, name: '', note: '' };
}

export function textsOf(notes: readonly Note[]): NoteText[] {
  return notes
    .flatMap(({ cluster, verb, ...texts }) =>
      NOTE_FIELDS.map((field) => ({ cluster, verb, field, text: texts[field] })),
    )
    .filter(({ text }) => text !== '');
}

/** By cluster, and then its own note before those of its readings. */
export function notesOf(texts: readonly NoteText[]): Note[] {
  const notes = new Map<string, Note>();
  for (const { cluster, verb, field, text } of texts) {
    const key = JSON.stringify([cluster, verb]);
    notes.set(key, { ...(notes.get(key) ?? findNote([], cluster, verb)), [field]: text });
  }
  return [...notes.values()].sort(
    (a, b) => a.cluster - b.cluster || ((a.verb ?? '') < (b.verb ?? '') ? -1 : 1),
  );
}
