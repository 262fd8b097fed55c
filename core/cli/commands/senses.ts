import { basename } from 'node:path';
import { Option } from 'commander';
import { UserError } from '../../base/user-error.ts';
import type { CorpusFile } from '../../corpus/conllu/files.ts';
import { creditOf } from '../../evaluation/card.ts';
import { sensesCard, targetScores, type TargetSense } from '../../evaluation/cards.ts';
import { withCards } from '../../evaluation/evaluate.ts';
import { judgeScores, onEveryItem } from '../../evaluation/measure.ts';
import { creditedSenses, type Senses } from '../../evaluation/senses/disambiguate.ts';
import { extractionFor, readTagged, type Tagged } from '../../evaluation/senses/instances.ts';
import {
  DEFAULT_FOLDS,
  PINNINGS,
  SENSE_SCOPES,
  type SenseOptions,
  senseOptionsSchema,
} from '../../evaluation/senses/options.ts';
import { pinSense } from '../../evaluation/senses/pin-sense.ts';
import { labelFile } from '../../evaluation/senses/write-back.ts';
import { writeModelFile } from '../../formats/model-file.ts';
import type { Run } from '../../run/run.ts';
import { trainCourse } from '../../run/train.ts';
import { removeEvidenceOf } from '../evidence-files.ts';
import { checkOutputs, forceOption, type Output, writeOutput } from '../files.ts';
import { corpusAt, loadRun, noteDropped, noteWarnings } from '../inputs.ts';
import { type FileFlags, probability, wholeNumber } from '../options.ts';
import { namedContests, printContests, printScores } from '../print-card.ts';
import { MODEL_HELP, Subcommand } from '../subcommand.ts';
import { counted, note, printLines } from '../terminal.ts';

interface Flags extends SenseOptions, FileFlags {
  train: string;
  test?: string;
  folds: number;
  against?: string[];
  lsc?: boolean;
  label?: string;
  output?: string;
  target?: string[];
  pin: (typeof PINNINGS)[number];
  saveModel?: string;
  threads: number;
  labelledBy?: string;
  json?: boolean;
}

const DEFAULTS = senseOptionsSchema.parse({});

