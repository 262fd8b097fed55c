import { Option } from 'commander';
import { UserError } from '../../base/user-error.ts';
import { standsForCorpus } from '../../corpus/conllu/files.ts';
import { creditOf } from '../../evaluation/card.ts';
import { type Finding as RunFinding, testsOf } from '../../evaluation/evaluate.ts';
import {
  PROPERTY_KINDS,
  type SecondOrderOptions,
  secondOrderSchema,
  SIMILARITIES,
  WEIGHTINGS,
} from '../../evaluation/second-order-options.ts';
import type { Run } from '../../run/run.ts';
import { readInput } from '../files.ts';
import { corpusAt, loadTuples, noteDropped, noteWarnings } from '../inputs.ts';
import { namedContests, printContests, printScores } from '../print-card.ts';
import { CLUSTERS_ONLY_HELP, loadScoringRun } from '../scoring-run.ts';
import { LITERAL_HELP } from '../stimuli.ts';
import { MODEL_HELP, Subcommand } from '../subcommand.ts';
import { printLines } from '../terminal.ts';

interface Flags extends SecondOrderOptions {
  test?: string;
  pseudo?: string;
  ratings?: string;
  classes?: string;
  readings?: string;
  key: string;
  properties?: string[];
  labelledBy?: string;
  clustersOnly?: boolean;
  lsc?: boolean;
  literal?: boolean;
  json?: boolean;
  encoding?: string;
}

/** What one measure found: for each model, its card and its part of the JSON. */
interface Finding {
  key: string;
  title: string;
  results: RunFinding<object>[];
  /** Where people labelled the test. */
  credit?: { labelledBy: string | null };
}

const DEFAULTS = secondOrderSchema.parse({});

export const evaluateCommand = new Subcommand('evaluate')
  .summary('score models on held-out tuples, pseudo-words, ratings, verb classes or senses')
  .description(
    'Score models beside their baselines. Several models are also tested against each other, on the tokens, pairs ' +
      'and verbs that both score, and their JSON is a list.',
  )
  .argument('<model...>', MODEL_HELP)
  .option(
    '--test <tuples>',
    'held-out tuples or CoNLL-U: the mean of −log2 p over the tokens that the model can score',
  )
  .option(
    '--pseudo <tuples>',
    'pairs of lines, a real tuple and then its confounder; or LSC’s verb, noun, confounder',
  )
  .option('--ratings <table>', 'columns of verb, relation, noun and rating')
  .option('--classes <table>', 'columns of verb and class')
  .option(
    '--readings <corpus>',
    'CoNLL-U with senses, which was in the training data: how well readings agree with them',
  )
  .option('--key <name>', 'the attribute in MISC that holds the sense', 'Sense')
  .option('--clusters-only', CLUSTERS_ONLY_HELP)
  .option('--lsc', 'with --pseudo, train LSC as a rival, with the frame as an argument')
  .option('--literal', `in ratings, ${LITERAL_HELP}`)
  .option('--labelled-by <who>', 'who gave the ratings, classes or senses, to stand beside the figures')
  .option('--json', 'print the figures as JSON')
  .withEncoding()
  .optionsGroup('The second-order model, which is the rival on ratings:')
  .option('--properties <corpus...>', 'CoNLL-U to take noun properties from (default: the model’s tuples)')
  .addOption(
    new Option('--kinds <kind...>', 'the properties to use')
      .choices(PROPERTY_KINDS)
      .default(DEFAULTS.kinds, 'all'),
  )
  .withChoice('--weighting <name>', 'of counts', WEIGHTINGS, DEFAULTS.weighting)
  .withChoice('--similarity <name>', 'of vectors', SIMILARITIES, DEFAULTS.similarity)
  .withExamples(
    'evaluate news.verbscope --test news.test.tuples --pseudo news.pseudo.tuples --json',
    'evaluate sweep/*.verbscope --classes levin.tsv --labelled-by "Levin (1993)"',
  )
  .action(async (paths: string[], flags: Flags) => {
    if (!flags.test && !flags.pseudo && !flags.ratings && !flags.classes && !flags.readings) {
      throw new UserError('Say what to evaluate on: --test, --pseudo, --ratings, --classes or --readings.');
    }
    if (flags.lsc && !flags.pseudo) throw new UserError('--lsc needs --pseudo.');
    const findings = await evaluate(openers(paths, flags), flags);
    const json = paths.map((model, i) => {
      const parts = findings.map(({ key, title, results, credit }) => {
        const heading = paths.length > 1 ? `${model}: ${title}` : title;
        noteWarnings(results[i].card.warnings.map((warning) => `${heading}. ${warning}`));
        if (!flags.json) printScores(heading, results[i].card);
        const company = paths.length > 1 && {
          shared: results[i].shared,
          against: namedContests(paths, results[i]),
        };
        return [key, { ...results[i].result, ...credit, ...company }] as const;
      });
      return { model, ...Object.fromEntries(parts) };
    });
    if (flags.json) printLines([JSON.stringify(paths.length > 1 ? json : json[0], null, 2)]);
    else for (const { title, results } of findings) printContests(title, paths, results);
  });

/** A single model is read once. Several are read for each measure, so that one at a time is in memory. */
function openers(paths: string[], flags: Flags): (() => Run)[] {
  if (paths.length > 1) return paths.map((path) => () => loadScoringRun(path, flags));
  const run = loadScoringRun(paths[0], flags);
  return [() => run];
}

async function evaluate(runs: (() => Run)[], flags: Flags): Promise<Finding[]> {
  const { test, pseudo, ratings, classes, properties, encoding, labelledBy = null } = flags;
  const tests = testsOf(runs, noteDropped);
  const file = (name: string) => ({ name, encoding, bytes: () => readInput(name) });
  const corpus = (paths: string[]) => ({ name: paths.join(', '), files: corpusAt(paths), encoding });
  const credited = (what: string, path: string) => ({
    title: `${what} of ${creditOf(path, labelledBy ?? '')}`,
    credit: { labelledBy },
  });
  const findings: Finding[] = [];
  if (test) {
    const tuples = standsForCorpus({ name: test, path: test }) ? corpus([test]) : loadTuples(test, encoding);
    findings.push({
      key: 'heldOut',
      title: `Held-out tuples of ${test}`,
      results: await tests.heldOut(tuples),
    });
  }
  if (pseudo) {
    const results = tests.pseudoWord(file(pseudo), flags.lsc);
    findings.push({ key: 'pseudoWord', title: `Pseudo-words of ${pseudo}`, results });
  }
  if (ratings) {
    const results = await tests.ratings(file(ratings), flags, properties && corpus(properties));
    findings.push({ key: 'ratings', ...credited('Ratings', ratings), results });
  }
  if (classes) {
    const results = tests.classes(file(classes));
    findings.push({ key: 'classes', ...credited('Verb classes', classes), results });
  }
  if (flags.readings) {
    const results = await tests.readings(corpus([flags.readings]), flags.key);
    findings.push({ key: 'readings', ...credited('Senses', flags.readings), results });
  }
  return findings;
}
