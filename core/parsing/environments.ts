// The parsers that Verbscope has installed: in the library's folder `parser`, a conda environment for each language.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../base/attempt.ts';
import { UserError } from '../base/user-error.ts';
import { writeWhole } from '../base/write-whole.ts';
import { offeredLanguage } from './languages.ts';
import type { Parser, ParserModel } from './parser-process.ts';

/** Written last, when the parser has been seen to work. An environment without it is none. */
export const RECORD = 'verbscope.json';
const CHOSEN_PYTHON = 'python.txt';
/** A language, and the process that made it. An environment cannot be moved, so it is made where it will stay. */
const ENVIRONMENT = /^([a-z]{2,3})-(\d+)$/;

export interface InstalledParser extends Parser {
  model: ParserModel;
}

export const parserFolder = (home: string) => join(home, 'parser');

export const pythonIn = (environment: string) =>
  join(environment, process.platform === 'win32' ? 'python.exe' : 'bin/python');

export function installedParsers(home: string): InstalledParser[] {
  return environmentsIn(home)
    .filter(({ isWhole }) => isWhole)
    .map(({ path, language }) => ({
      language,
      python: pythonIn(path),
      isPrivate: true,
      model: JSON.parse(readFileSync(join(path, RECORD), 'utf8')) as ParserModel,
    }));
}

export function chosenPython(home: string): string | undefined {
  return (
    process.env.VERBSCOPE_PYTHON || attempt(() => readFileSync(join(home, CHOSEN_PYTHON), 'utf8').trim())
  );
}

export function choosePython(home: string, python: string | null): void {
  if (python) writeWhole(join(home, CHOSEN_PYTHON), python);
  else rmSync(join(home, CHOSEN_PYTHON), { force: true });
}

/** The Python that the user has named comes first. */
export function findParser(home: string, language: string, python = chosenPython(home)): Parser | undefined {
  return python
    ? { language, python, isPrivate: false }
    : installedParsers(home).find((each) => each.language === language);
}

export function noParser(language: string): UserError {
  const { name, downloadMegabytes } = offeredLanguage(language);
  return new UserError(
    `The parser for ${name} is not installed. Run: verbscope parser install ${language}\n` +
      `That downloads about ${downloadMegabytes} MB. Without a network, name a Python that has spaCy and a model for ` +
      `${name} (--python), or run verbscope parse on another machine and bring its file here.`,
  );
}

/** Removes one language's parser, or all. */
export function removeParsers(home: string, language?: string): void {
  for (const environment of environmentsIn(home))
    if (environment.language === (language ?? environment.language))
      rmSync(join(environment.path, RECORD), { force: true });
  clearAway(home, (each) => each === (language ?? each));
}

/** Removes what killed installs left, what `isGivenUp`, and with the last environment the packages that all share. */
export function clearAway(
  home: string,
  isGivenUp: (language: string, maker: number) => boolean = () => false,
): void {
  const remove = (path: string) => rmSync(path, { recursive: true, force: true, maxRetries: 5 });
  for (const { path, language, maker, isWhole } of environmentsIn(home))
    if (!isWhole && (isGivenUp(language, maker) || !isRunning(maker))) remove(path);
  if (environmentsIn(home).length === 0) remove(parserFolder(home));
}

function environmentsIn(home: string) {
  const folder = parserFolder(home);
  return (existsSync(folder) ? readdirSync(folder).sort() : []).flatMap((name) => {
    const [, language, maker] = ENVIRONMENT.exec(name) ?? [];
    const path = join(folder, name);
    return language
      ? [{ path, language, maker: Number(maker), isWhole: existsSync(join(path, RECORD)) }]
      : [];
  });
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
