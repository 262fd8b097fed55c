import { InvalidArgumentError } from 'commander';
import { sum } from '../../corpus/totals.ts';
import { writeTuples } from '../../corpus/write-tuples.ts';
import {
  DEFAULT_TEST_SHARE,
  makePseudoPairs,
  splitTuples,
  writePseudoPairs,
} from '../../evaluation/split.ts';
import { removeEvidenceOf } from '../evidence-files.ts';
import { checkOutputs, type Output, sameAs, writeOutput } from '../files.ts';
import { loadTuples } from '../inputs.ts';
import { type FileFlags, wholeNumber } from '../options.ts';
import { Subcommand, TUPLES_HELP } from '../subcommand.ts';
import { counted, note } from '../terminal.ts';

interface Flags extends FileFlags {
  output: string;
  share: number;
  seed: number;
}

export const splitCommand = new Subcommand('split')
  .summary('split a tuple file for training and testing')
  .description(
    'Split a tuple file by token, and make pseudo-word pairs of the test tuples that training lacks.',
  )
  .argument('<tuples>', TUPLES_HELP)
  .withOutput('the start of the names: NAME.train.tuples, NAME.test.tuples and NAME.pseudo.tuples')
  .option('--share <share>', 'the share of the tokens to hold out', properShare, DEFAULT_TEST_SHARE)
  .option('--seed <n>', 'decides which tokens', wholeNumber(0, 2 ** 31 - 1), 1)
  .withFileFlags()
  .withExamples('split news.tuples -o news')
  .action((path: string, { output, share, seed, encoding, force }: Flags) => {
    const paths = ['train', 'test', 'pseudo'].map((part) => `${output}.${part}.tuples`);
    const { training, test } = splitTuples(loadTuples(path, encoding), share, seed);
    const pairs = makePseudoPairs(training, test);
    const texts = [writeTuples(training), writeTuples(test), writePseudoPairs(pairs)].map((text) =>
      Buffer.from(text),
    );
    const outputs = paths.map((each, i): Output => ({ path: each, kind: 'tuples', isOwn: sameAs(texts[i]) }));
    checkOutputs(outputs, [path], force);
    paths.forEach((each, i) => {
      writeOutput(each, texts[i]);
      removeEvidenceOf(each);
    });
    note(
      `${paths[0]}: ${counted(sum(training.count), 'token')}`,
      `${paths[1]}: ${counted(sum(test.count), 'token')}`,
      `${paths[2]}: ${counted(pairs.length, 'pair')}`,
    );
  });

function properShare(text: string): number {
  if (Number(text) > 0 && Number(text) < 1) return Number(text);
  throw new InvalidArgumentError('It must lie between 0 and 1, such as 0.1.');
}
