// Where the addresses' sentences and tuples lie in their text. It holds numbers and digests, and no word.
import { createHash } from 'node:crypto';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import type { NewSentence } from '../../core/corpus/evidence/packer.ts';

export interface PlacedToken extends Readonly<NewSentence['verbs'][number]> {
  /** In the table of tuples. */
  row: number;
  /** Slot, start and end by turns, as an evidence file has them. */
  marks: number[];
}

/** It begins where the one before it ends, or a space later. */
export interface PlacedSentence {
  length: number;
  words: number;
  tokens: PlacedToken[];
}

export interface Positions {
  /** `hashTuples` of the table. */
  tuples: string;
  addresses: { file: string; digest: string; sentences: PlacedSentence[] }[];
}

export const COUNTS_FILE = 'addresses.tuples.gz';
export const POSITIONS_FILE = 'addresses.positions.br';

/** Numbers of one kind stand together, which packs them best. A mark's start counts from that of the mark before it. */
const COLUMNS = [
  'length',
  'words',
  'tokens',
  'row',
  'id',
  'passive',
  'marks',
  'slot',
  'start',
  'width',
] as const;
type Column = (typeof COLUMNS)[number];

interface Stored {
  tuples: string;
  addresses: { file: string; digest: string; sentences: number }[];
  columns: Record<Column, number[]>;
}

const forColumns = <T>(make: (column: Column) => T) =>
  Object.fromEntries(COLUMNS.map((column) => [column, make(column)])) as Record<Column, T>;

export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

export function writePositions({ tuples, addresses }: Positions): Uint8Array {
  const columns = forColumns((): number[] => []);
  for (const { length, words, tokens } of addresses.flatMap(({ sentences }) => sentences)) {
    columns.length.push(length);
    columns.words.push(words);
    columns.tokens.push(tokens.length);
    for (const { row, id, isPassive, marks } of tokens) {
      columns.row.push(row);
      columns.id.push(id);
      columns.passive.push(Number(isPassive));
      columns.marks.push(marks.length / 3);
      for (let at = 0; at < marks.length; at += 3) {
        columns.slot.push(marks[at]);
        columns.start.push(marks[at + 1] - (marks[at - 2] ?? 0));
        columns.width.push(marks[at + 2] - marks[at + 1]);
      }
    }
  }
  const counted = addresses.map(({ file, digest, sentences }) => ({
    file,
    digest,
    sentences: sentences.length,
  }));
  return brotliCompressSync(JSON.stringify({ tuples, addresses: counted, columns } satisfies Stored));
}

export function readPositions(bytes: Uint8Array): Positions {
  const { tuples, addresses, columns } = JSON.parse(brotliDecompressSync(bytes).toString()) as Stored;
  const next = forColumns((column) => {
    let at = 0;
    return () => columns[column][at++];
  });

  function readToken(): PlacedToken {
    const marks: number[] = [];
    for (let left = next.marks(), start = 0; left > 0; left--)
      marks.push(next.slot(), (start += next.start()), start + next.width());
    return { row: next.row(), id: next.id(), isPassive: next.passive() === 1, marks };
  }

  const readSentence = (): PlacedSentence => ({
    length: next.length(),
    words: next.words(),
    tokens: Array.from({ length: next.tokens() }, readToken),
  });
  return {
    tuples,
    addresses: addresses.map(({ file, digest, sentences }) => ({
      file,
      digest,
      sentences: Array.from({ length: sentences }, readSentence),
    })),
  };
}

/** Where a sentence begins, given where the one before it ended. */
export function startAfter(text: string, end: number): number {
  return text[end] === ' ' ? end + 1 : end;
}
