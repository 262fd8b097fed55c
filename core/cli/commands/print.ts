import { DEFAULT_TOP, type DigestOptions, digestRun } from '../../formats/digest/digest.ts';
import { digestText } from '../../formats/digest/text.ts';
import { loadRun } from '../inputs.ts';
import { MODEL_HELP, Subcommand } from '../subcommand.ts';
import { printLines } from '../terminal.ts';

export const printCommand = new Subcommand('print')
  .alias('pac-print')
  .description('print each cluster’s name, notes, verbs, frames and preferences')
  .argument('<model>', MODEL_HELP)
  .withScoring(DEFAULT_TOP)
  .withEncoding()
  .withExamples('print news.verbscope --score div --top 5 | less')
  .action((path: string, flags: DigestOptions & { encoding?: string }) => {
    printLines(digestText(digestRun(loadRun(path, flags.encoding), flags)));
  });
