import { join } from 'node:path';
import { type Census, censusOf } from '../../analysis/contrast/census.ts';
import { type ContrastSummary, contrasting, filterDifferences } from '../../analysis/contrast/contrast.ts';
import { describeBase, FEATURE_KINDS, featureTitle } from '../../analysis/contrast/features.ts';
import { FEWEST_UNITS } from '../../analysis/contrast/permutation.ts';
import { type DifferenceRow, namingRows } from '../../analysis/contrast/rows.ts';
import { sidesOf, unitsOf } from '../../analysis/contrast/sides.ts';
import { holdsTuples } from '../../analysis/scope.ts';
import { tokensOf } from '../../analysis/tokens.ts';
import { attempt } from '../../base/attempt.ts';
import { finish } from '../../base/steps.ts';
import { UserError } from '../../base/user-error.ts';
import { CONDITION_FORMS, parseCondition, writeConditions } from '../../corpus/condition.ts';
import { evidencePathFor } from '../../corpus/evidence/layout.ts';
import {
  basisOf,
  countAll,
  isWorthCounting,
  keepCounts,
  restoreCounts,
} from '../../engine/contrast/kept-counts.ts';
import { makeFolder, sweep } from '../../engine/library/folders.ts';
import { homeFolder } from '../../engine/library/home.ts';
import { contrastTable, rateOf } from '../../formats/contrast-table.ts';
import { contrastMethodsText } from '../../formats/methods.ts';
import { tableToTsv } from '../../formats/table.ts';
import { evidenceBeside } from '../evidence-files.ts';
import { loadRun } from '../inputs.ts';
import { wholeNumber } from '../options.ts';
import { Subcommand } from '../subcommand.ts';
import { counted, inColumns, note, printLines } from '../terminal.ts';

interface Flags {
  a: string[];
  b: string[];
  unit: string;
  kind?: string;
  verb?: string;
  top?: number;
  seed: number;
  json?: boolean;
  tsv?: boolean;
  methods?: boolean;
}

const PRINTED = 30;
const DAYS_KEPT = 30;
const another = (condition: string, earlier: string[] = []) => [...earlier, condition];

export const contrastCommand = new Subcommand('contrast')
  .description('compare two parts of a model’s corpus')
  .argument('<model>', 'a Verbscope model, with its evidence file beside it')
  .requiredOption('--a <condition>', `side A: ${CONDITION_FORMS}; may be repeated`, another)
  .requiredOption('--b <condition>', 'side B', another)
  .option('--unit <key>', 'what is permuted, such as speaker', 'document')
  .withChoice('--kind <kind>', 'list only these', FEATURE_KINDS)
  .option('--verb <verb>', 'list only this verb’s')
  .option(
    '--top <n>',
    `how many to list (default: ${PRINTED} findings; all rows with --json or --tsv)`,
    wholeNumber(1, 1e7),
  )
  .option('--seed <n>', 'of the permutations', wholeNumber(0, 2 ** 31 - 1), 1)
  .option('--json', 'print JSON')
  .option('--tsv', 'print a table for R or a spreadsheet')
  .option('--methods', 'print a paragraph for a paper')
  .withExamples(
    'contrast gum.verbscope --a genre=news --b genre=fiction',
    "contrast speech.verbscope --a 'year<1900' --b year=1900..1945 --json",
  )
  .action((path: string, flags: Flags) => {
    if ([flags.json, flags.tsv, flags.methods].filter(Boolean).length > 1)
      throw new UserError('Choose one of --json, --tsv and --methods.');
    const question = { a: flags.a.map(parseCondition), b: flags.b.map(parseCondition), unit: flags.unit };
    const run = loadRun(path);
    if (!holdsTuples(run)) throw new UserError(`${path} holds no tuples, so nothing can be counted.`);
    const evidence = evidenceBeside(path, run);
    if (!evidence)
      throw new UserError(
        `A contrast needs the sentences in ${evidencePathFor(path)}. Train on tuples that have theirs beside them.`,
      );
    if (evidence.isFormat1)
      note('These sentences were kept without their metadata. Extract the corpus again to use it.');
    const census = censusOf(run, tokensOf(run, evidence));
    // A mistyped condition or unit is refused before the wait.
    sidesOf(evidence.sections, question);
    unitsOf(evidence.sections, question.unit);
    if (isWorthCounting(census.run)) countOnce(census);
    const { differences, ...summary } = finish(contrasting(census, question, flags.seed));
    note(...describeSides(summary));
    if (flags.methods) return printLines([contrastMethodsText(summary).trimEnd()]);

    const isForPeople = !flags.json && !flags.tsv;
    const listed = filterDifferences(differences, { ...flags, findingsOnly: isForPeople && !summary.tooFew });
    const rows = finish(namingRows(run, listed.slice(0, flags.top ?? (isForPeople ? PRINTED : undefined))));
    if (flags.json)
      printLines([JSON.stringify({ ...summary, differences: rows.map((row) => inJson(row, summary)) })]);
    else if (flags.tsv) process.stdout.write(tableToTsv(contrastTable(summary, rows)));
    else printLines([describeOutcome(summary), ...(rows.length > 0 ? inText(rows, summary) : [])]);
  });

