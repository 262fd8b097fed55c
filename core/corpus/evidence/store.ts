import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { basename } from 'node:path';
import { z } from 'zod';
import { unpacked } from '../../base/gzip.ts';
import { parseJson } from '../../base/json.ts';
import { MAX_EVIDENCE_BLOCK_BYTES } from '../../base/limits.ts';
import { integers, reals, wordsSchema } from '../../base/stored-columns.ts';
import { UserError } from '../../base/user-error.ts';
import { sum } from '../totals.ts';
import { tuplesFault } from '../tuples-fault.ts';
import type { Tuples } from '../tuples.ts';
import type { Sections } from './sections.ts';
import type { SentenceText } from './sentence-bytes.ts';

export interface StoredSentence extends SentenceText {
  file: string;
  /** Where the sentence begins in that file. With `file`, it identifies the sentence. */
  line: number;
  /** Its document's id, or ''. */
  document: string;
}

/** [token] */
export interface Records {
  /** Sentences are numbered in the order of the corpus. */
  sentence: Uint32Array;
  clause: Uint32Array;
  /** These two are 0 where the file does not say. */
  verbId: Uint16Array;
  passive: Uint8Array;
  section: Uint32Array;
}

/** What differs between the formats of an evidence file. */
export interface Store {
  readonly tokenCount: number;
  readonly sentenceKeys: string[];
  tuples(): Tuples;
  records(): Records;
  sections(): Sections;
  /** Quickest for ascending numbers. */
  sentences(numbers: ArrayLike<number>): StoredSentence[];
  /** Null where only reading the sentence would tell. */
  lineOf(sentence: number): number | null;
  /** Whether the sentence before it in the file is the one before it in its document. */
  follows(sentence: number): boolean;
  /** Its values for the `sentenceKeys`. */
  ownMetadata(sentence: number): [key: string, value: string][];
}

export type Read = (start: number, length: number) => Buffer<ArrayBuffer>;

/** No file stays open. Whatever goes wrong in `work` is put down to the file. */
export function withFile<T>(path: string, work: (read: Read, size: number) => T): T {
  const file = openSync(path, 'r');
  try {
    const { size } = fstatSync(file);
    return work((start, length) => {
      if (!(start >= 0 && start + length <= size)) throw new RangeError('A part is not in the file.');
      const bytes = Buffer.allocUnsafeSlow(length);
      if (readSync(file, bytes, 0, length, start) < length) throw new RangeError('The file ends too soon.');
      return bytes;
    }, size);
  } catch (cause) {
    throw cause instanceof UserError ? cause : damaged(path, cause);
  } finally {
    closeSync(file);
  }
}

export function damaged(path: string, cause?: unknown): UserError {
  return new UserError(`${basename(path)} is truncated or damaged. Extract the corpus again.`, { cause });
}

export function readBlock(bytes: Uint8Array, path: string): unknown {
  const name = `A block of ${basename(path)}`;
  return parseJson(new TextDecoder().decode(unpacked(bytes, MAX_EVIDENCE_BLOCK_BYTES, name)), name);
}

const tuplesSchema = z.object({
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

export function checkedTuples(entries: unknown, tokenCount: number): Tuples {
  const tuples = tuplesSchema.parse(entries);
  if (!tuples.count.every(Number.isInteger) || sum(tuples.count) !== tokenCount || tuplesFault(tuples, 0))
    throw new RangeError('The tuples do not fit the records.');
  return tuples;
}

export function emptyRecords(tokens: number): Records {
  return {
    sentence: new Uint32Array(tokens),
    clause: new Uint32Array(tokens),
    verbId: new Uint16Array(tokens),
    passive: new Uint8Array(tokens),
    section: new Uint32Array(tokens),
  };
}
