import { randomUUID } from 'node:crypto';
import { appendFileSync, closeSync, openSync, readSync, rmSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { writeArchive } from '../../base/archive.ts';
import { renameSoon } from '../../base/write-whole.ts';
import { hashTuples } from '../hash.ts';
import type { Tuples } from '../tuples.ts';
import { firstRecords, MAGIC, RECORD_FIELDS, VERSION, type Index } from './layout.ts';
import { LOOSE_FIELDS, type Passage } from './packer.ts';
import { SectionBuilder } from './section-builder.ts';

/** How many records are put in order at a time: 32 MB of them. */
const WINDOW_RECORDS = 2 ** 22;

/** Streams sentences and occurrences to two files beside `path`, and joins them into it at the end. */
export class EvidenceWriter {
  private readonly path: string;
  private readonly draftPath: string;
  private readonly loosePath: string;
  private readonly sections = new SectionBuilder();
  private readonly passageSentence = [0];
  private readonly passageStart = [MAGIC.length];
  /** [sentence] */
  private readonly ends: number[] = [];
  private readonly lines: number[] = [];
  private readonly drafts: number[] = [];
  private readonly follows: number[] = [];
  private last = { document: -1, place: -1 };

  constructor(path: string) {
    this.path = path;
    this.draftPath = `${path}.${randomUUID()}.tmp`;
    this.loosePath = `${path}.${randomUUID()}.tmp`;
    appendFileSync(this.draftPath, MAGIC);
  }

  /** `types` gives the passage's tuples their numbers in the whole, and `first` its documents and places. */
  add(passage: Passage, types: number[], first: { document: number; place: number }): void {
    const { bytes, comments, loose } = passage;
    for (let at = 0; at < loose.length; at += LOOSE_FIELDS) {
      loose[at] = types[loose[at]];
      loose[at + 1] += this.ends.length;
    }
    const drafts = this.sections.add(passage, first.document);
    comments.setOf.forEach((set, at) => {
      const [document, place] = [
        first.document + passage.sets[set].document,
        first.place + passage.places[at],
      ];
      this.ends.push(passage.ends[at]);
      this.lines.push(passage.lines[at]);
      this.drafts.push(drafts[set]);
      this.follows.push(Number(document === this.last.document && place === this.last.place + 1));
      this.last = { document, place };
    });
    const whole = Buffer.concat([bytes, gzipSync(JSON.stringify(comments), { level: 1 })]);
    appendFileSync(this.draftPath, whole);
    appendFileSync(this.loosePath, bytesOf(loose));
    this.passageSentence.push(this.ends.length);
    this.passageStart.push(this.passageStart.at(-1)! + whole.length);
  }

  /** `rowOfType` gives the row in `tuples` for each number that `add` got. */
  finish(tuples: Tuples, rowOfType: Int32Array): void {
    const position = () => statSync(this.draftPath).size;
    const records = position();
    this.writeRecords(firstRecords(tuples), rowOfType);
    const parts = { records, tuples: position() };
    appendFileSync(this.draftPath, writeArchive({ ...tuples }));
    const { index: ofSections, sectionOfDraft } = this.sections.finish();
    const index = {
      about: { version: VERSION, hash: hashTuples(tuples), documents: this.last.document + 1 },
      parts,
      passageSentence: new Uint32Array(this.passageSentence),
      passageStart: new Float64Array(this.passageStart),
      sentenceEnd: new Uint32Array(this.ends),
      sentenceLine: new Uint32Array(this.lines),
      sentenceSection: new Uint32Array(this.drafts).map((draft) => sectionOfDraft[draft]),
      sentenceFollows: new Uint8Array(this.follows),
      ...ofSections,
    } satisfies Index;
    const trailer = Float64Array.of(position());
    appendFileSync(this.draftPath, writeArchive(index));
    appendFileSync(this.draftPath, bytesOf(trailer), { flush: true });
    renameSoon(this.draftPath, this.path);
  }

  /** Removes the temporary files. Call it after `finish` too. */
  cleanUp(): void {
    for (const path of [this.draftPath, this.loosePath]) rmSync(path, { force: true });
  }

  /** A counting sort in bounded memory: each pass over the loose records fills one window of the result. */
  private writeRecords(first: Uint32Array, rowOfType: Int32Array): void {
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
