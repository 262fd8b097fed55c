import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { readArchive } from '../../base/archive.ts';
import { cached } from '../../base/cached.ts';
import { unpacked } from '../../base/gzip.ts';
import { parseJson } from '../../base/json.ts';
import { MAX_EVIDENCE_BLOCK_BYTES } from '../../base/limits.ts';
import { addTo } from '../../base/tally.ts';
import { UserError } from '../../base/user-error.ts';
import { findRows, type TupleKey, twinRows } from '../find-rows.ts';
import { sum } from '../totals.ts';
import { tuplesFault } from '../tuples-fault.ts';
import { slotNames, tupleAt, type Tuples } from '../tuples.ts';
import * as layout from './layout.ts';

/** One place where a tuple occurs. Plain data. */
export interface Occurrence {
  file: string;
  /** Where the sentence begins in that file. With `file`, it identifies the sentence. */
  line: number;
  /** The sentence's `sent_id` and its document's id. Either may be '', and corpora repeat them. */
  id: string;
  document: string;
  text: string;
  /** Stretches of `text`, from left to right. `role` is "verb" or a slot's name. */
  marks: { role: string; start: number; end: number }[];
}

/** A model's setting of that name: its tuples have `<NONE>` in the other slots, whatever the corpus had. */
export type RelevantSlots = readonly string[] | null;

/** An evidence file. Only its tuples and their documents are held in memory, and no file stays open. */
export class Evidence {
  /** All tuples that were extracted. */
  readonly tuples: Tuples;
  readonly about: layout.About;
  private readonly path: string;
  private readonly blockStart: Float64Array;
  private readonly firstRecord: Float64Array;
  /** [record] Read at once, since a cluster has tens of thousands of tuples. */
  private documents?: Uint32Array;
  private readonly twinsOf = cached(1, (table: Tuples) => twinRows(this.tuples, table));

  constructor(path: string) {
    this.path = path;
    const { about, blockStart, ...tuples } = this.withFile((read) => readIndex(read, path));
    this.tuples = tuples;
    this.about = about;
    this.blockStart = blockStart;
    this.firstRecord = layout.firstRecords(tuples);
  }

  /** How often these different tuples occur in all, and in how many documents. */
  count(
    keys: Iterable<TupleKey>,
    relevantSlots: RelevantSlots = null,
  ): { occurrences: number; documents: number } {
    const totals = this.byDocument(
      Array.from(keys, ({ verb, frame, heads }) => ({ verb, frame, heads })),
      relevantSlots,
    );
    return { occurrences: sum([...totals.values()]), documents: totals.size };
  }

  /** The occurrences of these different tuples in each document, by its number. A tuple's `share` weighs them. */
  byDocument(
    keys: Iterable<TupleKey & { share?: number }>,
    relevantSlots: RelevantSlots = null,
  ): Map<number, number> {
    const totals = new Map<number, number>();
    for (const key of keys)
      for (const row of findRows(this.tuples, key, relevantSlots)) this.tally(totals, row, key.share ?? 1);
    return totals;
  }

  /** The same for rows of a run's table, and much quicker where they are many. */
  rowsByDocument(
    table: Tuples,
    uses: { row: number; share: number }[],
    relevantSlots: RelevantSlots = null,
  ): Map<number, number> {
    if (relevantSlots) {
      const keys = uses.map(({ row, share }) => Object.assign(tupleAt(table, row), { share }));
      return this.byDocument(keys, relevantSlots);
    }
    const twins = this.twinsOf(table);
    const totals = new Map<number, number>();
    for (const { row, share } of uses) if (twins[row] >= 0) this.tally(totals, twins[row], share);
    return totals;
  }

  /** A page of a tuple's occurrences, in the order of the corpus. */
  occurrences(
    key: TupleKey,
    page: { offset: number; limit: number },
    relevantSlots: RelevantSlots = null,
  ): Occurrence[] {
    const slots = slotNames(key.frame);
    const found: Occurrence[] = [];
    let { offset } = page;
    this.withFile((read) => {
      for (const row of findRows(this.tuples, key, relevantSlots)) {
        const wanted = Math.min(this.tuples.count[row] - offset, page.limit - found.length);
        const records = this.records(read, row, offset, Math.max(wanted, 0));
        for (let at = 0; at < records.length; at += layout.RECORD_FIELDS) {
          const [, block, sentence, clause] = records.subarray(at, at + layout.RECORD_FIELDS);
          found.push(occurrenceOf(this.block(read, block)[sentence], clause, slots));
        }
        offset = Math.max(offset - this.tuples.count[row], 0);
      }
    });
    return found;
  }

