import { availableParallelism } from 'node:os';
import { Argument, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_MIN_SUPPORT } from '../analysis/ranking.ts';
import { UserError } from '../base/user-error.ts';
import { DEFAULT_TOP } from '../formats/digest/digest.ts';
import { SCORES } from '../model/scores.ts';

const MOST_THREADS = 256;

export const SCORE_HELP =
  'how a concept’s probability p in a slot compares with its a-priori probability q: ' +
  'diff = p − q, div = p / q, skew = p · log2(p / (0.9·q + 0.1·p)), its term in Lee’s skew divergence';

/** What every command that reads and writes files takes. */
export interface FileFlags {
  encoding?: string;
  force?: boolean;
}

export function example(...calls: string[]): string {
  return `\nExample${calls.length > 1 ? 's' : ''}:\n${calls.map((call) => `  verbscope ${call}`).join('\n')}`;
}

export function wholeNumber(least: number, most = 100_000): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function probability(text: string): number {
  if (text.trim() && Number(text) >= 0 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError('It must be a number from 0 to 1.');
}

export const minSupportOption = () =>
  new Option('--min-support <p>', 'div is left out where both p and q are below this')
    .argParser(probability)
    .default(DEFAULT_MIN_SUPPORT);

/** Checks `--index` and `--shares`. By default there is a share for each of the `items`. */
export function shareCount({ index, shares }: { index?: number; shares?: number }, items: number): number {
  if (index === undefined && shares !== undefined)
    throw new UserError('--shares needs --index, to say which share is this one.');
  const count = shares ?? items;
  if (index !== undefined && index >= count)
    throw new UserError(`--index must be from 0 to ${count - 1}, since there are ${count} shares.`);
  return count;
}

export const modelArgument = () =>
  new Argument('<model>', 'a Verbscope model, a .params or cluster file, or an LSC model');

export const encodingOption = () =>
  new Option('--encoding <name>', 'the encoding of the input files, such as latin1 (default: utf-8)');

export const scoreOption = () => new Option('--score <name>', SCORE_HELP).choices(SCORES).default('skew');

export const outputOption = (what: string) => new Option('-o, --output <file>', what).makeOptionMandatory();

export const threadsOption = () =>
  new Option('--threads <n>', 'threads to train on; the model does not depend on it')
    .argParser(wholeNumber(1, MOST_THREADS))
    .default(availableParallelism(), 'all cores');

export const checkpointOption = () =>
  new Option(
    '--checkpoint-every <n>',
    'also save every nth iteration: news.verbscope gives news.10.verbscope, …',
  ).argParser(wholeNumber(1));

export const topOption = () =>
  new Option('--top <n>', 'how many verbs, frames, concepts and words to list for each cluster and slot')
    .argParser(wholeNumber(1, 1_000_000))
    .default(DEFAULT_TOP);
