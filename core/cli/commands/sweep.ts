import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { UserError } from '../../base/user-error.ts';
import { evidencePathFor } from '../../corpus/evidence/layout.ts';
import { varyingKeys } from '../../engine/api/grid.ts';
import { readRun } from '../../formats/read-run.ts';
import { type TableColumn, tableOf, tableToTsv } from '../../formats/table.ts';
import { type Course, newCourse } from '../../run/course.ts';
import { prepareData } from '../../run/prepare.ts';
import type { Run } from '../../run/run.ts';
import { flagOf, type Settings, startOf } from '../../training/settings.ts';
import { checkOutputs, readInput, writeOutput } from '../files.ts';
import { loadHierarchy, loadTuples } from '../inputs.ts';
import { shareCount, wholeNumber } from '../options.ts';
import { parseGrid, SETTING_KEYS, settingOption, type SettingTexts } from '../settings.ts';
import { Subcommand, TUPLES_HELP } from '../subcommand.ts';
import { note, printLines } from '../terminal.ts';
import { proposedSettings, trainingData } from '../training-data.ts';
import { checkDestination, type DestinationFlags, makeFolder, trainInto } from '../training-outputs.ts';
import { passesThrough } from '../unfinished.ts';

const SUMMARY = 'summary.tsv';

type Flags = SettingTexts &
  DestinationFlags & {
    hierarchy?: string;
    index?: number;
    shares?: number;
    count?: boolean;
  };

export const sweepCommand = new Subcommand('sweep')
  .description('train a model for each combination of comma-separated settings')
  .argument('<tuples>', TUPLES_HELP)
  .requiredOption(
    '-o, --output <folder>',
    `where the models and ${SUMMARY} go. Models that are there already are kept`,
  )
  .option('--index <i>', 'train only this share of the grid, counted from 0', wholeNumber(0))
  .option('--shares <n>', 'how many shares there are (default: one for each model)', wholeNumber(1))
  .option('--count', 'print the number of models, and train none')
  .option('--hierarchy <path>', 'the noun hierarchy, as a file or folder (default: WordNet 3.0)')
  .withTraining()
  .withExamples(
    'sweep news.tuples --clusters 20,50,100 --seed 1,2,3 -o grid',
    'sweep news.tuples --seed 1,2,3,4,5 --index $SLURM_ARRAY_TASK_ID -o grid',
  )
  .action(sweep);

sweepCommand.optionsGroup('Settings (all but the lists of slots take several values):');
for (const key of SETTING_KEYS) sweepCommand.addOption(settingOption(key, { proposes: true }));

async function sweep(path: string, flags: Flags): Promise<void> {
  const typed = parseGrid(flags);
  if (flags.count) return printLines([String(typed.length)]);
  const all = loadTuples(path, flags.encoding);
  const proposed = flags.clusters === undefined ? proposedSettings(all) : {};
  const grid = typed.map((settings) => ({ ...settings, ...proposed }));
  const varying = varyingKeys(grid);
  const inputs = [path, flags.hierarchy];
  const cells = grid.map((settings) => {
    const name = varying.map((key) => `${flagOf(key).slice(2)}-${String(settings[key])}`).join('_');
    const file = `${name || 'model'}.verbscope`;
    const output = join(flags.output, file);
    return {
      settings,
      file,
      output,
      destination: { ...flags, output, inputs, evidence: [evidencePathFor(path)] },
    };
  });
  const share = shareOf(cells, flags);
  const needsWordnet = grid.some(({ method }) => method !== 'lsc');
  const wordnet = needsWordnet ? loadHierarchy(flags.hierarchy, flags.encoding) : null;
  const hierarchyFor = ({ method }: Settings) => (method === 'lsc' ? null : wordnet);

  /** Without the report that goes before training. */
  function courseOf(settings: Settings): Course {
    const hierarchy = hierarchyFor(settings);
    return newCourse(
      prepareData({ name: basename(path), tuples: all }, hierarchy, settings),
      hierarchy,
      settings,
    );
  }

  /** The model of a cell, if the folder has it. Any other file of that name stops the sweep. */
  function finished({ settings, output }: (typeof cells)[number]): Run | null {
    if (!existsSync(output)) return null;
    const run = readRun(readInput(output), output);
    if (passesThrough(courseOf(settings), run) && run.log.length === settings.iterations) return run;
    const had = run.settings;
    const others = had ? varyingKeys([had, { ...settings, start: startOf(settings) }]) : [];
    const named = others.map((key) => `${flagOf(key)} ${String(had?.[key] ?? 'unset')}`).join(', ');
    throw new UserError(
      `${output} was trained on other data or with other settings${named && ` (${named})`}. Name another folder.`,
    );
  }

  makeFolder(flags.output);
  const missing = share.filter((cell) => !finished(cell));
  checkOutputs([{ path: join(flags.output, SUMMARY), kind: 'summary' }], inputs, flags.force);
  for (const { settings, destination } of missing)
    checkDestination(destination, flags.checkpointEvery ? courseOf(settings) : undefined);
  if (missing.length < share.length)
    note(`${share.length - missing.length} of ${share.length} models are there already.`);
  for (const [at, { settings, file, destination }] of missing.entries()) {
    note(`Model ${at + 1} of ${missing.length}: ${file}`);
    const hierarchy = hierarchyFor(settings);
    await trainInto(
      destination,
      newCourse(trainingData(path, all, hierarchy, settings), hierarchy, settings),
    );
  }

  const rows = cells.flatMap((cell) => {
    const run = finished(cell);
    return run
      ? [{ ...cell, last: run.log.at(-1), tokens: run.model.tokenCount, warnings: run.warnings }]
      : [];
  });
  const summary = tableToTsv(
    tableOf('', rows, [
      ['model', ({ file }) => file],
      ...varying.map((key): TableColumn<(typeof rows)[number]> => [
        flagOf(key).slice(2),
        ({ settings }) => String(settings[key]),
      ]),
      ['tokens', ({ tokens }) => tokens],
      ['bits', ({ last }) => last?.bits],
      ['kept-edges', ({ last }) => last?.keptEdges],
      ['warnings', ({ warnings }) => warnings.join(' ')],
    ]),
  );
  writeOutput(join(flags.output, SUMMARY), Buffer.from(summary));
  process.stdout.write(summary);
}

/** Shares take the cells in turn, so that each gets small and large models alike. */
function shareOf<Cell>(cells: Cell[], { index, shares }: Flags): Cell[] {
  const count = shareCount({ index, shares }, cells.length);
  return cells.filter((_, at) => index === undefined || at % count === index);
}