  private tally(totals: Map<number, number>, row: number, share: number): void {
    const documents = this.documents ?? this.readDocuments();
    for (let at = this.firstRecord[row], end = at + this.tuples.count[row]; at < end; at++)
      addTo(totals, documents[at], share);
  }

  private readDocuments(): Uint32Array {
    const records = this.withFile((read) => this.records(read, 0, 0, sum(this.tuples.count)));
    const documents = new Uint32Array(records.length / layout.RECORD_FIELDS);
    for (let at = 0; at < documents.length; at++) documents[at] = records[at * layout.RECORD_FIELDS];
    return (this.documents = documents);
  }

  private records(read: Read, row: number, offset: number, count: number): Uint32Array {
    const start =
      this.blockStart[this.blockStart.length - 1] + (this.firstRecord[row] + offset) * layout.RECORD_BYTES;
    return new Uint32Array(read(start, count * layout.RECORD_BYTES).buffer);
  }

  private block(read: Read, block: number): layout.StoredSentence[] {
    const bytes = read(this.blockStart[block], this.blockStart[block + 1] - this.blockStart[block]);
    const name = `A block of ${basename(this.path)}`;
    const json = new TextDecoder().decode(unpacked(bytes, MAX_EVIDENCE_BLOCK_BYTES, name));
    return layout.blockSchema.parse(parseJson(json, name));
  }

  private withFile<T>(work: (read: Read) => T): T {
    const file = openSync(this.path, 'r');
    try {
      const { size } = fstatSync(file);
      return work((start, length) => {
        if (length > size) throw new RangeError('A part is longer than the file.');
        const bytes = new Uint8Array(length);
        if (readSync(file, bytes, 0, length, start) < length) throw new RangeError('The file ends too soon.');
        return bytes;
      });
    } catch (cause) {
      if (cause instanceof UserError) throw cause;
      throw new UserError(`${basename(this.path)} is truncated or damaged. Extract the corpus again.`, {
        cause,
      });
    } finally {
      closeSync(file);
    }
  }
}

type Read = (start: number, length: number) => Uint8Array;

function readIndex(read: Read, path: string): layout.Index {
  const name = basename(path);
  const end = statSync(path).size - layout.TRAILER_BYTES;
  if (end < layout.MAGIC.length || Buffer.from(read(0, layout.MAGIC.length)).toString() !== layout.MAGIC) {
    throw new UserError(`${name} is not an evidence file.`);
  }
  const [start] = new Float64Array(read(end, layout.TRAILER_BYTES).buffer);
  if (!Number.isInteger(start) || start <= 0 || start >= end)
    throw new RangeError('The index is not in the file.');
  const entries = readArchive(read(start, end - start), name);
  if (layout.indexSchema.shape.about.parse(entries.about).version > layout.VERSION) {
    throw new UserError(`${name} was written by a newer version of Verbscope.`);
  }
  const index = layout.indexSchema.parse(entries);
  const recordBytes = start - index.blockStart[index.blockStart.length - 1];
  const hasRecords =
    index.count.every(Number.isInteger) && sum(index.count) * layout.RECORD_BYTES === recordBytes;
  if (!hasRecords || tuplesFault(index, 0)) throw new RangeError('The index does not fit the records.');
  return index;
}

function occurrenceOf(
  { clauses, ...source }: layout.StoredSentence,
  clause: number,
  slots: string[],
): Occurrence {
  const marks: Occurrence['marks'] = [];
  for (let at = 0; at < clauses[clause].length; at += 3) {
    const [slot, start, end] = clauses[clause].slice(at, at + 3);
    // The words of a contraction share one stretch. The verb comes first, and keeps it.
    if (!marks.some((mark) => mark.start < end && start < mark.end))
      marks.push({ role: slots[slot] ?? 'verb', start, end });
  }
  return { ...source, marks: marks.sort((a, b) => a.start - b.start) };
}
