import { basename } from 'node:path';
import { readArchive } from '../../base/archive.ts';
import { UserError } from '../../base/user-error.ts';
import { addedStamp, readAddedKeys } from '../metadata/added-file.ts';
import { withAddedKeys } from '../metadata/added-key.ts';
import type { Tuples } from '../tuples.ts';
import { openFormat1 } from './format-1.ts';
import { openFormat2 } from './format-2.ts';
import { type About, aboutSchema, MAGIC, TRAILER_BYTES, VERSION } from './layout.ts';
import type { Sections } from './sections.ts';
import { damaged, type Read, type Records, type Store, type StoredSentence, withFile } from './store.ts';
import { tokenKey } from './token-key.ts';

/** A model's setting of that name: its tuples have `<NONE>` in the other slots, whatever the corpus had. */
export type RelevantSlots = readonly string[] | null;

/**
 * An evidence file. A token is one occurrence of a tuple, and tokens are numbered tuple by tuple. Only numbers and
 * metadata are held in memory, each from when it is first needed, and no file stays open.
 */
export class Evidence {
  readonly about: About;
  readonly #path: string;
  readonly #store: Store;
  #tuples?: Tuples;
  #records?: Records;
  #ownSections?: Sections;
  #sections?: Sections;
  #addedStamp = '';

  constructor(path: string) {
    this.#path = path;
    [this.about, this.#store] = withFile(path, (read, size) => open(path, read, size));
  }

  /** All tuples that were extracted. */
  get tuples(): Tuples {
    return (this.#tuples ??= this.#store.tuples());
  }

  get tokenCount(): number {
    return this.#store.tokenCount;
  }

  get records(): Records {
    return (this.#records ??= this.#store.records());
  }

  /** With the keys that the user has added. */
  get sections(): Sections {
    return (this.#sections ??= withAddedKeys(this.ownSections, readAddedKeys(this.#path)));
  }

  get ownSections(): Sections {
    return (this.#ownSections ??= this.#store.sections());
  }

  /** For whoever keeps it open while keys may be added. */
  noticeAddedKeys(): void {
    const stamp = addedStamp(this.#path);
    if (stamp !== this.#addedStamp) [this.#addedStamp, this.#sections] = [stamp, undefined];
  }

  /** The metadata keys that differ for nearly each sentence, and so are not those of sections. */
  get sentenceKeys(): string[] {
    return this.#store.sentenceKeys;
  }

  /** Format 1 has no metadata but file and document, no verb's ID or voice, no lengths and no neighbouring sentences. */
  get isFormat1(): boolean {
    return this.about.version < 2;
  }

  /** [token] Its sentence, which has a clause for it. Quickest in the order of the corpus. */
  sentencesOf(tokens: ArrayLike<number>): StoredSentence[] {
    const { sentence, clause } = this.records;
    const found = this.#store.sentences(Uint32Array.from(tokens, (token) => sentence[token]));
    if (found.some(({ clauses }, at) => !(clauses[clause[tokens[at]]]?.length >= 3)))
      throw damaged(this.#path);
    return found;
  }

  /** The texts before and after a token's sentence, in their order. They stop where the document does, or one was left out. */
  neighboursOf(token: number, most: number): { before: string[]; after: string[] } {
    const own = this.records.sentence[token];
    let [first, last] = [own, own];
    while (own - first < most && this.#store.follows(first)) first--;
    while (last - own < most && this.#store.follows(last + 1)) last++;
    const numbers = Array.from({ length: last - first + 1 }, (_, at) => first + at);
    const texts = this.#store.sentences(numbers).map(({ text }) => text);
    return { before: texts.slice(0, own - first), after: texts.slice(own - first + 1) };
  }

  /** The values of a token's sentence for the `sentenceKeys`. */
  ownMetadataOf(token: number): [key: string, value: string][] {
    return this.#store.ownMetadata(this.records.sentence[token]);
  }

  /** [token] Its `tokenKey`. */
  keysOf(tokens: ArrayLike<number>): string[] {
    return this.sentencesOf(tokens).map((sentence, at) =>
      tokenKey(sentence, this.records.clause[tokens[at]]),
    );
  }

  /** Those of some tokens that have one of these keys, by their key. It reads only the sentences that may. */
  findTokens(keys: Iterable<string>, among: Iterable<number>): Map<string, number> {
    const wanted = new Set(keys);
    if (wanted.size === 0) return new Map();
    const lines = new Set(Array.from(wanted, (key) => parseInt(key)));
    const { sentence } = this.records;
    const candidates = [...among]
      .filter((token) => {
        const line = this.#store.lineOf(sentence[token]);
        return line === null || lines.has(line);
      })
      .sort((a, b) => sentence[a] - sentence[b]);
    return new Map(
      this.keysOf(candidates).flatMap((key, at) => (wanted.has(key) ? [[key, candidates[at]] as const] : [])),
    );
  }
}

function open(path: string, read: Read, size: number): [About, Store] {
  const name = basename(path);
  const end = size - TRAILER_BYTES;
  if (end < MAGIC.length || read(0, MAGIC.length).toString() !== MAGIC)
    throw new UserError(`${name} is not an evidence file.`);
  const start = read(end, TRAILER_BYTES).readDoubleLE();
  if (!Number.isInteger(start) || start <= 0 || start >= end)
    throw new RangeError('The index is not in the file.');
  const entries = readArchive(read(start, end - start), name);
  const about = aboutSchema.parse(entries.about);
  if (about.version > VERSION) throw new UserError(`${name} was written by a newer version of Verbscope.`);
  return [about, (about.version < 2 ? openFormat1 : openFormat2)(path, entries, start)];
}
