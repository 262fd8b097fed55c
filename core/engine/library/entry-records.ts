import { statSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type EntryEdits, entryEditsSchema, isUnedited } from '../../run/entry-edits.ts';
import { RecordFolder } from './record-folder.ts';

/** A folder's time may be this coarse, so a change within it could pass unseen. */
const UNSETTLED_MILLISECONDS = 2000;

/** The edits of a run's entries, in a file for each verb. */
export class EntryRecords {
  readonly #folder: string;
  readonly #records: RecordFolder<EntryEdits>;
  #known: EntryEdits[] = [];
  #readAt: number | undefined;

  constructor(runFolder: string) {
    this.#folder = join(runFolder, 'entries');
    this.#records = new RecordFolder(this.#folder, entryEditsSchema, ({ verb }) => verb);
  }

  /** As any thread or process has left them. A verb's object stays the same until it is edited, for the sake of caches. */
  list(): EntryEdits[] {
    const changed = statSync(this.#folder, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (changed === this.#readAt) return this.#known;
    const before = new Map(this.#known.map((edits) => [edits.verb, edits]));
    this.#known = this.#records.list().map((edits) => {
      const old = before.get(edits.verb);
      return old && isDeepStrictEqual(old, edits) ? old : edits;
    });
    this.#readAt = Math.abs(Date.now() - changed) > UNSETTLED_MILLISECONDS ? changed : undefined;
    return this.#known;
  }

  write(edits: EntryEdits): void {
    this.#readAt = undefined;
    if (isUnedited(edits)) this.#records.remove(edits);
    else this.#records.put(edits);
  }
}
