import { UserError } from '../../base/user-error.ts';
import { checkModel } from '../../model/check.ts';
import { loadRun } from '../inputs.ts';
import { MODEL_HELP, Subcommand } from '../subcommand.ts';
import { counted, printLines } from '../terminal.ts';

export const checkCommand = new Subcommand('check')
  .alias('pac-test')
  .description('check that every distribution of a model sums to 1')
  .argument('<model>', MODEL_HELP)
  .withEncoding()
  .withExamples('check news.verbscope')
  .action((path: string, { encoding }: { encoding?: string }) => {
    const faults = checkModel(loadRun(path, encoding).model);
    printLines(faults.length > 0 ? faults : ['Every distribution sums to 1.']);
    if (faults.length > 0)
      throw new UserError(`${path} has ${counted(faults.length, 'faulty distribution')}.`);
  });