export const sensesCommand = new Subcommand('senses')
  .summary('learn verb senses from tagged sentences, and label new ones')
  .description('Learn which sense of a verb goes with which cluster; then test that, or label new sentences.')
  .argument('<model>', MODEL_HELP)
  .requiredOption(
    '--train <conllu>',
    'a file or folder of sentences whose verbs have Sense=… in the MISC column',
  )
  .option('--test <conllu>', 'tagged sentences to test on')
  .addOption(
    new Option('--folds <n>', 'without --test, cross-validate on --train in so many folds')
      .argParser(wholeNumber(2, 1000))
      .default(DEFAULT_FOLDS)
      .conflicts('test'),
  )
  .option('--against <model...>', 'other models to test this one against, token by token')
  .option('--lsc', 'train LSC as a rival, with the frame as an argument')
  .option('--label <conllu>', 'a file whose verbs to label (default with -o: the --test file)')
  .option('-o, --output <file>', 'where to write it, with PredictedSense=… in the MISC column')
  .withChoice('--scope <name>', 'learn for each verb, or all at once', SENSE_SCOPES, 'verb')
  .option(
    '--threshold <p>',
    'ignore a tuple’s clusters below this probability',
    probability,
    DEFAULTS.threshold,
  )
  .option('--key <name>', 'the attribute in MISC that holds the sense', DEFAULTS.key)
  .option('--labelled-by <who>', 'who tagged the senses, to stand beside the figures')
  .option('--json', 'print the figures as JSON')
  .withEncoding()
  .optionsGroup('Semi-supervised labelling:')
  .option('--target <sense...>', 'train anew with these senses pinned as one, and test how well it is found')
  .withChoice('--pin <how>', 'to one cluster, or one for each frame', PINNINGS, 'coarse')
  .option('--save-model <file>', 'where to write that model')
  .withThreads()
  .addOption(forceOption())
  .withExamples(
    'senses news.verbscope --train tagged.conllu --test other.conllu',
    'senses news.verbscope --train tagged.conllu --label new.conllu -o labelled.conllu',
    'senses news.verbscope --train tagged.conllu --test other.conllu --target say.01 tell.01',
  )
  .action(async (path: string, flags: Flags) => {
    const { train, test, output, saveModel, target, against = [], labelledBy = null } = flags;
    const trainingFiles = corpusAt([train]);
    const testFiles = test ? corpusAt([test]) : null;
    const toLabel = checkFlags(flags);
    const inputs = [...trainingFiles, ...(testFiles ?? []), ...(toLabel ? [toLabel] : [])];
    const outputs: Output[] = [];
    if (output) outputs.push({ path: output, kind: 'labelled' });
    if (saveModel) outputs.push({ path: saveModel, kind: 'model' });
    checkOutputs(outputs, [path, ...against, ...inputs.map((file) => file.path)], flags.force);
    const run = loadRun(path, flags.encoding);
    const training = await loadTagged(trainingFiles, run, flags);
    const tested = testFiles && (await loadTagged(testFiles, run, flags));

    const scores = [];
    for (const other of against) {
      const rival = loadRun(other, flags.encoding);
      const learned = await loadTagged(trainingFiles, rival, flags);
      const held = testFiles ? await loadTagged(testFiles, rival, flags) : flags.folds;
      scores.push(creditedSenses(rival, learned, held, { ...flags, lsc: false }));
    }
    scores.push(creditedSenses(run, training, tested ?? flags.folds, flags));
    const findings = withCards(judgeScores(onEveryItem<Senses>(), scores), sensesCard);
    const [names, own] = [[...against, path], findings.at(-1)!];
    const { result, card } = own;
    noteWarnings(card.warnings);
    let pinned: TargetSense | undefined;
    if (target && tested) {
      const options = { ...flags, targets: target, pinning: flags.pin };
      const { course, judge } = pinSense(run, { training, test: tested }, options);
      const trained = trainCourse(course, { threads: flags.threads });
      pinned = judge(trained);
      if (saveModel) {
        writeOutput(saveModel, writeModelFile(trained));
        removeEvidenceOf(saveModel);
      }
    }
    if (toLabel && output) {
      const file = { file: toLabel, encoding: flags.encoding };
      const { text, verbs, labelled, reports } = await labelFile(run.model, training, file, flags);
      reports.forEach(noteDropped);
      writeOutput(output, Buffer.from(text));
      note(`${output}: ${labelled.toLocaleString('en')} of ${counted(verbs, 'verb')} labelled.`);
    }

    const json = { ...result, against: namedContests(names, own), target: pinned, labelledBy };
    if (flags.json) return printLines([JSON.stringify(json, null, 2)]);
    const credit = creditOf(test ?? train, labelledBy ?? '');
    printScores(`Senses of ${credit}${test ? '' : `, in ${flags.folds} folds`}`, card);
    printContests('Senses', names, findings);
    if (target && pinned) printScores(`Finding ${target.join(', ')}`, targetScores(pinned));
  });

/** Returns the file to label, if any. */
function checkFlags({ test, label, output, target, saveModel }: Flags): CorpusFile | null {
  if (target && !test) throw new UserError('--target needs --test.');
  if (saveModel && !target) throw new UserError('--save-model needs --target.');
  if (label && !output) throw new UserError('Say with -o where to write the labelled sentences.');
  if (!output) return null;
  const path = label ?? test;
  if (!path) throw new UserError('Say with --label which sentences to label.');
  const [file, ...more] = corpusAt([path]);
  if (more.length > 0)
    throw new UserError(`One file is labelled at a time, and ${basename(path)} holds several.`);
  return file;
}

async function loadTagged(files: CorpusFile[], { model }: Run, { key, encoding }: Flags): Promise<Tagged[]> {
  const { tagged, reports } = await readTagged({ files, encoding, ...extractionFor(model) }, key);
  reports.forEach(noteDropped);
  return tagged;
}
