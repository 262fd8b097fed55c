import { z } from 'zod';
import type { LineCounts, ListedLine } from '../../analysis/concordance/concordance.ts';
import type { Order } from '../../analysis/concordance/order.ts';
import type { Line } from '../../analysis/concordance/read-lines.ts';
import type { Passives } from '../../analysis/words/passives.ts';
import type { Spread } from '../../corpus/evidence/spread.ts';
import { conditionSchema } from './conditions.ts';
import { uploadSchema } from './files.ts';
import { id } from './id.ts';
import { method, type Page } from './method.ts';
import { index, scopeSchema } from './scope.ts';

export type { Line, ListedLine, Order, Spread };
export type { Mark, Span } from '../../corpus/evidence/marks.ts';
export type { TupleKey } from '../../corpus/find-rows.ts';

/** More lines are for the command, which streams them; and for a table in print, far fewer. */
export const MOST_EXPORTED = { tsv: 200_000, latex: 2000 };
export const MOST_FILTER_LETTERS = 200;

export interface LinePage extends Page<ListedLine>, LineCounts {
  /** The metadata keys that lines can be sorted by. */
  keys: string[];
}

/** What stands around a line. */
export interface LineContext {
  /** They stop at the ends of the document, and where a sentence was left out. */
  before: string[];
  after: string[];
  /** Without "file" and "document". */
  metadata: [key: string, value: string][];
  /** The sentences were stored by 0.2.0 or earlier, with no neighbours and no metadata. */
  isFormat1: boolean;
}

const orderSchema: z.ZodType<Order, Order> = z.union([
  z.object({ by: z.enum(['corpus', 'left', 'right', 'form', 'verb', 'frame', 'share']) }),
  z.object({ by: z.enum(['slot', 'key']), name: z.string() }),
]);

/** `LineRequest` says what each part means. */
const linesSchema = scopeSchema.extend({
  tuple: z.object({ verb: z.string(), frame: z.string(), heads: z.array(z.string()) }).nullish(),
  where: z.array(conditionSchema).default([]),
  withLesser: z.boolean().default(false),
  text: z.string().max(MOST_FILTER_LETTERS).default(''),
  sample: z.object({ size: z.int().min(1), seed: z.int32().min(0) }).nullish(),
  order: orderSchema.default({ by: 'corpus' }),
  commonestFirst: z.boolean().default(false),
});
export type LinesInput = z.input<typeof linesSchema>;

/** The queries answer with null where the run has no sentences. */
export const sentenceMethods = {
  /** A page of a concordance. */
  listSentences: method(
    linesSchema.extend({ offset: index.default(0), limit: z.int().min(1).max(1000).default(100) }),
  ).returns<LinePage | null>(),
  getLineContext: method(z.object({ run: id, token: index })).returns<LineContext | null>(),
  /** All lines that `listSentences` lists, but for those that may not be quoted. */
  exportLines: method(
    linesSchema.extend({ format: z.enum(['tsv', 'latex']), title: z.string() }),
  ).returns<string>(),
  /** The documents behind the tuples that `listTuples` lists. */
  getSpread: method(scopeSchema).returns<{ spread: Spread | null } | null>(),
  /** Null where the run has no sentences, or their file does not say. */
  getPassives: method(z.object({ run: id, verb: z.string() })).returns<Passives | null>(),
  /** CoNLL-U files, or one evidence file. Answers at once with the id of a job. */
  attachCorpus: method(z.object({ run: id, files: z.array(uploadSchema).min(1) })).returns<string>(),
};
