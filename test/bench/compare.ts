import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { alignClusters } from '../../core/analysis/compare/align.ts';
import { evidenceBeside } from '../../core/cli/evidence-files.ts';
import { alternationsOf } from '../../core/engine/compare/compare-runs.ts';
import { readRun } from '../../core/formats/read-run.ts';
import { workFile } from './inputs.ts';
import { measure, printTable, verbscope } from './measure.ts';
import { realModel } from './real-inputs.ts';

const CORPORA = ['ewt-train', 'ewt-dev', 'ewt-test', 'gum', 'pud', 'childes', 'craft', 'onestop-adv'];
/** Levin's main classes that take part in each. */
const LEVIN_CLASSES = {
  causative: /\t45\./,
  dative: /\t(11\.[13]|13\.[13]|17\.1|37\.1)\b/,
  conative: /\t(12|18\.[12]|19|21\.1|39\.[12])\b/,
  locative: /\t(9\.7|25\.1)\b/,
};

const dataFile = (...path) => join(process.env.VERBSCOPE_TEST_DATA ?? '', ...path);

/** Two seeds of 100 clusters on the English corpora, unless two such models are named. */
export function compare(paths = trainSeeds()) {
  const [a, b] = paths.map((path) => readRun(readFileSync(path), path));
  const [before, started] = [process.cpuUsage(), performance.now()];
  const { pairs, splits, merges } = alignClusters(a, b);
  const seconds = [process.cpuUsage(before).user / 1e6, (performance.now() - started) / 1e3];
  printTable(
    ['Aligning, CPU s', 'Wall s', 'Pairs', 'Splits', 'Merges'],
    [[...seconds.map((time) => time.toFixed(2)), pairs.length, splits.length, merges.length]],
  );

  alternations();
}

export function alternations(path = realModel('large').path) {
  const run = readRun(readFileSync(path), path);
  const lines = readFileSync(dataFile('classes', 'levin-1993.tsv'), 'utf8').split('\n');
  const evidence = evidenceBeside(path, run);
  const rows = Object.entries(LEVIN_CLASSES).map(([name, classes]) => {
    const gold = new Set(lines.filter((line) => classes.test(line)).map((line) => line.split('\t')[0]));
    const verbs = alternationsOf(run, evidence, name as any).map(({ verb }) => verb);
    const ranks = verbs.flatMap((verb, at) => (gold.has(verb) ? [at + 1] : []));
    const precision = ranks.reduce((sum, rank, found) => sum + (found + 1) / rank, 0) / ranks.length;
    const shares = [precision, ranks.length / verbs.length].map((share) => share.toFixed(2));
    return [name, verbs.length, ranks.length, ...shares, verbs.slice(0, 5).join(', ')];
  });
  printTable(
    ['Alternation', 'Verbs ranked', 'In its classes', 'Average precision', 'Chance', 'First five'],
    rows,
  );
}

function trainSeeds() {
  const tuples = workFile('english.tuples');
  measure(
    ...verbscope(
      'extract',
      ...CORPORA.map((name) => dataFile('corpora', `en-${name}.conllu.gz`)),
      '-o',
      tuples,
    ),
  );
  measure(
    ...verbscope(
      'sweep',
      tuples,
      '--clusters',
      100,
      '--frames',
      30,
      '--seed',
      '1,2',
      '-o',
      workFile('english'),
    ),
  );
  return [1, 2].map((seed) => join(workFile('english'), `seed-${seed}.verbscope`));
}
