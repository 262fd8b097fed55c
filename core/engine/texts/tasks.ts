import { rmSync } from 'node:fs';
import { constants, getPriority, setPriority } from 'node:os';
import { attempt } from '../../base/attempt.ts';
import { writeWhole } from '../../base/write-whole.ts';
import { findParser, removeParsers } from '../../parsing/environments.ts';
import { installParser, type InstallStage } from '../../parsing/install.ts';
import { type ParseProgress, parseTexts } from '../../parsing/parse-texts.ts';
import { findTexts } from '../../texts/text-files.ts';
import type { ParsingJob, TextsRequest } from '../api/texts.ts';
import { withUploads } from '../corpus/uploaded-corpus.ts';
import { randomId } from '../library/ids.ts';
import type { Stores } from '../library/stores.ts';

class NoParser extends Error {}

async function parse(
  stores: Stores,
  { name, files, ...options }: TextsRequest,
  onProgress: (progress: ParseProgress) => void,
  signal: AbortSignal,
): Promise<ParsingJob['outcome']> {
  const corpus = { id: randomId(), name: `${name.slice(0, 200)}.conllu.gz` };
  const priority = Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL);
  try {
    const report = await withUploads(stores, files, (named, scratch) =>
      parseTexts(findTexts(named, scratch), {
        ...options,
        folder: stores.parsed.folder,
        gzip: true,
        signal,
        onProgress,
        // Browsing goes first.
        onStart: (pid) => attempt(() => setPriority(pid, priority)),
        write: (pieces) => writeWhole(stores.uploads.place(corpus.id), pieces),
        parserFor(language) {
          const parser = findParser(stores.parsed.home, language);
          if (!parser) throw new NoParser(language);
          return parser;
        },
      }),
    );
    return { corpus, report };
  } catch (error) {
    if (error instanceof NoParser) return { lacks: error.message };
    throw error;
  }
}

export const parserTasks = {
  parseTexts: parse,
  async installParser(
    { parsed }: Stores,
    language: string,
    onStage: (stage: InstallStage) => void,
    signal: AbortSignal,
  ) {
    await installParser(parsed.home, language, { onStage, signal });
  },
  removeParser: ({ parsed }: Stores, language: string) => removeParsers(parsed.home, language),
  forgetParsed: ({ parsed }: Stores) => rmSync(parsed.folder, { recursive: true, force: true }),
};
