// Tuples, sentences and models of real text, made once for all parts of the benchmark.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { workFile } from './inputs.ts';
import { measure, verbscope } from './measure.ts';

export const CORPORA = { large: 'large', small: 'corpora/en-ewt-train.conllu.gz' };

export function corpusPath(corpus) {
  const path = join(process.env.VERBSCOPE_TEST_DATA ?? '', CORPORA[corpus]);
  if (existsSync(path)) return path;
  throw new Error(`Set VERBSCOPE_TEST_DATA to a folder that holds ${CORPORA[corpus]}.`);
}

const makings = new Map();

/** The file that a command writes, with what that took. */
function madeBy(name, ...command) {
  if (!makings.has(name)) makings.set(name, measure(...verbscope(...command, '-o', workFile(name))));
  return { path: workFile(name), ...makings.get(name) };
}

export const realTuples = (corpus) => madeBy(`${corpus}.tuples`, 'extract', corpusPath(corpus));

/** With no flags, but for another seed. */
export const realModel = (corpus, seed = 1) =>
  madeBy(seed === 1 ? corpus : `${corpus}-${seed}`, 'train', realTuples(corpus).path, '--seed', seed);
