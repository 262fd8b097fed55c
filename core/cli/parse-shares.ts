// A corpus that several processes parse, each its own run of files. They meet only in the folder beside the output.
import { createHash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { piecesOf } from '../base/read-whole.ts';
import type { TextFile } from '../texts/text-files.ts';
import { writeOutput } from './files.ts';

export class Shares {
  readonly count: number;
  readonly #files: TextFile[];
  readonly #sizes: number[];
  readonly #stem: string;

  /** `settings` is all else that the shares must agree on. */
  constructor(files: TextFile[], count: number, folder: string, settings: unknown) {
    this.count = count;
    this.#files = files;
    this.#sizes = files.map(({ path }) => statSync(path).size);
    const corpus = JSON.stringify([files.map(({ name }) => name), this.#sizes, count, settings]);
    this.#stem = join(folder, `share-${createHash('sha256').update(corpus).digest('hex').slice(0, 16)}`);
  }

  /** About equal in bytes, and in order: so the shares, joined, are the file that one process would write. */
  filesOf(index: number): TextFile[] {
    if (this.count >= this.#files.length) return this.#files.slice(index, index + 1);
    const total = this.#sizes.reduce((sum, size) => sum + size, 1);
    let before = 0;
    return this.#files.filter((_, at) => {
      before += this.#sizes[at];
      return Math.floor((this.count * (before - this.#sizes[at] / 2)) / total) === index;
    });
  }

  pathOf(index: number): string {
    return `${this.#stem}-${index}`;
  }

  /** Writes the shares that are done to `output`, and returns how many they are. */
  joinInto(output: string): number {
    const done = this.#done();
    writeOutput(output, piecesOf(done));
    // Another share may have ended meanwhile, and had its fuller file replaced by this one.
    return this.#done().length > done.length ? this.joinInto(output) : done.length;
  }

  #done(): string[] {
    return Array.from({ length: this.count }, (_, index) => this.pathOf(index)).filter((path) =>
      existsSync(path),
    );
  }
}
