import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { z } from 'zod';
import { attempt } from '../../base/attempt.ts';
import { flushFolder, writeWhole } from '../../base/write-whole.ts';
import { namesIn } from './folders.ts';
import { contentId } from './ids.ts';

const VERSION = 1;

/**
 * Small records in a folder, each in a file of its own that is written whole. Nothing is read to be
 * written back, so windows and processes need no lock, and one damaged file costs no other.
 */
export class RecordFolder<Item extends object> {
  readonly #folder: string;
  readonly #schema: z.ZodType<Item>;
  readonly #keyOf: (item: Item) => string;

  /** An item replaces the one with the same key. */
  constructor(folder: string, schema: z.ZodType<Item>, keyOf: (item: Item) => string) {
    this.#folder = folder;
    this.#schema = schema;
    this.#keyOf = keyOf;
  }

  /** In the order of their keys. */
  list(): Item[] {
    return namesIn(this.#folder)
      .flatMap((name) => (name.endsWith('.json') ? this.#read(name) : []))
      .sort((a, b) => (this.#keyOf(a) < this.#keyOf(b) ? -1 : 1));
  }

  put(item: Item): void {
    try {
      // Not recursive, which would bring back the folder of a run that was just deleted.
      mkdirSync(this.#folder);
      flushFolder(dirname(this.#folder));
    } catch (error) {
      if (!existsSync(this.#folder)) throw error;
    }
    writeWhole(this.#path(item), JSON.stringify({ version: VERSION, ...item }, null, 2));
  }

  remove(item: Item): void {
    rmSync(this.#path(item), { force: true });
  }

  #path(item: Item): string {
    return join(this.#folder, `${contentId(this.#keyOf(item))}.json`);
  }

  /** One that is removed meanwhile, damaged, or of a kind that only a later release knows is passed over. */
  #read(name: string): Item[] {
    const path = join(this.#folder, name);
    return attempt(() => [this.#schema.parse(JSON.parse(readFileSync(path, 'utf8')))]) ?? [];
  }
}
