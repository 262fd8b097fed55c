// What takes seconds to work out from a run is kept beside its model.
// Such a file is only a cache: one that is missing, damaged, of another model or of other code is made again.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readArchive, writeArchive } from '../../base/archive.ts';
import { attempt } from '../../base/attempt.ts';
import { writeWhole } from '../../base/write-whole.ts';
import { builtFile } from '../../built-file.ts';
import type { Shares } from '../../model/table-posteriors.ts';
import type { Overview } from '../clusters/overview.ts';
import { contentId } from './ids.ts';

/** A model file ends with the checksums of all that it holds. */
export const MODEL_END_BYTES = 1 << 16;

export class KeptFile<Content extends object> {
  readonly #path: string;
  readonly #stamp: string;
  /** So that a file is read once, be it of use or not. */
  #last?: { file: string; content?: Content };

  /** `basis` tells all that the content is worked out from, but for the code. */
  constructor(path: string, basis: string) {
    this.#path = path;
    this.#stamp = `${attempt(() => readFileSync(builtFile('code-digest'), 'utf8'))} ${basis}`;
  }

  read(): Content | undefined {
    return attempt(() => {
      const stats = statSync(this.#path, { throwIfNoEntry: false });
      if (!stats) return undefined;
      const file = `${stats.ino} ${stats.mtimeMs}`;
      if (this.#last?.file !== file) {
        this.#last = { file };
        const { stamp, ...content } = readArchive(readFileSync(this.#path));
        // The checksums and the stamp show that this very code wrote it.
        if (stamp === this.#stamp) this.#last.content = content as Content;
      }
      return this.#last.content;
    });
  }

  write(content: Content): void {
    writeWhole(this.#path, writeArchive({ stamp: this.#stamp, ...content }));
  }
}

/** Those that depend on the model alone. Of its file, the end is enough. */
export function keptFiles(folder: string, modelFile: Uint8Array) {
  const basis = contentId(modelFile.subarray(-MODEL_END_BYTES));
  return {
    overview: new KeptFile<Overview>(join(folder, 'overview'), basis),
    vectors: new KeptFile<{ vectors: Float32Array }>(join(folder, 'vectors'), basis),
    shares: new KeptFile<Shares>(join(folder, 'shares'), basis),
  };
}

export type KeptFiles = ReturnType<typeof keptFiles>;
