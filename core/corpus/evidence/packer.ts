import { MAX_KEYS } from '../survey.ts';
import { type Comments, PASSIVE, RECORD_FIELDS, VERB_ID } from './layout.ts';
import { SentenceBytes, type SentenceText } from './sentence-bytes.ts';

/** Until the end, a record is stored behind the number of its tuple. */
export const LOOSE_FIELDS = 1 + RECORD_FIELDS;

/** All that the file keeps of a sentence. Plain data, which need not come from a parser. */
export interface NewSentence extends SentenceText {
  /** Where it begins in its file. */
  line: number;
  /** Its number among all sentences, kept or not. Where numbers are missing, sentences are no neighbours. */
  place: number;
  /** Counts the passage's documents from 0. */
  document: number;
  words: number;
  /** Keys and values by turns, "file" and "document" among them. Of a key's values, the first holds. */
  metadata: string[];
  /** [clause] `id` counts the sentence's words from 1. */
  verbs: { id: number; isPassive: boolean }[];
  /** [clause] The number of its tuple. */
  types: number[];
}

/** A stretch of an evidence file. Its tuples, documents and sentences are numbered from 0. It can be sent to a thread. */
export interface Passage {
  bytes: Uint8Array;
  /** [sentence] */
  ends: number[];
  lines: number[];
  places: number[];
  comments: Comments;
  /** [set of the comments] */
  sets: { document: number; sentences: number; words: number }[];
  /** [token × LOOSE_FIELDS] */
  loose: Uint32Array;
}

export class PassagePacker {
  readonly #bytes = new SentenceBytes();
  readonly #ends: number[] = [];
  readonly #lines: number[] = [];
  readonly #places: number[] = [];
  readonly #loose: number[] = [];
  readonly #comments: Comments = { pairs: [], sets: [], setOf: [] };
  readonly #sets: Passage['sets'] = [];
  readonly #pairNumbers = new Map<string, Map<string, number>>();
  readonly #setNumbers = new Map<string, number>();
  #last = { document: -1, metadata: [] as string[], set: 0, name: '' };

  /** Sentences come in the order of the corpus, with those that give no tuple. */
  add(sentence: NewSentence): void {
    sentence.verbs.forEach(({ id, isPassive }, clause) =>
      this.#loose.push(
        sentence.types[clause],
        this.#ends.length,
        id * VERB_ID + (isPassive ? PASSIVE : 0) + clause,
      ),
    );
    if (!this.#isLikeLast(sentence)) this.#findSet(sentence);
    const { set, name } = this.#last;
    this.#comments.setOf.push(set);
    this.#sets[set].sentences++;
    this.#sets[set].words += sentence.words;
    this.#bytes.add(sentence, name);
    this.#ends.push(this.#bytes.length);
    this.#lines.push(sentence.line);
    this.#places.push(sentence.place);
  }

  finish(): Passage {
    return {
      bytes: this.#bytes.finish(),
      ends: this.#ends,
      lines: this.#lines,
      places: this.#places,
      comments: this.#comments,
      sets: this.#sets,
      loose: new Uint32Array(this.#loose),
    };
  }

  #isLikeLast({ document, metadata }: NewSentence): boolean {
    const last = this.#last;
    return (
      document === last.document &&
      metadata.length === last.metadata.length &&
      metadata.every((text, at) => text === last.metadata[at])
    );
  }

  #findSet({ document, metadata }: NewSentence): void {
    const values = new Map<string, string>();
    for (let at = 0; at < metadata.length; at += 2) {
      const isWanted = values.size < MAX_KEYS || metadata[at] === 'document';
      if (isWanted && !values.has(metadata[at])) values.set(metadata[at], metadata[at + 1]);
    }
    const pairs = [...values].flatMap(([key, value]) => (value ? [this.#pairNumber(key, value)] : []));
    const key = `${document} ${pairs.join()}`;
    let set = this.#setNumbers.get(key);
    if (set === undefined) {
      this.#setNumbers.set(key, (set = this.#sets.length));
      this.#sets.push({ document, sentences: 0, words: 0 });
      this.#comments.sets.push(pairs);
    }
    this.#last = { document, metadata, set, name: values.get('document') ?? '' };
  }

  #pairNumber(key: string, value: string): number {
    let numbers = this.#pairNumbers.get(key);
    if (!numbers) this.#pairNumbers.set(key, (numbers = new Map<string, number>()));
    let number = numbers.get(value);
    if (number === undefined) numbers.set(value, (number = this.#comments.pairs.push([key, value]) - 1));
    return number;
  }
}
