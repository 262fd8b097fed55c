import { z } from 'zod';
import { reals, wordsSchema } from '../../base/stored-columns.ts';
import type { Tuples } from '../tuples.ts';

/**
 * An evidence file holds the sentences that its tuples come from, so it needs no corpus. In order:
 *
 * 1. `MAGIC`.
 * 2. Passages, in the order of the corpus. Each is its sentences (sentence-bytes.ts), and then their `Comments` as
 *    gzipped JSON. Sentences are not compressed: a verb's lie all over the file, and sorting reads every one.
 * 3. One record for each token, grouped by tuple: `RECORD_FIELDS` little-endian uint32.
 * 4. The table of `Tuples`, as an archive.
 * 5. The `Index`, as an archive.
 * 6. The position of the index, as a little-endian float64.
 *
 * format-1.ts describes the files of 0.2.0.
 */
export const MAGIC = 'Verbscope evidence\n';
export const VERSION = 2;
export const TRAILER_BYTES = 8;

/** The sentence's number; and the sum of the verb's ID × `VERB_ID`, `PASSIVE` if it is, and the clause's number in the sentence. */
export const RECORD_FIELDS = 2;
export const VERB_ID = 2 ** 20;
export const PASSIVE = 2 ** 19;

const naturals = z.custom<Uint32Array>((value) => value instanceof Uint32Array);

/** `hash` is `hashTuples` of the table. */
export const aboutSchema = z.object({ version: z.number(), hash: z.string(), documents: z.number() });

export const indexSchema = z.object({
  about: aboutSchema,
  /** Positions in the file. */
  parts: z.object({ records: z.int().min(0), tuples: z.int().min(0) }),
  /** [passage + 1] Its first sentence, and its position. */
  passageSentence: naturals,
  passageStart: reals,
  /** [sentence] Where it ends, from the start of its passage. */
  sentenceEnd: naturals,
  sentenceLine: naturals,
  sentenceSection: naturals,
  /** [sentence] 1 if the sentence before it here is the one before it in its document. */
  sentenceFollows: z.custom<Uint8Array>((value) => value instanceof Uint8Array),
  /** [section] */
  sectionDocument: naturals,
  sectionWords: reals,
  /** The keys of sections, and [key] their different values. */
  keys: wordsSchema,
  values: z.array(wordsSchema),
  /** [key × section] Places in `values`. */
  sectionValue: naturals,
  /** Keys whose value differs for nearly each sentence. Only `Comments` hold them. */
  sentenceKeys: wordsSchema,
});

/** The metadata of a passage's sentences. */
export const commentsSchema = z.object({
  pairs: z.array(z.tuple([z.string(), z.string()])),
  /** Places in `pairs`. Sentences of one document that have the same metadata share a set. */
  sets: z.array(z.array(z.int().min(0))),
  /** [sentence] */
  setOf: z.array(z.int().min(0)),
});

export type About = z.infer<typeof aboutSchema>;
export type Index = z.infer<typeof indexSchema>;
export type Comments = z.infer<typeof commentsSchema>;

/** Where `extract` puts the evidence of a tuple file, and where `train` looks for it. */
export function evidencePathFor(tuplesPath: string): string {
  return `${tuplesPath.replace(/\.gz$/, '')}.evidence`;
}

/** A model's own, and then that of the model whose checkpoint it may be. */
export function evidencePathsForModel(path: string): string[] {
  return [...new Set([path, path.replace(/\.\d+(?=(\.[^.\\/]+)?$)/, '')])].map(evidencePathFor);
}

/** [tuple + 1] Where each tuple's records begin: it has as many as its count. */
export function firstRecords({ count }: Tuples): Uint32Array {
  const first = new Uint32Array(count.length + 1);
  for (let row = 0; row < count.length; row++) first[row + 1] = first[row] + count[row];
  return first;
}
