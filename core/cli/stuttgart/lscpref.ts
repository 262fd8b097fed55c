import { describeReport } from '../../base/text-report.ts';
import { decodeText } from '../../base/text.ts';
import { UserError } from '../../base/user-error.ts';
import { newCourse } from '../../run/course.ts';
import { readInput } from '../files.ts';
import { loadHierarchy, loadSlotList } from '../inputs.ts';
import type { FileFlags } from '../options.ts';
import { progressLines } from '../progress.ts';
import { Subcommand } from '../subcommand.ts';
import { type Log, printLines } from '../terminal.ts';
import { wholeTrainingData } from '../training-data.ts';
import { checkDestination, type Destination, trainInto } from '../training-outputs.ts';
import { parseParameterFile } from './parameter-file.ts';
import { readRestrictedTuples } from './restrictions.ts';

const ITERATIONS_PER_CHECKPOINT = 5;

/** LSCpref logs to standard output. */
const log: Log = (...lines) => printLines(lines);

export const lscprefCommand = new Subcommand('lscpref')
  .alias('LSCpref')
  .summary('train from LSCpref’s parameter file')
  .description(
    'Train from LSCpref’s parameter file, with a log on standard output. Where its result_file is R, this ' +
      'writes R.params_5, R.params_10, … and R.params.',
  )
  .argument(
    '<parameters>',
    'three ignored lines, then a name, a tab and a value for each of input_file, #clusters, #iterations, ' +
      'init_probs, seed, const, function_file, freq_cut_off, wn_directory, mdl_type and result_file',
  )
  .withThreads()
  .withFileFlags()
  .withExamples('lscpref test-params >& test-output.log')
  .action(async (path: string, { threads, encoding, force }: FileFlags & { threads: number }) => {
    const parameters = parseParameterFile(decodeText(readInput(path), encoding, path), path);
    const { inputFile, functionFile, wnDirectory, resultFile } = parameters;
    const relevantSlots = functionFile === undefined ? null : loadSlotList(functionFile, encoding);
    if (relevantSlots?.length === 0)
      throw new UserError(`${functionFile} lists no slots. For all slots, write # in its place.`);
    const settings = { ...parameters.settings, relevantSlots };
    const destination: Destination = {
      output: `${resultFile}.params`,
      inputs: [path, inputFile, functionFile, wnDirectory],
      threads,
      force,
      checkpointEvery: ITERATIONS_PER_CHECKPOINT,
      checkpointPath: (iteration) => `${resultFile}.params_${iteration}`,
      format: 'params',
      log,
      progress: progressLines(log),
    };
    checkDestination(destination);

    const hierarchy = loadHierarchy(wnDirectory, encoding, log);
    const { tuples, report } = readRestrictedTuples(
      readInput(inputFile),
      { name: inputFile, encoding },
      hierarchy,
      relevantSlots,
    );
    log(...describeReport(report));
    if (report.kept === 0) throw new UserError(`No tuple of ${inputFile} meets LSCpref’s restrictions.`);
    const data = wholeTrainingData(inputFile, tuples, hierarchy, settings, log);
    await trainInto(destination, newCourse(data, hierarchy, settings));
  });
