import { existsSync } from 'node:fs';
import { appendFile, copyFile, rm, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../../base/user-error.ts';
import { makeFolder, sweep } from './folders.ts';
import { randomId } from './ids.ts';

/** Copies of users' files on their way in. They lie on disk, so that they outlast a restart of the engine. */
export class Uploads {
  readonly #folder: string;

  constructor(home: string) {
    this.#folder = join(home, 'uploads');
  }

  async add(): Promise<string> {
    const id = randomId();
    makeFolder(this.#folder);
    await writeFile(this.place(id), '');
    return id;
  }

  async copy(path: string): Promise<string> {
    const id = randomId();
    makeFolder(this.#folder);
    await copyFile(path, this.place(id));
    // Some systems copy the file's date too, by which it would soon be swept away.
    await utimes(this.place(id), new Date(), new Date());
    return id;
  }

  /** Where a job may put what it has made of an upload. */
  place(id: string): string {
    return join(this.#folder, id);
  }

  /** Where the sentences of some data lie, if it has any. */
  evidenceOf(id: string): string {
    return `${this.place(id)}.evidence`;
  }

  path(id: string): string {
    const path = this.place(id);
    if (!existsSync(path)) throw new UserError('Verbscope no longer holds this file. Choose it again.');
    return path;
  }

  async append(id: string, bytes: Uint8Array): Promise<void> {
    try {
      await appendFile(this.path(id), bytes);
    } catch (error) {
      // Part of a file is of no use, and would keep a full disk full.
      await this.remove(id);
      throw error;
    }
  }

  remove(id: string): Promise<void> {
    return rm(this.place(id), { force: true });
  }

  /** Spares the `needed` ones, with their sentences. */
  sweep(needed: string[]): void {
    sweep(this.#folder, 7, needed);
  }
}
