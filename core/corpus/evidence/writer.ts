import { randomUUID } from 'node:crypto';
import { appendFileSync, closeSync, openSync, readSync, rmSync, statSync } from 'node:fs';
import { writeArchive } from '../../base/archive.ts';
import { renameSoon } from '../../base/write-whole.ts';
import { hashTuples } from '../hash.ts';
import type { Tuples } from '../tuples.ts';
import { type Blocks, LOOSE_FIELDS } from './blocks.ts';
import { firstRecords, MAGIC, RECORD_FIELDS, VERSION, type Index } from './layout.ts';

/** How many records are put in order at a time: 32 MB of them. */
const WINDOW_RECORDS = 2 ** 21;

/** Streams sentences and occurrences to two files beside `path`, and joins them into it at the end. */
export class EvidenceWriter {
  private readonly path: string;
  private readonly draftPath: string;
  private readonly loosePath: string;
  private readonly blockStart = [MAGIC.length];

  constructor(path: string) {
    this.path = path;
    this.draftPath = `${path}.${randomUUID()}.tmp`;
    this.loosePath = `${path}.${randomUUID()}.tmp`;
    appendFileSync(this.draftPath, MAGIC);
  }

  /** `types` gives the blocks' tuples their numbers in the whole, and `firstDocument` their documents. */
  add({ bytes, lengths, loose }: Blocks, types: number[], firstDocument: number): void {
    const firstBlock = this.blockStart.length - 1;
    for (let at = 0; at < loose.length; at += LOOSE_FIELDS) {
      loose[at] = types[loose[at]];
      loose[at + 1] += firstDocument;
      loose[at + 2] += firstBlock;
    }
    appendFileSync(this.draftPath, bytes);
    appendFileSync(this.loosePath, bytesOf(loose));
    for (const length of lengths) this.blockStart.push(this.blockStart[this.blockStart.length - 1] + length);
  }

  /** `rowOfType` gives the row in `tuples` for each number that `add` got. */
  finish(tuples: Tuples, rowOfType: Int32Array, documents: number): void {
    this.writeRecords(firstRecords(tuples), rowOfType);
    const about = { version: VERSION, hash: hashTuples(tuples), documents };
    const index = { ...tuples, about, blockStart: Float64Array.from(this.blockStart) } satisfies Index;
    const trailer = Float64Array.of(statSync(this.draftPath).size);
    appendFileSync(this.draftPath, writeArchive(index));
    appendFileSync(this.draftPath, bytesOf(trailer), { flush: true });
    renameSoon(this.draftPath, this.path);
  }

  /** Removes the temporary files. Call it after `finish` too. */
  cleanUp(): void {
    for (const path of [this.draftPath, this.loosePath]) rmSync(path, { force: true });
  }

  /** A counting sort in bounded memory: each pass over the loose records fills one window of the result. */
  private writeRecords(first: Float64Array, rowOfType: Int32Array): void {
    const total = first[first.length - 1];
    for (let start = 0; start < total; start += WINDOW_RECORDS) {
      const size = Math.min(WINDOW_RECORDS, total - start);
      const window = new Uint32Array(size * RECORD_FIELDS);
      const next = first.slice();
      this.forEachLoose((fields, at) => {
        const place = next[rowOfType[fields[at]]]++ - start;
        if (place < 0 || place >= size) return;
        for (let i = 0; i < RECORD_FIELDS; i++) window[place * RECORD_FIELDS + i] = fields[at + 1 + i];
      });
      appendFileSync(this.draftPath, bytesOf(window));
    }
  }

  private forEachLoose(visit: (fields: Uint32Array, at: number) => void): void {
    const file = openSync(this.loosePath, 'r');
    const fields = new Uint32Array(LOOSE_FIELDS * 2 ** 14);
    try {
      for (let bytes = readSync(file, fields); bytes > 0; bytes = readSync(file, fields)) {
        for (let at = 0; at < bytes / fields.BYTES_PER_ELEMENT; at += LOOSE_FIELDS) visit(fields, at);
      }
    } finally {
      closeSync(file);
    }
  }
}

function bytesOf({ buffer }: Uint32Array | Float64Array): Uint8Array {
  return new Uint8Array(buffer);
}
