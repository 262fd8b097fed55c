import { UserError } from '../../base/user-error.ts';
import { evidencePathFor, evidencePathsForModel } from '../../corpus/evidence/layout.ts';
import { readRun } from '../../formats/read-run.ts';
import { furtherCourse } from '../../run/course.ts';
import { readInput } from '../files.ts';
import { loadTuples } from '../inputs.ts';
import { wholeNumber } from '../options.ts';
import { parseSettings } from '../settings.ts';
import { MODEL_HELP, Subcommand } from '../subcommand.ts';
import { trainingData } from '../training-data.ts';
import { checkDestination, type DestinationFlags, trainInto } from '../training-outputs.ts';

type Flags = DestinationFlags & { iterations: number };

export const resumeCommand = new Subcommand('resume')
  .alias('pac-resume-training')
  .description('go on training a model or a checkpoint')
  .argument('<model>', MODEL_HELP)
  .argument('[tuples]', 'the training data, where the model holds none')
  .requiredOption('-i, --iterations <n>', 'how many more iterations', wholeNumber(1))
  .withOutput('the model file to write')
  .withTraining()
  .withExamples('resume news.verbscope --iterations 50 -o news-100.verbscope')
  .action(async (modelPath: string, tuplesPath: string | undefined, flags: Flags) => {
    const run = readRun(readInput(modelPath), modelPath, flags.encoding);
    if (!run.tuples && tuplesPath === undefined) {
      throw new UserError(`${modelPath} holds no tuples. Name its training file after it.`);
    }
    const destination = {
      ...flags,
      inputs: [modelPath, tuplesPath],
      evidence: tuplesPath === undefined ? evidencePathsForModel(modelPath) : [evidencePathFor(tuplesPath)],
      // Clusters keep their numbers, and so their names.
      annotations: run,
    };
    checkDestination(destination);
    const hierarchy = run.model.prior?.hierarchy ?? null;
    const settings = run.settings ?? parseSettings({});
    const data =
      tuplesPath === undefined
        ? null
        : trainingData(tuplesPath, loadTuples(tuplesPath, flags.encoding), hierarchy, settings);
    await trainInto(destination, furtherCourse(run, data, flags.iterations));
  });
