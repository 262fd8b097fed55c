import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { isParagraph, type TextPart } from './text-part.ts';

/** About a second of a parser's work, which is all that a kill costs each process. */
const PASSAGE_CHARACTERS = 50_000;

/** A stretch of one file, which is parsed at one go. The other two numbers say where it is held. */
export interface Passage {
  characters: number;
  position: number;
  length: number;
}

/** Cuts by the file's text alone, so that the same text gives the same passages in any corpus. */
export async function* inPassages(parts: AsyncIterable<TextPart>): AsyncGenerator<TextPart[]> {
  let [passage, characters]: [TextPart[], number] = [[], 0];
  for await (const part of parts) {
    passage.push(part);
    if (!isParagraph(part) || (characters += part.length) < PASSAGE_CHARACTERS) continue;
    yield passage;
    [passage, characters] = [[], 0];
  }
  if (characters > 0) yield passage;
}

/** Holds passages on disk between reading and parsing, so that a corpus of any size takes the same memory. */
export class PassageStore {
  readonly #file: number;
  #size = 0;

  constructor(folder: string) {
    const path = join(folder, randomUUID());
    this.#file = openSync(path, 'wx+', 0o600);
    // Without a name, it goes however the process ends.
    rmSync(path);
  }

  add(parts: TextPart[]): Passage {
    const [bytes, position] = [Buffer.from(JSON.stringify(parts)), this.#size];
    for (let at = 0; at < bytes.length;)
      at += writeSync(this.#file, bytes, at, bytes.length - at, position + at);
    this.#size += bytes.length;
    const characters = parts.filter(isParagraph).reduce((sum, { length }) => sum + length, 0);
    return { characters, position, length: bytes.length };
  }

  partsOf({ position, length }: Passage): TextPart[] {
    const bytes = Buffer.alloc(length);
    readSync(this.#file, bytes, 0, length, position);
    return JSON.parse(bytes.toString()) as TextPart[];
  }

  close(): void {
    closeSync(this.#file);
  }
}
