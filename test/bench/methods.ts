// Every method and baseline on every measure. `methods(['deep'], ['mixed'])` makes a part of the tables.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { seedAgreement } from '../../core/analysis/compare/align.ts';
import { findCorpusFiles } from '../../core/corpus/conllu/files.ts';
import { readTuples } from '../../core/corpus/read-tuples.ts';
import { classesMeasure } from '../../core/evaluation/classes.ts';
import { readClasses, readRatings } from '../../core/evaluation/gold-tables.ts';
import { heldOutMeasure } from '../../core/evaluation/held-out.ts';
import { withoutRatedPairs } from '../../core/evaluation/leave-out.ts';
import { extractProperties } from '../../core/evaluation/noun-properties.ts';
import { readPseudoPairs } from '../../core/evaluation/pseudo-pairs.ts';
import { pseudoWordMeasure } from '../../core/evaluation/pseudo-word.ts';
import { ratingsMeasure } from '../../core/evaluation/ratings.ts';
import { secondOrderSchema } from '../../core/evaluation/second-order-options.ts';
import { senses } from '../../core/evaluation/senses/disambiguate.ts';
import { readTagged } from '../../core/evaluation/senses/instances.ts';
import { PINNINGS, senseOptionsSchema } from '../../core/evaluation/senses/options.ts';
import { pinSense } from '../../core/evaluation/senses/pin-sense.ts';
import { readRun } from '../../core/formats/read-run.ts';
import { bundledWordNet } from '../../core/hierarchy/wordnet.ts';
import { clustersOnly } from '../../core/model/own-counts.ts';
import { trainCourse, trainRun } from '../../core/run/train.ts';
import { benchFile, workFile } from './inputs.ts';
import { printTable, verbscope, whole } from './measure.ts';

/** The default comes last. The baselines' rows are on the items that it scores. */
const MODELS = {
  'Root only': ['--method', 'eps-a', '--mdl-weight', '1e9'],
  lsc: ['--method', 'lsc'],
  nps: ['--method', 'nps'],
  'eps-a': ['--method', 'eps-a'],
  'eps-b': ['--method', 'eps-b'],
  deep: [],
};
const CLUSTERS = { mixed: 50, wiki: 100, large: 100 };
const SEEDS = [1, 2, 3];
const MIXED_CORPORA = 'ewt-train ewt-dev ewt-test gum pud childes craft onestop-adv'.split(' ');
const LSC_RIVAL = 'LSC, frame as argument';
const TARGET_SENSES = ['say.01', 'tell.01'];
const SENSE_OPTIONS = senseOptionsSchema.parse({});
const LABELLERS =
  'The ratings are SP-10K’s, by crowd workers (Zhang, Ding and Song 2019). The classes are by Levin (1993), and ' +
  'by Kipper Schuler, Palmer and others (VerbNet 3.4). The senses are by PropBank’s annotators, on the English Web Treebank, ' +
  'whose sentences are among those of `mixed`, without their senses.';

const dataFile = (name) => join(process.env.VERBSCOPE_TEST_DATA!, name);
const read = (reader, path, ...more) => reader(readFileSync(path), { name: path }, ...more);
const corpusOf = (names) => ({ files: findCorpusFiles(names.map(dataFile)), hierarchy: bundledWordNet() });
const alone = (measure, scores) => measure.judge([scores])[0];

const percent = (share) => (100 * share).toFixed(1);
const bits = (value) => value.toFixed(2);
const index = (value) => (value === null ? '–' : value.toFixed(3));
const within = (format, value, interval) =>
  interval ? `${format(value)} ± ${format((interval[1] - interval[0]) / 2)}` : format(value);
const spearman = (result) => within(index, result.spearman, result.interval);
const f1 = (result) => within(index, result.f1, result.interval);

export async function methods(names = Object.keys(MODELS), data = Object.keys(CLUSTERS)) {
  for (const name of data) await tablesFor(name, name === 'large' ? ['deep'] : names);
  console.log(`± is half the width of a 95% interval. ${LABELLERS}\n`);
}

function train(data, name, seed) {
  console.error(`  ${name} on ${data}, seed ${seed}`);
  const path = workFile('method');
  const flags = ['--clusters', CLUSTERS[data], '--seed', seed, ...MODELS[name], '-o', path];
  const [program, ...rest] = verbscope('train', benchFile(`${data}.train`), ...flags);
  execFileSync(program, rest, { stdio: 'pipe' });
  return readRun(readFileSync(path), name);
}

