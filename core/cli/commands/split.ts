import { InvalidArgumentError, Option } from 'commander';
import { sum } from '../../corpus/totals.ts';
import type { Tuples } from '../../corpus/tuples.ts';
import { writeTuples } from '../../corpus/write-tuples.ts';
import { readRatings } from '../../evaluation/gold-tables.ts';
import { withoutRatedPairs } from '../../evaluation/leave-out.ts';
import {
  DEFAULT_TEST_SHARE,
  makePseudoPairs,
  splitTuples,
  writePseudoPairs,
} from '../../evaluation/split.ts';
import { removeEvidenceOf } from '../evidence-files.ts';
import { checkOutputs, type Output, readInput, sameAs, writeOutput } from '../files.ts';
import { loadTuples, noteDropped } from '../inputs.ts';
import { type FileFlags, wholeNumber } from '../options.ts';
import { Subcommand, TUPLES_HELP } from '../subcommand.ts';
import { counted, note } from '../terminal.ts';

interface Flags extends FileFlags {
  output: string;
  share: number;
  seed: number;
  ratings?: string;
}

/** The end of a file's name, its text, and what to say of it. */
type Part = [name: string, text: string, size: string];

export const splitCommand = new Subcommand('split')
  .summary('split a tuple file for training and testing')
  .description(
    'Split a tuple file by token, and make pseudo-word pairs of the test tuples that training lacks.',
  )
  .argument('<tuples>', TUPLES_HELP)
  .withOutput('the start of the names: NAME.train.tuples, NAME.test.tuples and NAME.pseudo.tuples')
  .option('--share <share>', 'the share of the tokens to hold out', properShare, DEFAULT_TEST_SHARE)
  .option('--seed <n>', 'decides which tokens', wholeNumber(0, 2 ** 31 - 1), 1)
  .addOption(
    new Option(
      '--ratings <table>',
      'write only NAME.train.tuples, with the pairs of these ratings left out',
    ).conflicts(['share', 'seed']),
  )
  .withFileFlags()
  .withExamples('split news.tuples -o news', 'split news.tuples --ratings ratings.tsv -o unrated')
  .action((path: string, flags: Flags) => {
    const { output, ratings, encoding, force } = flags;
    const tuples = loadTuples(path, encoding);
    const parts = ratings ? unrated(tuples, ratings, encoding) : byToken(tuples, flags);
    const paths = parts.map(([name]) => `${output}.${name}.tuples`);
    const texts = parts.map(([, text]) => Buffer.from(text));
    const outputs = paths.map((each, i): Output => ({ path: each, kind: 'tuples', isOwn: sameAs(texts[i]) }));
    checkOutputs(outputs, ratings ? [path, ratings] : [path], force);
    paths.forEach((each, i) => {
      writeOutput(each, texts[i]);
      removeEvidenceOf(each);
    });
    note(...parts.map(([, , size], i) => `${paths[i]}: ${size}`));
  });

function byToken(tuples: Tuples, { share, seed }: Flags): Part[] {
  const { training, test } = splitTuples(tuples, share, seed);
  const pairs = makePseudoPairs(training, test);
  return [
    ['train', writeTuples(training), counted(sum(training.count), 'token')],
    ['test', writeTuples(test), counted(sum(test.count), 'token')],
    ['pseudo', writePseudoPairs(pairs), counted(pairs.length, 'pair')],
  ];
}

function unrated(tuples: Tuples, path: string, encoding?: string): Part[] {
  const { rows, report } = readRatings(readInput(path), { name: path, encoding });
  noteDropped(report);
  const { training, pairs, tokens } = withoutRatedPairs(tuples, rows);
  const leftOut = `${counted(pairs, 'rated pair')} left out, in ${counted(tokens, 'slot')}`;
  return [['train', writeTuples(training), `${counted(sum(training.count), 'token')}; ${leftOut}`]];
}

function properShare(text: string): number {
  if (Number(text) > 0 && Number(text) < 1) return Number(text);
  throw new InvalidArgumentError('It must lie between 0 and 1, such as 0.1.');
}
