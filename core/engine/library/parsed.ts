import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../../base/attempt.ts';
import { writeWhole } from '../../base/write-whole.ts';
import { type TextsRequest, textsRequestSchema } from '../api/texts.ts';
import { makeFolder } from './folders.ts';

/** The passages that were parsed, and the request that is under way. A kill leaves both, to go on from. */
export class ParsedTexts {
  readonly home: string;
  readonly folder: string;
  readonly #unfinished: string;

  constructor(home: string) {
    this.home = home;
    this.folder = join(home, 'parsed');
    this.#unfinished = join(this.folder, 'unfinished.json');
  }

  unfinished(): TextsRequest | null {
    return (
      attempt(() => textsRequestSchema.parse(JSON.parse(readFileSync(this.#unfinished, 'utf8')))) ?? null
    );
  }

  begin(request: TextsRequest): void {
    makeFolder(this.folder);
    writeWhole(this.#unfinished, JSON.stringify(request));
  }

  /** Another may have begun meanwhile. */
  end({ files }: TextsRequest): void {
    if (this.unfinished()?.files[0].id === files[0].id) attempt(() => rmSync(this.#unfinished));
  }
}