/** Seed agreement, senses and noun properties are for `mixed` alone. */
async function tablesFor(data, names) {
  const isMixed = data === 'mixed';
  const held = heldOutMeasure(read(readTuples, benchFile(`${data}.test`)).tuples);
  const { pairs } = read(readPseudoPairs, benchFile(`${data}.pseudo`), []);
  const pseudo = (run, withLsc = false) => pseudoWordMeasure(() => pairs, withLsc).score(run).result;
  const rated = ['dobj', 'nsubj'].flatMap(
    (slot) => read(readRatings, dataFile(`ratings/sp10k-${slot}.tsv`)).rows,
  );
  const ratings = ratingsMeasure(rated, secondOrderSchema.parse({}));
  const lists = ['levin-1993', 'verbnet-3.4'].map((list) =>
    classesMeasure(read(readClasses, dataFile(`classes/${list}.tsv`)).rows),
  );
  const tagged = isMixed && { training: await taggedSenses('train'), test: await taggedSenses('test') };

  let run;
  const scoresOf = (each, withLsc = false) => ({
    heldScores: held.score(each),
    pseudo: pseudo(each, withLsc),
    ratings: alone(ratings, ratings.score(each)),
  });
  const results = names.flatMap((name) => {
    run = train(data, name, 1);
    const withLsc = isMixed && name === 'deep';
    const whole = {
      name: name.includes(' ') ? name : `\`${name}\``,
      ...scoresOf(run, withLsc),
      keptEdges: run.log.at(-1).keptEdges,
      classes: lists.map((list) => alone(list, list.score(run))),
      senses: tagged && senses(run, tagged.training, tagged.test, { ...SENSE_OPTIONS, lsc: withLsc }),
      agreement: isMixed && seedAgreement(run, train(data, name, 2)),
    };
    if (!run.ownWeights) return [whole];
    return [{ name: `${whole.name}, clusters alone`, ...scoresOf(clustersOnly(run)) }, whole];
  });
  const unrated = trainRun(
    { name: '', tuples: withoutRatedPairs(run.tuples, rated).training },
    run.model.prior?.hierarchy ?? null,
    run.settings,
    { threads: availableParallelism() },
  );

  console.log(`\`${data}\`, ${CLUSTERS[data]} clusters\n`);
  printTuples(results, held, data !== 'wiki');
  printGold(
    results,
    isMixed && (await ratingsWithCorpus(rated, run)),
    alone(ratings, ratings.score(unrated)),
  );
  if (tagged) printPinned(run, tagged);
  if (data === 'large' || names.at(-1) !== 'deep') return;
  printTable(
    ['Seed of `deep`', 'Bits', 'Clusters alone', 'Pseudo-words, %', 'Clusters alone'],
    SEEDS.map((seed) => {
      const each = seed === 1 ? run : train(data, 'deep', seed);
      const [own, choices] = [alone(held, held.score(each)), pseudo(each)];
      return [
        seed,
        bits(own.bits),
        bits(own.clustersOnly.bits),
        percent(choices.accuracy),
        percent(choices.clustersOnly.accuracy),
      ].map(String);
    }),
  );
}

async function taggedSenses(part) {
  const corpus = corpusOf([`senses/en-ewt-propbank-${part}.conllu.gz`]);
  return (await readTagged(corpus, SENSE_OPTIONS.key)).tagged;
}

async function ratingsWithCorpus(rated, run) {
  const { properties } = await extractProperties(
    corpusOf(MIXED_CORPORA.map((name) => `corpora/en-${name}.conllu.gz`)),
  );
  const measure = ratingsMeasure(rated, secondOrderSchema.parse({}), properties);
  return alone(measure, measure.score(run));
}

/** Rows name their cells, and a column that no row fills is left out. */
function printRows(columns, rows) {
  const filled = Object.entries(columns).filter(([key]) => rows.some((row) => row?.[key]));
  printTable(
    filled.map(([, heading]) => heading),
    rows.filter(Boolean).map((row) => filled.map(([key]) => row[key] || '')),
  );
}

