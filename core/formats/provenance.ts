import { z } from 'zod';
import { ownWeightsSchema } from '../model/own-weights.ts';
import { entryEditsSchema } from '../run/entry-edits.ts';
import { noteSchema } from '../run/notes.ts';
import { type Run, runDataSchema } from '../run/run.ts';
import { settingsSchema } from '../training/settings.ts';
import { damaged } from './validate.ts';

/** How a run came about and what its user wrote on it, as our formats store it in JSON. */
export const provenanceSchema = z.object({
  name: z.string().trim().min(1).max(200).optional().catch(undefined),
  settings: settingsSchema.nullable(),
  data: runDataSchema.nullable(),
  ownWeights: ownWeightsSchema.optional(),
  // JSON has no infinity, and a curve with a gap is no reason to refuse a model.
  log: z.array(z.object({ bits: z.number().catch(Infinity), keptEdges: z.number() })),
  warnings: z.array(z.string()),
  lscSpellings: z.array(z.tuple([z.string(), z.string(), z.int().optional()])).optional(),
  notes: z.array(noteSchema).optional(),
  entries: z.array(entryEditsSchema).optional(),
}) satisfies z.ZodType<Partial<Run>>;

/** With its keys in the schema's order, so that equal runs give equal bytes. */
export function provenanceOf(run: Run) {
  const [notes, entries] = [run.notes, run.entries].map((list) => (list?.length ? list : undefined));
  return provenanceSchema.parse({ ...run, notes, entries });
}

/** The oldest version of our formats that holds all of a run. A reader of 1 would drop edited entries unseen. */
export function formatFor({ entries }: Run): number {
  return entries?.length ? 2 : 1;
}

/** Checks a part of a stored model against its schema. */
export function parseStored<Value>(schema: z.ZodType<Value>, value: unknown, where: string): Value {
  const result = schema.safeParse(value, {
    error: ({ input }) => (input === undefined ? 'it is missing' : undefined),
  });
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw damaged(`${[where, ...path].join(' › ')} is wrong (${message})`);
}
