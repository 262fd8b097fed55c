// What takes seconds to work out from a run is kept beside its model.
// Such a file is only a cache: one that is missing, damaged or of another model is made again.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import manifest from '../../../package.json' with { type: 'json' };
import { readArchive, writeArchive } from '../../base/archive.ts';
import { attempt } from '../../base/attempt.ts';
import { writeWhole } from '../../base/write-whole.ts';
import type { Shares } from '../../model/table-posteriors.ts';
import { contentId } from './ids.ts';

/** A model file ends with the checksums of all that it holds. */
const END_BYTES = 1 << 16;

const sharesSchema: z.ZodType<Shares> = z.object({
  first: z.instanceof(Int32Array),
  counts: z.instanceof(Uint8Array),
  clusters: z.instanceof(Uint16Array),
  shares: z.instanceof(Float32Array),
});
const vectorsSchema: z.ZodType<{ vectors: Float32Array }> = z.object({ vectors: z.instanceof(Float32Array) });

class KeptFile<Content extends object> {
  readonly #path: string;
  readonly #stamp: string;
  readonly #schema: z.ZodType<Content>;
  /** Tells the file that was tried last, so that a useless one is read once. */
  #tried: string | undefined;

  constructor(path: string, stamp: string, schema: z.ZodType<Content>) {
    this.#path = path;
    this.#stamp = stamp;
    this.#schema = schema;
  }

  read(): Content | undefined {
    return attempt(() => {
      const { ino, mtimeMs } = statSync(this.#path);
      if (this.#tried === `${ino} ${mtimeMs}`) return undefined;
      this.#tried = `${ino} ${mtimeMs}`;
      const entries = readArchive(readFileSync(this.#path));
      return entries.stamp === this.#stamp ? this.#schema.parse(entries) : undefined;
    });
  }

  write(content: Content): void {
    writeWhole(this.#path, writeArchive({ stamp: this.#stamp, ...content }));
  }
}

/** p(cluster | tuple) for all of a run's tuples, and the vectors of its nouns. */
export function keptFiles(folder: string, modelFile: Uint8Array) {
  // Another release may work them out otherwise.
  const stamp = `${manifest.version} ${contentId(modelFile.subarray(-END_BYTES))}`;
  return {
    shares: new KeptFile(join(folder, 'shares'), stamp, sharesSchema),
    vectors: new KeptFile(join(folder, 'vectors'), stamp, vectorsSchema),
  };
}

export type KeptFiles = ReturnType<typeof keptFiles>;
