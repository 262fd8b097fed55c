import { existsSync, readFileSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import type { ZodType } from 'zod';
import { attempt } from '../../base/attempt.ts';
import { UserError } from '../../base/user-error.ts';
import { flushFolder, renameSoon, writeWhole } from '../../base/write-whole.ts';
import { id as idSchema } from '../api/id.ts';
import { DAYS_IN_BIN } from '../api/runs.ts';
import { erase, makeFolder, namesIn, sweep } from './folders.ts';
import { randomId } from './ids.ts';

const SUMMARY = 'summary.json';
const VERSION = 1;

/**
 * A folder for each item, with a small summary beside its content. An item comes and goes by one
 * rename of its folder, so no crash leaves half of one, and processes need no lock to share a shelf.
 */
export class Shelf {
  readonly #items: string;
  readonly #drafts: string;
  readonly #bin: string;
  readonly #contentName: string;

  constructor(folder: string, contentName: string) {
    this.#items = folder;
    this.#drafts = join(folder, 'drafts');
    this.#bin = join(folder, 'bin');
    this.#contentName = contentName;
  }

  ids(): string[] {
    return namesIn(this.#items).filter(isId);
  }

  has(id: string): boolean {
    return isId(id) && existsSync(join(this.#items, id));
  }

  /** Undefined where the summary is missing or no JSON. */
  summary(id: string): unknown {
    return attempt((): unknown => JSON.parse(readFileSync(join(this.#items, id, SUMMARY), 'utf8')));
  }

  /** Of the items whose summary fits the schema. */
  summaries<Summary extends object>(schema: ZodType<Summary>): (Summary & { id: string })[] {
    return this.ids().flatMap((id) => {
      const { data } = schema.safeParse(this.summary(id));
      return data ? [{ ...data, id }] : [];
    });
  }

  folder(id: string): string {
    return join(this.#items, id);
  }

  contentPath(id: string): string {
    return join(this.#items, id, this.#contentName);
  }

  /** `furnish` may put more into the item's folder before it appears. */
  add(id: string, summary: object, content: Uint8Array, furnish?: (folder: string) => void): void {
    const draft = join(this.#drafts, randomId());
    try {
      makeFolder(draft);
      writeWhole(join(draft, this.#contentName), content);
      writeSummary(draft, summary);
      furnish?.(draft);
      renameSoon(draft, join(this.#items, id));
      flushFolder(this.#items);
    } catch (error) {
      attempt(() => rmSync(draft, { recursive: true }));
      // Another process may have put the same item there first.
      if (!this.has(id)) throw error;
    }
  }

  /** Leaves all other fields as they are stored, since a later release may have written them. `remake` replaces a damaged one. */
  changeSummary(id: string, change: object, remake?: () => object): void {
    writeSummary(join(this.#items, id), Object.assign({}, this.summary(id) ?? remake?.(), change));
  }

  replaceContent(id: string, content: Uint8Array): void {
    writeWhole(this.contentPath(id), content);
  }

  moveToBin(id: string): void {
    const [item, binned] = [join(this.#items, id), join(this.#bin, id)];
    makeFolder(this.#bin);
    try {
      // Its days in the bin count from now.
      utimesSync(item, new Date(), new Date());
      if (this.isInBin(id) && this.has(id)) renameSoon(binned, `${binned}.${randomId()}`);
      renameSoon(item, binned);
    } catch (error) {
      // Another process may have been quicker.
      if (this.has(id)) throw error;
    }
  }

  /** The deleted items, which are read as any others are. */
  bin(): Shelf {
    return new Shelf(this.#bin, this.#contentName);
  }

  /** For good. */
  erase(id: string): void {
    if (this.has(id)) erase(this.folder(id));
  }

  isInBin(id: string): boolean {
    return existsSync(join(this.#bin, id));
  }

  restore(id: string): void {
    try {
      renameSoon(join(this.#bin, id), join(this.#items, id));
    } catch (error) {
      if (!this.has(id)) throw this.isInBin(id) ? error : new UserError('This is no longer in the bin.');
    }
  }

  /** The `needed` items stay in the bin past their time. */
  sweep(needed: string[] = []): void {
    sweep(this.#drafts, 1);
    sweep(this.#bin, DAYS_IN_BIN, needed);
  }
}

function isId(name: string): boolean {
  return idSchema.safeParse(name).success;
}

function writeSummary(folder: string, summary: object): void {
  writeWhole(join(folder, SUMMARY), JSON.stringify({ version: VERSION, ...summary }, null, 2));
}