function countOnce(census: Census): void {
  const folder = join(homeFolder(), 'counts');
  const path = join(folder, basisOf(census));
  if (restoreCounts(path, census)) return;
  note('Counting this model’s clusters, readings and preferences. Its later contrasts will be quick.');
  countAll(census);
  sweep(folder, DAYS_KEPT);
  attempt(() => {
    makeFolder(folder);
    keepCounts(path, census);
  });
}

function describeSides(summary: ContrastSummary): string[] {
  const { question, sizes, overlap, sharedUnits, tooFew } = summary;
  const sides = (['a', 'b'] as const).map((side) => {
    const { words, tokens, documents, units } = sizes[side];
    const amounts = [
      ...(words > 0 ? [counted(words, 'word')] : []),
      counted(tokens, 'verb token'),
      counted(documents, 'document'),
      ...(question.unit === 'document' ? [] : [`${counted(units, 'unit')} by ${question.unit}`]),
    ];
    return `${side.toUpperCase()}: ${writeConditions(question[side])}: ${amounts.join(', ')}.`;
  });
  return [
    ...sides,
    ...(overlap ? [overlap] : []),
    ...(sharedUnits > 0 ? [`Units on both sides, which are compared with themselves: ${sharedUnits}.`] : []),
    ...(tooFew ? [`Too few units: each side needs ${FEWEST_UNITS}. --unit can name another key.`] : []),
  ];
}

function describeOutcome({ tooFew, findings, tested }: ContrastSummary): string {
  if (tooFew) return 'Nothing can be tested. These are the largest differences, and none is a finding.';
  return `${counted(findings, 'finding')} among ${counted(tested, 'difference')} tested, at a false discovery rate of 5%.`;
}

function inText(rows: DifferenceRow[], { hasWords }: ContrastSummary): string[] {
  const figure = (value: number) => (Number.isFinite(value) ? value.toFixed(1) : value > 0 ? '∞' : '-∞');
  const cells = rows.map((row) => {
    const { factor } = rateOf(row.feature, hasWords);
    return [
      ...[row.a, row.b].flatMap(({ count, total, documents }) => [
        String(count),
        figure((factor * count) / total) + (factor === 100 ? '%' : '/M'),
        String(documents),
      ]),
      `${figure(row.logRatio)} (${figure(row.low)}, ${figure(row.high)})`,
      row.tested ? row.q.toPrecision(2) : '',
      row.kind,
      featureTitle(row),
    ];
  });
  const heads = ['A', 'rate', 'docs', 'B', 'rate', 'docs', 'log ratio (95%)', 'q', 'kind', ''];
  return inColumns([heads, ...cells], (column) => column < 8);
}

/** `concept` is a preference's type or noun, and `filler` says which. */
function inJson({ feature, name, ...row }: DifferenceRow, { hasWords }: ContrastSummary) {
  const { verb = null, slot = null, type, noun, frame = null, cluster = null, reading = null } = feature;
  return {
    ...row,
    verb,
    slot,
    concept: type ?? noun ?? null,
    filler: slot === null ? null : type === undefined ? 'word' : 'concept',
    frame,
    cluster,
    reading,
    label: featureTitle({ feature, name, kind: row.kind }),
    per: describeBase(feature, hasWords),
  };
}
