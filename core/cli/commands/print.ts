import { Command } from 'commander';
import { type DigestOptions, digestRun } from '../../formats/digest/digest.ts';
import { digestText } from '../../formats/digest/text.ts';
import { loadRun } from '../inputs.ts';
import {
  encodingOption,
  example,
  minSupportOption,
  modelArgument,
  scoreOption,
  topOption,
} from '../options.ts';
import { printLines } from '../terminal.ts';

export const printCommand = new Command('print')
  .alias('pac-print')
  .description('print each cluster’s name, notes, verbs, frames and preferences')
  .addArgument(modelArgument())
  .addOption(scoreOption())
  .addOption(minSupportOption())
  .addOption(topOption())
  .addOption(encodingOption())
  .addHelpText('after', example('print news.verbscope --score div --top 5 | less'))
  .action((path: string, flags: DigestOptions & { encoding?: string }) => {
    printLines(digestText(digestRun(loadRun(path, flags.encoding), flags)));
  });
