import { evidencePathFor } from '../../corpus/evidence/layout.ts';
import { newCourse } from '../../run/course.ts';
import { loadHierarchy, loadTuples } from '../inputs.ts';
import { parseSettings, SETTING_KEYS, settingOption, type SettingTexts } from '../settings.ts';
import { Subcommand, TUPLES_HELP } from '../subcommand.ts';
import { note } from '../terminal.ts';
import { proposedSettings, trainingData } from '../training-data.ts';
import { checkDestination, type DestinationFlags, trainInto } from '../training-outputs.ts';

type Flags = SettingTexts & DestinationFlags & { hierarchy?: string };

export const trainCommand = new Subcommand('train')
  .description('train a model on a tuple file')
  .argument('<tuples>', TUPLES_HELP)
  .withOutput('the model file to write')
  .option('--hierarchy <path>', 'the noun hierarchy, as a file or folder (default: WordNet 3.0)')
  .withTraining()
  .withExamples('train news.tuples -o news.verbscope')
  .action(async (path: string, flags: Flags) => {
    const typed = parseSettings(flags);
    const destination = { ...flags, inputs: [path, flags.hierarchy], evidence: [evidencePathFor(path)] };
    checkDestination(destination);
    const tuples = loadTuples(path, flags.encoding);
    const settings = flags.clusters === undefined ? { ...typed, ...proposedSettings(tuples) } : typed;
    const hierarchy = hierarchyFor(settings.method, flags);
    const data = trainingData(path, tuples, hierarchy, settings);
    await trainInto(destination, newCourse(data, hierarchy, settings));
  });

trainCommand.optionsGroup('Settings:');
for (const key of SETTING_KEYS) trainCommand.addOption(settingOption(key, { proposes: true }));

function hierarchyFor(method: string, { hierarchy, encoding }: Flags) {
  if (method !== 'lsc') return loadHierarchy(hierarchy, encoding);
  if (hierarchy !== undefined) note(`The method lsc uses no hierarchy, so ${hierarchy} is not read.`);
  return null;
}
