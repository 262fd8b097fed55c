import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { installedParsers } from '../../core/parsing/environments.ts';

/** Skips the test and says what is missing. CI counts a skipped test as a failure. */
export function need(context, found, missing) {
  // The default reporter does not print a skip's reason.
  if (!found) console.warn(`Skipped: ${missing}`);
  context.skip(!found, missing);
  return found;
}

/** The path of a file among the outside data: corpora, wordnets and benchmarks that are not ours to ship. */
export function outsideData(context, name) {
  const path = join(process.env.VERBSCOPE_TEST_DATA ?? '', name);
  const found = process.env.VERBSCOPE_TEST_DATA && existsSync(path);
  need(context, found, `Set VERBSCOPE_TEST_DATA to a folder that holds ${name}.`);
  return path;
}

/** The Python of an English parser that `verbscope parser install en` has made, and the library that holds it. */
export function realParser(context) {
  const home = process.env.VERBSCOPE_TEST_PARSER;
  const parser = home && installedParsers(home).find(({ language }) => language === 'en');
  need(
    context,
    parser,
    'Run "VERBSCOPE_HOME=FOLDER verbscope parser install en", and set VERBSCOPE_TEST_PARSER to that folder.',
  );
  return { home, python: parser.python };
}