function printTuples(results, held, hasFrames) {
  const shared = held.judge(results.map(({ heldScores }) => heldScores));
  const own = results.map(({ heldScores }) => alone(held, heldScores));
  const { pseudo } = results.at(-1);
  const columns = {
    name: 'Method',
    bits: 'Held-out bits',
    scored: 'Tokens scored, %',
    shared: `Bits on the ${percent(shared[0].comparedTokens / shared[0].tokens)}% that all score`,
    pseudo: 'Pseudo-words, %',
    agreement: 'Seed agreement, %',
    keptEdges: 'Kept edges',
  };
  printRows(columns, [
    hasFrames && {
      name: 'Verb-frame counts',
      pseudo: within(percent, pseudo.baseline, pseudo.baselineInterval),
    },
    {
      name: 'Without clusters',
      bits: within(bits, own.at(-1).baseline, own.at(-1).baselineInterval),
      shared: bits(shared.at(-1).baseline),
    },
    pseudo.lsc && { name: LSC_RIVAL, pseudo: within(percent, pseudo.lsc.accuracy, pseudo.lsc.interval) },
    ...results.map((result, i) => ({
      name: result.name,
      bits: within(bits, own[i].bits, own[i].interval),
      scored: percent(own[i].scoredShare),
      shared: bits(shared[i].bits),
      pseudo: within(percent, result.pseudo.accuracy, result.pseudo.interval),
      agreement: result.agreement && percent(result.agreement),
      keptEdges: result.keptEdges !== undefined && whole(result.keptEdges),
    })),
  ]);
}

function printGold(results, withCorpus, unrated) {
  const last = results.at(-1);
  const byRelation = (ratings, pick) =>
    Object.fromEntries(ratings.relations.map((each) => [each.relation, spearman(pick(each))]));
  const byList = (classes, pick) => ({ levin: f1(pick(classes[0])), verbnet: f1(pick(classes[1])) });
  const columns = {
    name: 'Method',
    obj: 'Object ratings, ρ',
    subj: 'Subject ratings, ρ',
    rated: 'Pairs scored, %',
    levin: `Levin F1 (${whole(last.classes[0].comparedVerbs)} verbs)`,
    verbnet: `VerbNet F1 (${whole(last.classes[1].comparedVerbs)} verbs)`,
    senses: 'Senses, %',
  };
  printRows(columns, [
    { name: 'Counts', ...byRelation(last.ratings, (each) => each.baseline) },
    { name: 'Second-order, from the tuples', ...byRelation(last.ratings, (each) => each.secondOrder) },
    withCorpus && {
      name: 'Second-order, from the corpora',
      ...byRelation(withCorpus, (each) => each.secondOrder),
    },
    { name: 'Random clusters', ...byList(last.classes, (each) => each.random) },
    last.classes[0].framesOnly && { name: 'Frames only', ...byList(last.classes, (each) => each.framesOnly) },
    last.senses && {
      name: 'Most frequent sense',
      senses: within(percent, last.senses.baseline, last.senses.baselineInterval),
    },
    last.senses && {
      name: 'The same, by frame',
      senses: within(percent, last.senses.frameBaseline, last.senses.frameInterval),
    },
    last.senses?.lsc && {
      name: LSC_RIVAL,
      senses: within(percent, last.senses.lsc.accuracy, last.senses.lsc.interval),
    },
    ...results.map((result) => ({
      name: result.name,
      ...byRelation(result.ratings, (each) => each),
      rated: percent(result.ratings.scoredShare),
      ...(result.classes && byList(result.classes, (each) => each)),
      senses: result.senses && within(percent, result.senses.accuracy, result.senses.interval),
    })),
    unrated.clustersOnly && {
      name: 'Rated pairs left out, clusters alone',
      ...byRelation(unrated, (each) => each.clustersOnly),
    },
    { name: `Rated pairs left out, ${last.name}`, ...byRelation(unrated, (each) => each) },
  ]);
}

function printPinned(run, tagged) {
  const [coarse, byFrame] = PINNINGS.map((pinning) => {
    const options = { ...SENSE_OPTIONS, targets: TARGET_SENSES, pinning };
    const { course, judge } = pinSense(run, tagged, options);
    return judge(trainCourse(course, { threads: availableParallelism() }));
  });
  const rows = {
    'Most frequent sense': coarse.baseline,
    'Without pins': coarse.unpinned,
    'Pinned to one cluster': coarse.pinned,
    'Pinned by frame': byFrame.pinned,
  };
  printTable(
    [`Finding ${TARGET_SENSES.join(' and ')} (${coarse.tokens} tokens)`, 'Precision', 'Recall', 'F'],
    Object.entries(rows).map(([name, { precision, recall, f }]) => [
      name,
      ...[precision, recall, f].map(index),
    ]),
  );
}
