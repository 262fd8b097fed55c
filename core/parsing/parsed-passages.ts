import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { UserError } from '../base/user-error.ts';
import { writeWhole } from '../base/write-whole.ts';

/** Each passage's parse, in a file named by its words and its parser. So none is parsed twice, and none is stale. */
export class ParsedPassages {
  readonly #folder: string;
  readonly #parser: string;

  /** `parser` is all that the result depends on besides the words. */
  constructor(folder: string, parser: string) {
    this.#folder = folder;
    this.#parser = parser;
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  }

  has(paragraphs: string[]): boolean {
    return existsSync(this.#pathOf(paragraphs));
  }

  /** `parse` is the parser's answer. */
  add(paragraphs: string[], parse: string): void {
    writeWhole(this.#pathOf(paragraphs), gzipSync(parse, { level: 2 }));
  }

  /** [paragraph][sentence] */
  sentencesOf(paragraphs: string[]): string[][] {
    const path = this.#pathOf(paragraphs);
    try {
      return JSON.parse(gunzipSync(readFileSync(path)).toString()) as string[][];
    } catch (cause) {
      rmSync(path, { force: true });
      throw new UserError(
        'A passage that was parsed earlier is lost or damaged. Try again: the rest is kept.',
        { cause },
      );
    }
  }

  #pathOf(paragraphs: string[]): string {
    const hash = createHash('sha256').update([this.#parser, ...paragraphs].join('\n'));
    return join(this.#folder, `${hash.digest('hex').slice(0, 32)}.json.gz`);
  }
}
