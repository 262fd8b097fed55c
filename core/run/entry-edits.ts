import { z } from 'zod';

/** The reading of all tokens that have no other. */
export const OTHER = 'other';

/** One token of the verb: its key among the run's sentences, and its tuple, by which it counts without them. */
export const lineSchema = z.object({ id: z.string(), frame: z.string(), heads: z.array(z.string()) });
export type Line = z.infer<typeof lineSchema>;

/** A reading that its user has touched. It lists all that it holds, so that no later draft can change its meaning. */
const editedReadingSchema = z.object({
  id: z.string(),
  /** Each is a core frame, its key slot and the head there: "subj:obj obj gun". */
  cells: z.array(z.string()),
  name: z.string(),
  note: z.string(),
  /** In the user's words, or ''. */
  pattern: z.string(),
  hidden: z.boolean(),
});
export type EditedReading = z.infer<typeof editedReadingSchema>;

/** All that a user has done to one verb's entry. It names no cluster, and so outlasts training. */
export const entryEditsSchema = z.object({
  verb: z.string(),
  readings: z.array(editedReadingSchema),
  /** Single tokens that are in another reading than their tuple. */
  moved: z.array(lineSchema.extend({ reading: z.string() })),
  /** Each is quoted under the reading that it is in. */
  examples: z.array(lineSchema),
});
export type EntryEdits = z.infer<typeof entryEditsSchema>;

/** Where something goes: a reading's id, or null for a new one. */
const destination = z.string().nullable();

export const entryEditSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('merge'), reading: z.string(), into: z.string() }),
  z.object({
    kind: z.literal('move-nouns'),
    cells: z.array(z.string()).min(1),
    from: z.string(),
    to: destination,
  }),
  z.object({ kind: z.literal('move-line'), tuples: z.array(lineSchema).min(1), to: destination }),
  z.object({ kind: z.literal('hide'), reading: z.string(), hidden: z.boolean() }),
  z.object({ kind: z.literal('quote'), tuples: z.array(lineSchema).min(1), chosen: z.boolean() }),
  z.object({ kind: z.literal('reset') }),
]);
export type EntryEdit = z.infer<typeof entryEditSchema>;

/** A step in an entry's history. Undoing it is the same step with its ends exchanged. */
export const entryChangeSchema = z.object({ from: entryEditsSchema, to: entryEditsSchema });
export type EntryChange = z.infer<typeof entryChangeSchema>;

export function noEdits(verb: string): EntryEdits {
  return { verb, readings: [], moved: [], examples: [] };
}

export function isUnedited({ readings, moved, examples }: EntryEdits): boolean {
  return readings.length + moved.length + examples.length === 0;
}

export function editsOf({ entries }: { entries?: EntryEdits[] }, verb: string): EntryEdits | undefined {
  return entries?.find((edits) => edits.verb === verb);
}

/** Makes the change that led from `from` to `to`, and keeps whatever else another window has changed. */
export function replayed(current: EntryEdits, { from, to }: EntryChange): EntryEdits {
  function replay<Item extends { id: string }>(now: Item[], before: Item[], after: Item[]): Item[] {
    const [was, is] = [before, after].map(
      (items) => new Map(items.map((item) => [item.id, JSON.stringify(item)])),
    );
    const isChanged = ({ id }: Item) => was.get(id) !== is.get(id);
    const places = new Map(after.map(({ id }, at) => [id, at]));
    const placeOf = ({ id }: Item) => places.get(id) ?? after.length;
    return [...now.filter((item) => !isChanged(item)), ...after.filter(isChanged)].sort(
      (a, b) => placeOf(a) - placeOf(b),
    );
  }
  return {
    verb: current.verb,
    readings: replay(current.readings, from.readings, to.readings),
    moved: replay(current.moved, from.moved, to.moved),
    examples: replay(current.examples, from.examples, to.examples),
  };
}
