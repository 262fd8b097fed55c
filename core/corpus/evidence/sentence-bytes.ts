// A sentence in the file: the number of its clauses; for each, how many numbers its marks have, and those; how much of
// its id is its document's, and the length of the rest; that rest; and the text. Numbers are unsigned LEB128, strings UTF-8.

/** In a clause's marks, the slot of the verb and of its particle. */
export const VERB_SLOT = -1;

export interface SentenceText {
  /** Its `sent_id`, or ''. */
  id: string;
  text: string;
  /** For each tuple, its marks as a flat list of slot, start and end. The verb comes first. */
  clauses: number[][];
}

const MORE = 128;
const MOST_NUMBER_BYTES = 5;
const MOST_BYTES_PER_UNIT = 3;

/** Writes sentences one behind the other. */
export class SentenceBytes {
  length = 0;
  #bytes = Buffer.alloc(2 ** 12);

  add({ id, text, clauses }: SentenceText, document: string): void {
    let numbers = 3;
    for (const marks of clauses) numbers += 1 + marks.length;
    this.#makeRoom(MOST_NUMBER_BYTES * numbers + MOST_BYTES_PER_UNIT * (id.length + text.length));
    this.#number(clauses.length);
    for (const marks of clauses) {
      this.#number(marks.length);
      for (let at = 0; at < marks.length; at += 3) {
        this.#number(marks[at] - VERB_SLOT);
        this.#number(marks[at + 1]);
        this.#number(Math.max(marks[at + 2] - marks[at + 1], 0));
      }
    }
    const shared = id.startsWith(document) ? document.length : 0;
    const rest = id.slice(shared);
    this.#number(shared);
    this.#number(Buffer.byteLength(rest));
    this.length += this.#bytes.write(rest, this.length);
    this.length += this.#bytes.write(text, this.length);
  }

  finish(): Uint8Array {
    return new Uint8Array(this.#bytes.subarray(0, this.length));
  }

  #number(number: number): void {
    for (; number >= MORE; number >>>= 7) this.#bytes[this.length++] = number | MORE;
    this.#bytes[this.length++] = number;
  }

  #makeRoom(bytes: number): void {
    if (this.length + bytes > this.#bytes.length)
      this.#bytes = Buffer.concat([this.#bytes], 2 * (this.length + bytes));
  }
}

export function readSentence(bytes: Buffer, start: number, end: number, document: string): SentenceText {
  let at = start;
  function number(): number {
    for (let value = 0, weight = 1; at < end && weight < 2 ** 32; weight *= MORE) {
      const byte = bytes[at++];
      value += (byte % MORE) * weight;
      if (byte < MORE) return value;
    }
    throw new RangeError('A sentence ends within a number.');
  }
  const clauses: number[][] = [];
  for (let left = number(); left > 0; left--) {
    const marks: number[] = [];
    for (const length = number(); marks.length < length;) {
      const slot = number() + VERB_SLOT;
      const from = number();
      marks.push(slot, from, from + number());
    }
    clauses.push(marks);
  }
  const shared = number();
  const idBytes = number();
  if (at + idBytes > end) throw new RangeError('A sentence ends within its id.');
  const id = document.slice(0, shared) + bytes.toString('utf8', at, at + idBytes);
  return { id, text: bytes.toString('utf8', at + idBytes, end), clauses };
}
