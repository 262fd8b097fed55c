import { z } from 'zod';
import type { Sections } from '../evidence/sections.ts';

/** A key that a user gave a corpus after it was counted. */
export const addedKeySchema = z.object({
  key: z.string(),
  /** For people: the spreadsheet's name, or how the id was cut. */
  source: z.string(),
  /** The corpus's own key, mostly "document" or "file", whose values are given one of this key. */
  by: z.string(),
  values: z.array(z.tuple([z.string(), z.string()])),
});
export type AddedKey = z.infer<typeof addedKeySchema>;

/** An added value takes the place of the corpus's own. */
export function withAddedKeys(sections: Sections, added: AddedKey[]): Sections {
  const values = new Map(sections.values);
  for (const { key, by, values: pairs } of added) {
    const given = new Map(pairs);
    const own = values.get(key);
    const laid = sections.values.get(by)?.map((id, section) => given.get(id) ?? own?.[section] ?? '');
    if (laid) values.set(key, laid);
  }
  return { ...sections, values };
}

/** What stands between the underscores, hyphens, dots, slashes and spaces of an id. */
export function partsOfId(id: string): string[] {
  return id.split(/[\s_./\\-]+/).filter(Boolean);
}
