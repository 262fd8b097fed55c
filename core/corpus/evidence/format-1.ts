// The evidence files of 0.1.0 and 0.2.0. Behind `MAGIC` come gzipped JSON blocks of the sentences that give a tuple; the
// records; one archive with the tuples, `about` and `blockStart`; and its position. They hold no metadata and no verb's ID.
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { reals } from '../../base/stored-columns.ts';
import type { Sections } from './sections.ts';
import {
  checkedTuples,
  emptyRecords,
  type Read,
  readBlock,
  type Records,
  type Store,
  type StoredSentence,
  withFile,
} from './store.ts';

const BLOCK_SENTENCES = 200;
/** Document, block, sentence in the block, clause in the sentence. */
const RECORD_FIELDS = 4;
const RECORD_BYTES = 4 * RECORD_FIELDS;

const blockSchema = z.array(
  z.object({
    file: z.string(),
    line: z.number(),
    id: z.string(),
    document: z.string(),
    text: z.string(),
    clauses: z.array(z.array(z.number())),
  }),
);

export function openFormat1(path: string, entries: Record<string, unknown>, indexStart: number): Store {
  /** [block + 1] The last is where the records begin. */
  const blockStart = reals.parse(entries.blockStart);
  const recordStart = blockStart[blockStart.length - 1];
  const tokenCount = (indexStart - recordStart) / RECORD_BYTES;
  const tuples = checkedTuples(entries, tokenCount);
  const blocks = new LRUCache<number, StoredSentence[]>({
    maxSize: 2 ** 24,
    sizeCalculation: (block) => block.reduce((size, { text }) => size + text.length, 1),
  });
  /** Each document that has a token is a section. */
  let known: { records: Records; documents: number[]; firstSentences: number[] } | undefined;

  function readRecords(read: Read) {
    const fields = new Uint32Array(read(recordStart, tokenCount * RECORD_BYTES).buffer);
    const records = emptyRecords(tokenCount);
    const sentenceIn = new Map<number, number>();
    for (let token = 0, at = 0; token < tokenCount; token++, at += RECORD_FIELDS) {
      records.sentence[token] = fields[at + 1] * BLOCK_SENTENCES + fields[at + 2];
      records.clause[token] = fields[at + 3];
      sentenceIn.set(fields[at], records.sentence[token]);
    }
    const documents = [...sentenceIn.keys()].sort((a, b) => a - b);
    const sectionOf = new Map(documents.map((document, section) => [document, section]));
    for (let token = 0; token < tokenCount; token++)
      records.section[token] = sectionOf.get(fields[token * RECORD_FIELDS])!;
    return { records, documents, firstSentences: documents.map((document) => sentenceIn.get(document)!) };
  }

  function sentenceAt(read: Read, number: number): StoredSentence {
    const at = Math.floor(number / BLOCK_SENTENCES);
    const block =
      blocks.get(at) ??
      blockSchema.parse(readBlock(read(blockStart[at], blockStart[at + 1] - blockStart[at]), path));
    blocks.set(at, block);
    const sentence = block.at(number % BLOCK_SENTENCES);
    if (!sentence) throw new RangeError('A block lacks a sentence.');
    return sentence;
  }

  const recorded = () => (known ??= withFile(path, readRecords));
  const sentences = (numbers: ArrayLike<number>) =>
    withFile(path, (read) => Array.from(numbers, (number) => sentenceAt(read, number)));

  function sections(): Sections {
    const { documents, firstSentences } = recorded();
    let values: Sections['values'] | undefined;
    return {
      document: Uint32Array.from(documents),
      words: new Float64Array(documents.length),
      // The names lie in the sentences, so that most blocks must be unpacked for them.
      get values() {
        if (values) return values;
        const found = sentences(firstSentences);
        const keys = ['file', 'document'] as const;
        return (values = new Map(keys.map((key) => [key, found.map((sentence) => sentence[key])])));
      },
    };
  }

  return {
    tokenCount,
    sentenceKeys: [],
    tuples: () => tuples,
    records: () => recorded().records,
    sections,
    sentences,
    lineOf: () => null,
    follows: () => false,
    ownMetadata: () => [],
  };
}
