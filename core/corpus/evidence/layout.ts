import { z } from 'zod';
import { integers, reals, wordsSchema } from '../../base/stored-columns.ts';
import type { Tuples } from '../tuples.ts';

/**
 * An evidence file holds the sentences that its tuples come from, so it needs no corpus. In order:
 *
 * 1. `MAGIC`.
 * 2. Blocks: gzipped JSON lists of `StoredSentence`, in the order of the corpus.
 * 3. One record for each occurrence, grouped by tuple: `RECORD_FIELDS` little-endian uint32.
 * 4. The `Index`, as an archive.
 * 5. The position of the index, as a little-endian float64.
 */
export const MAGIC = 'Verbscope evidence\n';
export const VERSION = 1;
export const TRAILER_BYTES = 8;

/** Document, block, sentence in the block, clause in the sentence. */
export const RECORD_FIELDS = 4;
export const RECORD_BYTES = 4 * RECORD_FIELDS;

export const blockSchema = z.array(
  z.object({
    file: z.string(),
    line: z.number(),
    id: z.string(),
    document: z.string(),
    text: z.string(),
    /** For each tuple, its marks as a flat list of slot, start and end. The verb's slot is -1. */
    clauses: z.array(z.array(z.number())),
  }),
);

/** A table of `Tuples`, and two more entries. */
export const indexSchema = z.object({
  /** `hash` is `hashTuples` of the table. */
  about: z.object({ version: z.number(), hash: z.string(), documents: z.number() }),
  /** [block + 1] Positions in the file. The last is where the records begin. */
  blockStart: reals,
  verbs: wordsSchema,
  frames: wordsSchema,
  words: wordsSchema,
  count: reals,
  verb: integers,
  frame: integers,
  pin: integers,
  firstHead: integers,
  heads: integers,
});

export type StoredSentence = z.infer<typeof blockSchema>[number];
export type Index = z.infer<typeof indexSchema>;
export type About = Index['about'];

/** Where `extract` puts the evidence of a tuple file, and where `train` looks for it. */
export function evidencePathFor(tuplesPath: string): string {
  return `${tuplesPath.replace(/\.gz$/, '')}.evidence`;
}

/** A model's own, and then that of the model whose checkpoint it may be. */
export function evidencePathsForModel(path: string): string[] {
  return [...new Set([path, path.replace(/\.\d+(?=(\.[^.\\/]+)?$)/, '')])].map(evidencePathFor);
}

/** [tuple + 1] Where each tuple's records begin: it has as many as its count. */
export function firstRecords({ count }: Tuples): Float64Array {
  const first = new Float64Array(count.length + 1);
  for (let row = 0; row < count.length; row++) first[row + 1] = first[row] + count[row];
  return first;
}
