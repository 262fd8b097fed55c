import { readFileSync } from 'node:fs';
import { readTuples } from '../../core/corpus/read-tuples.ts';
import { heldOut } from '../../core/evaluation/held-out.ts';
import { readPseudoPairs } from '../../core/evaluation/pseudo-pairs.ts';
import { pseudoWord } from '../../core/evaluation/pseudo-word.ts';
import { readRun } from '../../core/formats/read-run.ts';
import { estimateMemory } from '../../core/training/memory.ts';
import { asLscData, benchFile, unpacked, workFile } from './inputs.ts';
import { measure, median, printTable, verbscope, whole } from './measure.ts';

const ITERATIONS = 50;
const REPEATS = 3;

/** `cli` is another build's command line. */
function training(model, tuples, { clusters = 100, method = 'deep', threads = 2, cli = '' } = {}) {
  const flags = Object.entries({ method, clusters, iterations: ITERATIONS, threads });
  const args = [
    'train',
    tuples,
    ...flags.flatMap(([flag, value]) => [`--${flag}`, value]),
    '-o',
    workFile(model),
  ];
  return () => (cli ? measure(process.execPath, cli, ...args) : measure(...verbscope(...args)));
}

/** Takes turns, so that a slow spell of the machine hits all alike. */
function medians(contenders) {
  const rounds = Array.from({ length: REPEATS }, () => contenders.map((run) => run?.()));
  return contenders.map(
    (run, i) =>
      run && {
        seconds: median(rounds.map((round) => round[i].seconds)),
        megabytes: Math.max(...rounds.map((round) => round[i].megabytes)),
      },
  );
}

function peer(data) {
  return process.env.LSC_TRAIN && measure(process.env.LSC_TRAIN, 100, ITERATIONS, data, workFile('peer'));
}

const runOf = (model): any => readRun(readFileSync(workFile(model)), model);

/** The share of the clusters in which one verb has over half of the probability. */
function oneVerbShare({ verbProb, clusterCount }) {
  return verbProb.filter((p) => p > 0.5).length / clusterCount;
}

function scores(name) {
  const { model, tuples } = runOf(name);
  const test = readTuples(readFileSync(benchFile('large.test')), { name: 'test' }).tuples;
  const { pairs } = readPseudoPairs(
    readFileSync(benchFile('large.pseudo')),
    { name: 'pseudo' },
    tuples.frames,
  );
  return [
    heldOut(model, test).bits!.toFixed(2),
    (100 * pseudoWord(model, tuples, pairs).accuracy!).toFixed(1),
    whole(100 * oneVerbShare(model)),
  ];
}

export function speed() {
  const cli = process.env.BASELINE_CLI;
  if (!process.env.LSC_TRAIN) console.error('Set LSC_TRAIN to a build of lsc-train to race it.');
  if (!cli) console.error('Set BASELINE_CLI to dist/cli.cjs of another version to race it.');
  const large = unpacked('large.train');
  const wiki = asLscData(unpacked('wiki.train'), [1, 3, 4]);
  const [deep, baseline, many, lsc] = medians(
    [
      training('100', large),
      cli && training('baseline', large, { cli }),
      training('500', large, { clusters: 500 }),
      training('lsc', wiki, { method: 'lsc' }),
    ].map((run) => run || null),
  );
  const oneThread = training('100', large, { threads: 1 })();
  const most = training('1000', large, { clusters: 1000 })();
  const peerOnLarge = peer(asLscData(large, [1, 2, 3, 4]));
  const peerOnWiki = peer(wiki);

  const row = (data, program, result, model = '') =>
    result
      ? [
          [
            data,
            program,
            result.seconds.toFixed(1),
            whole(result.megabytes),
            ...(model ? scores(model) : ['', '', '']),
          ],
        ]
      : [];
  printTable(
    ['Data', 'Program', 'Seconds', 'Peak MB', 'Held-out bits', 'Pseudo-words, %', 'One verb, %'],
    [
      ...row('`large`', '`deep`', deep, '100'),
      ...row('`large`', '`deep`, 1 thread', oneThread),
      ...row('`large`', '`deep`, 500 clusters', many, '500'),
      ...row('`large`', '`deep`, 1,000 clusters', most, '1000'),
      ...row('`large`', '`deep` of the baseline', baseline, 'baseline'),
      ...row('`large`', '`lsc-train`', peerOnLarge),
      ...row('`wiki`', '`lsc`', lsc),
      ...row('`wiki`', '`lsc-train`', peerOnWiki),
    ],
  );

  const { tuples, model, settings } = runOf('100');
  const estimate = estimateMemory({ tuples, hierarchy: model.prior.hierarchy, settings, threads: 2 });
  const ratio = (what, a, b) => (a ? [[what, (a / b).toFixed(2)]] : []);
  printTable(
    ['Ratio', 'Value'],
    [
      ...ratio('`lsc-train` ÷ `deep`, `large`', peerOnLarge?.seconds, deep.seconds),
      ...ratio('Baseline ÷ `deep`', baseline?.seconds, deep.seconds),
      ...ratio('`lsc-train` ÷ `lsc`, `wiki`', peerOnWiki?.seconds, lsc.seconds),
      ...ratio('1 thread ÷ 2 threads', oneThread.seconds, deep.seconds),
      ...ratio('500 clusters ÷ 100', many.seconds, deep.seconds),
      ...ratio('Memory estimate ÷ peak', estimate.bytes / 1e6, deep.megabytes),
    ],
  );
}
