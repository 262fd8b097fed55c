// p(cluster | tuple) for all tuples of a run takes seconds to work out, so it is kept beside the model.
// The file is only a cache: one that is missing, damaged or of another model is made again.
import { readFileSync, statSync } from 'node:fs';
import { z } from 'zod';
import manifest from '../../../package.json' with { type: 'json' };
import { readArchive, writeArchive } from '../../base/archive.ts';
import { attempt } from '../../base/attempt.ts';
import { writeWhole } from '../../base/write-whole.ts';
import type { Shares } from '../../model/table-posteriors.ts';
import { contentId } from './ids.ts';

/** A model file ends with the checksums of all that it holds. */
const END_BYTES = 1 << 16;

const sharesSchema = z.object({
  first: z.instanceof(Int32Array),
  counts: z.instanceof(Uint8Array),
  clusters: z.instanceof(Uint16Array),
  shares: z.instanceof(Float32Array),
});

export class KeptShares {
  readonly #path: string;
  /** Another release may weigh otherwise. */
  readonly #stamp: string;
  /** Tells the file that was tried last, so that a useless one is read once. */
  #tried: string | undefined;

  constructor(path: string, modelFile: Uint8Array) {
    this.#path = path;
    this.#stamp = `${manifest.version} ${contentId(modelFile.subarray(-END_BYTES))}`;
  }

  read(): Shares | undefined {
    return attempt(() => {
      const { ino, mtimeMs } = statSync(this.#path);
      if (this.#tried === `${ino} ${mtimeMs}`) return undefined;
      this.#tried = `${ino} ${mtimeMs}`;
      const entries = readArchive(readFileSync(this.#path));
      return entries.stamp === this.#stamp ? sharesSchema.parse(entries) : undefined;
    });
  }

  write(shares: Shares): void {
    writeWhole(this.#path, writeArchive({ stamp: this.#stamp, ...shares }));
  }
}
