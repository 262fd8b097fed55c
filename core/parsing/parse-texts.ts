import { mkdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { excerpt, type PassedOver } from '../base/text-report.ts';
import { UserError } from '../base/user-error.ts';
import { languageName, winnerOf } from '../texts/language.ts';
import { PassageStore } from '../texts/passages.ts';
import { readTexts, type Text } from '../texts/read-texts.ts';
import type { TextFile } from '../texts/text-files.ts';
import type { Parser, ParserModel } from './parser-process.ts';
import { parsePassages, type PoolOptions } from './pool.ts';
import { conlluOf, type ParseCounts } from './write-conllu.ts';

/** A shorter text may seem to be in any language. */
const LEAST_TO_TELL = 150;
const MOST_NAMED = 3;

export interface ParseProgress {
  stage: 'reading' | 'parsing' | 'writing';
  /** Of this stage, 0 to 1. */
  share: number;
  secondsLeft: number | null;
}

export interface ParseReport extends ParseCounts {
  files: number;
  language: string;
  model: ParserModel;
  /** How much of the text had been parsed before, 0 to 1. */
  reusedShare: number;
  passedOver: PassedOver[];
  /** Some file that was passed over may open in another encoding. */
  needsEncoding: boolean;
  notes: string[];
}

export interface ParseOptions extends Omit<PoolOptions, 'onParsed'> {
  /** All files are taken to be in it. */
  language?: string;
  /** Otherwise, files in another language than this are left out. By default it is that of most of the text. */
  mainLanguage?: string;
  encoding?: string;
  /** It throws where there is none. */
  parserFor: (language: string) => Parser;
  gzip: boolean;
  /** Gets the corpus, and must read it through. */
  write: (pieces: Iterable<Uint8Array>) => void;
  onProgress?: (progress: ParseProgress) => void;
}

/** No file could be used. */
export class NoTextError extends UserError {
  readonly passedOver: PassedOver[];

  constructor(passedOver: PassedOver[], needsEncoding = false) {
    const named = passedOver.slice(0, MOST_NAMED).map(({ name, reason }) => `\n${name}: ${reason}.`);
    const more = passedOver.length > MOST_NAMED ? `\nAnd ${passedOver.length - MOST_NAMED} more.` : '';
    super(`There is no text to parse.${named.join('')}${more}`, {
      code: needsEncoding ? 'encoding' : undefined,
    });
    this.passedOver = passedOver;
  }
}

/** From files to CoNLL-U. Called again after it was stopped, it goes on, and gives the same bytes. */
export async function parseTexts(
  found: { files: TextFile[]; passedOver: PassedOver[] },
  options: ParseOptions,
): Promise<ParseReport> {
  const tell = (stage: ParseProgress['stage'], share: number, secondsLeft: number | null = null) =>
    options.onProgress?.({ stage, share, secondsLeft });
  return withStore(options.folder, async (store) => {
    const read = await readTexts(found.files, store, {
      ...options,
      onRead: (share) => tell('reading', share),
    });
    const language = options.language ?? options.mainLanguage ?? mainLanguageOf(read.texts);
    const isForeign = (text: Text) =>
      text.characters >= LEAST_TO_TELL && (text.language ?? language) !== language;
    const seems = (text: Text) =>
      `seems to be in ${languageName(text.language!)}, and not in ${languageName(language)}`;
    const texts = read.texts.filter((text) => options.language ?? !isForeign(text));
    const foreign = options.language ? [] : read.texts.filter(isForeign);
    const passedOver = [
      ...found.passedOver,
      ...read.passedOver,
      ...foreign.map((text) => ({
        name: excerpt(text.name),
        reason: `it ${seems(text)}. Name the language to parse it all the same`,
      })),
    ];
    if (texts.length === 0) throw new NoTextError(passedOver, read.needsEncoding);

    const passages = texts.flatMap((text) => text.passages);
    const { model, parsed, reusedShare } = await parsePassages(passages, store, options.parserFor(language), {
      ...options,
      onParsed: (share, secondsLeft) => tell('parsing', share, secondsLeft),
    });
    const counts = { documents: 0, sentences: 0, words: 0 };

    function* pieces(): Generator<Uint8Array> {
      let written = 0;
      // Gzip files may be joined, so each passage is one.
      for (const text of conlluOf(texts, store, parsed, `spaCy ${model.name} ${model.version}`, counts)) {
        options.signal?.throwIfAborted();
        yield options.gzip ? gzipSync(text, { level: 4 }) : Buffer.from(text);
        tell('writing', ++written / passages.length);
      }
    }

    options.write(pieces());
    const notes = texts.flatMap((text) =>
      [...text.notes, ...(isForeign(text) ? [`It ${seems(text)}.`] : [])].map(
        (note) => `${excerpt(text.name)}: ${note}`,
      ),
    );
    const { needsEncoding } = read;
    return { ...counts, files: texts.length, language, model, reusedShare, passedOver, needsEncoding, notes };
  });
}

/** That of a few files from all over a corpus, so that those who share it agree without each reading it all. */
export function sampleLanguage(files: TextFile[], folder: string, encoding?: string): Promise<string> {
  const step = Math.ceil(files.length / 20);
  const sample = files.filter((_, at) => at % step === 0);
  return withStore(folder, async (store) =>
    mainLanguageOf((await readTexts(sample, store, { encoding })).texts),
  );
}

function mainLanguageOf(texts: Text[]): string {
  const votes = texts.flatMap(({ language, characters }): [string, number][] =>
    language ? [[language, characters]] : [],
  );
  return winnerOf(votes) ?? 'en';
}

async function withStore<Result>(
  folder: string,
  work: (store: PassageStore) => Promise<Result>,
): Promise<Result> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const store = new PassageStore(folder);
  try {
    return await work(store);
  } finally {
    store.close();
  }
}
