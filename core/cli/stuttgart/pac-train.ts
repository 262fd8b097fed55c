import { newCourse } from '../../run/course.ts';
import { loadHierarchy, loadSlotList, loadTuples } from '../inputs.ts';
import { type FileFlags, wholeNumber } from '../options.ts';
import { parseSettings, settingOption, type SettingTexts } from '../settings.ts';
import { Subcommand } from '../subcommand.ts';
import { wholeTrainingData } from '../training-data.ts';
import { checkDestination, trainInto } from '../training-outputs.ts';

interface Flags extends SettingTexts, FileFlags {
  vp?: boolean;
  /** PAC's `-o`. */
  o?: number;
  /** PAC's `-s`. */
  s?: string;
  threads: number;
}

/** PAC's `-vp` is one flag with one dash, which commander would read as `-v -p`. */
class PacCommand extends Subcommand {
  override parseOptions(args: string[]) {
    return super.parseOptions(args.map((arg) => (arg === '-vp' ? '--vp' : arg)));
  }
}

export const pacTrainCommand = new PacCommand('pac-train')
  .description('train with PAC’s arguments, by the method eps-b')
  .argument('<wordnet>', 'the noun hierarchy, in PAC’s format or any other')
  .argument('<tuples>', 'the tuple file')
  .argument('<model>', 'the model file to write')
  .option('--vp', 'or -vp: variable precision, instead of 32 bits a parameter')
  .option('-o <n>', 'also save every nth iteration, as MODEL.tmpN', wholeNumber(1))
  .option('-s <file>', 'a list of the slots whose heads are no nouns')
  .addOption(settingOption('clusters', { shortFlag: '-c' }))
  .addOption(settingOption('iterations', { shortFlag: '-i' }))
  .addOption(settingOption('seed'))
  .addOption(settingOption('mdlWeight'))
  .withThreads()
  .withFileFlags()
  .withExamples('pac-train -vp -o 10 -c 50 -i 100 -s simple-slots wordnet tuples model')
  .action(async (hierarchyPath: string, tuplesPath: string, output: string, flags: Flags) => {
    const { vp, o: checkpointEvery, s: slotsPath, threads, encoding } = flags;
    const settings = {
      ...parseSettings({ ...flags, method: 'eps-b', precision: vp ? 'variable' : 'fixed' }),
      simpleSlots: slotsPath === undefined ? [] : loadSlotList(slotsPath, encoding),
    };
    const destination = {
      output,
      inputs: [hierarchyPath, tuplesPath, slotsPath],
      force: flags.force,
      threads,
      checkpointEvery,
      checkpointPath: (n: number) => `${output}.tmp${n}`,
    };
    checkDestination(destination);
    const hierarchy = loadHierarchy(hierarchyPath, encoding);
    const data = wholeTrainingData(tuplesPath, loadTuples(tuplesPath, encoding), hierarchy, settings);
    await trainInto(destination, newCourse(data, hierarchy, settings));
  });
