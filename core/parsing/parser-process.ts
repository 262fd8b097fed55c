import { readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { UserError } from '../base/user-error.ts';
import { builtFile } from '../built-file.ts';
import { languageName } from '../texts/language.ts';
import { parserLanguages } from './languages.ts';
import { type Program, startProgram } from './program.ts';

export interface Parser {
  language: string;
  python: string;
  /** Verbscope installed it, and the user's own Python settings must not reach it. */
  isPrivate: boolean;
}

export interface ParserModel {
  name: string;
  version: string;
  licence: string;
}

/** There is a process for each core already. */
const ONE_THREAD = Object.fromEntries(
  ['OMP', 'OPENBLAS', 'MKL', 'BLIS'].map((library) => [`${library}_NUM_THREADS`, '1']),
);

/** The script goes as an argument, since Python cannot look into a packaged app. */
export const parserScript = () => readFileSync(builtFile('parse.py'), 'utf8');

/** One Python with spaCy. It ends with its input, and so never outlives Verbscope by more than a passage. */
export class ParserProcess {
  readonly pid: number | undefined;
  readonly #parser: Parser;
  readonly #program: Program;
  readonly #lines: AsyncIterator<string, undefined>;
  readonly #signal: AbortSignal | undefined;

  constructor(parser: Parser, signal?: AbortSignal) {
    const { language, python, isPrivate } = parser;
    const model =
      parserLanguages().find(({ code }) => code === language)?.model ?? `${language}_core_news_sm`;
    const env: NodeJS.ProcessEnv = { ...process.env, ...ONE_THREAD };
    // A conda environment on Windows finds its libraries only so.
    if (process.platform === 'win32')
      env.Path = [join(dirname(python), 'Library', 'bin'), process.env.Path].join(delimiter);
    this.#parser = parser;
    this.#signal = signal;
    this.#program = startProgram(
      python,
      [...(isPrivate ? ['-I'] : []), '-c', parserScript(), language, model],
      env,
      signal,
    );
    this.#lines = createInterface(this.#program.child.stdout)[Symbol.asyncIterator]();
    this.pid = this.#program.child.pid;
  }

  /** Call it once, before `parse`. */
  async loaded(): Promise<ParserModel> {
    let line = await this.#answer();
    // A wrapper around Python may have something to say first.
    while (!line.startsWith('{"name"')) line = await this.#answer();
    return JSON.parse(line) as ParserModel;
  }

  /** JSON, with a list of CoNLL-U sentences for each paragraph. */
  parse(paragraphs: string[]): Promise<string> {
    this.#program.child.stdin.write(`${JSON.stringify(paragraphs)}\n`);
    return this.#answer();
  }

  async end(): Promise<void> {
    this.#program.child.kill('SIGKILL');
    this.#program.child.stdin.end();
    await this.#program.ended;
  }

  async #answer(): Promise<string> {
    const ended = this.#program.child.pid === undefined;
    const line = ended ? undefined : (await this.#lines.next()).value;
    // A process that is killed may leave half a line.
    if (line !== undefined && !this.#program.child.stdout.readableEnded) return line;
    const ending = await this.#program.ended;
    this.#signal?.throwIfAborted();
    const { python, language, isPrivate } = this.#parser;
    const advice = isPrivate
      ? 'What was parsed is kept. If it fails again, remove the parser and install it anew.'
      : `Choose another Python, or let Verbscope install its own parser (verbscope parser install ${language}).`;
    const cause =
      ending?.wasStarted === false ? 'It cannot be started.' : (ending?.lines.at(-1) ?? 'It gave no answer.');
    throw new UserError(
      `${python} cannot parse ${languageName(language)}. ${cause.replace(/\.?$/, '.')} ${advice}`,
    );
  }
}
