import { z } from 'zod';
import type { Filler } from '../../analysis/keys.ts';
import { DEFAULT_MIN_SUPPORT } from '../../analysis/ranking.ts';
import type { TupleRow } from '../../analysis/scope-tuples.ts';
import { SCORES } from '../../model/scores.ts';
import { id } from './id.ts';
import { method, type Page } from './method.ts';

export { isSubject, prepositionOf } from '../../corpus/slot-names.ts';
export { slotNames } from '../../corpus/tuples.ts';
export type { TupleRow };

export interface TuplePage extends Page<TupleRow> {
  /** The count that all these tuples give the scope. */
  expected: number;
  /** The names of a frame, and of a slot's item, that were given by number. */
  frameName: string | null;
  filler: (Filler & { slot: string }) | null;
}

export const index = z.int().min(0);
export const chosen = index.nullable().default(null);
export const named = z.string().nullable().default(null);
export const nameOrNumber = z.union([index, z.string()]).nullable().default(null);
export const share = z.number().min(0).max(1);
export const basis = z.enum(['attested', 'model']);
export const paging = { offset: index.default(0), limit: z.int().min(1).default(100) };
export const scoring = {
  score: z.enum(SCORES).default('skew'),
  minSupport: share.default(DEFAULT_MIN_SUPPORT),
};
export const openings = z.array(z.tuple([z.string(), z.union([z.boolean(), index])])).default([]);

/** Whose tuples they are: a verb's or its reading's, some clusters', both, or the whole run's. */
export const ownerSchema = z.object({
  run: id,
  verb: named,
  reading: z.string().nullish(),
  clusters: z.array(index).min(1).nullable().default(null),
});
/** `HeadScope` says what each part means. */
export const scopeSchema = ownerSchema.extend({
  frame: nameOrNumber,
  slot: nameOrNumber,
  noun: named,
  concept: named,
  type: named,
  likeliest: z.boolean().default(false),
  item: chosen,
  basis: basis.default('model'),
});

export const scopeMethods = {
  /** The tuples behind anything that a view shows; null where the run holds none. */
  listTuples: method(scopeSchema.extend(paging)).returns<TuplePage | null>(),
};
