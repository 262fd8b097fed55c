import { z } from 'zod';
import type { Role } from '../../corpus/columns/roles.ts';
import type { InstallStage } from '../../parsing/install.ts';
import type { ParserLanguage } from '../../parsing/languages.ts';
import type { ParseProgress, ParseReport } from '../../parsing/parse-texts.ts';
import { type Upload, uploadSchema } from './files.ts';
import type { JobBase } from './job-base.ts';
import { method } from './method.ts';

export { type Role, ROLES } from '../../corpus/columns/roles.ts';
export type { ParseReport };

const language = z.string().regex(/^[a-z]{2,3}$/);
const files = z.array(uploadSchema).min(1);
const encoding = z.string().optional();

export const textsRequestSchema = z.object({
  name: uploadSchema.shape.name,
  files,
  /** By default it is told from the texts. */
  language: language.optional(),
  encoding,
});

export type TextsRequest = z.infer<typeof textsRequestSchema>;

export interface Parsed {
  /** CoNLL-U, for `readCorpus`. */
  corpus: Upload;
  report: ParseReport;
}

export interface ParsingJob extends JobBase {
  kind: 'parsing';
  progress: ParseProgress | null;
  /** `lacks` is the language of the texts, if there is no parser for it. */
  outcome: Parsed | { lacks: string } | null;
}

export interface InstallingJob extends JobBase {
  kind: 'installing';
  language: string;
  stage: InstallStage;
}

export interface Parsers {
  languages: (ParserLanguage & { isInstalled: boolean })[];
  /** The user's own, which is used for every language. `isFixed` if VERBSCOPE_PYTHON names it. */
  python: { path: string; isFixed: boolean } | null;
}

/** `parseTexts` and `installParser` answer at once with the id of a job. */
export const textMethods = {
  parseTexts: method(textsRequestSchema).returns<string>(),
  /** What was being parsed when an engine ended. */
  unfinishedTexts: method(z.object({})).returns<TextsRequest | null>(),
  readParsed: method(z.object({ corpus: uploadSchema })).returns<Uint8Array>(),
  /** Erases the parses that the library keeps. Runs keep their sentences. */
  forgetParsed: method(z.object({})).returns<void>(),
  listParsers: method(z.object({})).returns<Parsers>(),
  /** The only call that uses the network. */
  installParser: method(z.object({ language })).returns<string>(),
  removeParser: method(z.object({ language })).returns<void>(),
  /** Only the desktop's dialog can name one. */
  forgetPython: method(z.object({})).returns<void>(),
  /** Of the first file that is no CoNLL-U: how its columns are read by default, and its first words. */
  proposeColumns: method(z.object({ files, encoding })).returns<{
    roles: Role[];
    sample: string[][];
  } | null>(),
};
