// Every command that works on a model or its tuples, on real text.
import { join } from 'node:path';
import { workFile } from './inputs.ts';
import { measure, printTable, verbscope, whole } from './measure.ts';
import { CORPORA, realModel, realTuples } from './real-inputs.ts';

const outside = (path) => join(process.env.VERBSCOPE_TEST_DATA!, path);

/** `out` is the start of the names of all that is written. */
export function callsOn({ tuples, model, other, out }) {
  const exported = (format, ...flags) => [
    'export',
    model,
    '--format',
    format,
    ...flags,
    '-o',
    `${out}.${format}${flags.length}`,
  ];
  return {
    split: ['split', tuples, '-o', out],
    'resume, 1 iteration': ['resume', model, '--iterations', 1, '-o', `${out}.resumed`],
    print: ['print', model],
    check: ['check', model],
    'prob, of a tenth': ['prob', model, `${out}.test.tuples`],
    'clusterprob, of a tenth': ['clusterprob', model, `${out}.test.tuples`],
    compare: ['compare', model, other],
    'evaluate --test': ['evaluate', model, '--test', `${out}.test.tuples`],
    'evaluate --pseudo': ['evaluate', model, '--pseudo', `${out}.pseudo.tuples`],
    'evaluate --ratings': ['evaluate', model, '--ratings', outside('ratings/sp10k-dobj.tsv')],
    'evaluate --classes': ['evaluate', model, '--classes', outside('classes/levin-1993.tsv')],
    senses: ['senses', model, '--train', outside('senses/en-ewt-propbank-dev.conllu.gz')],
    'export, a table': exported('tsv'),
    'export, a page': exported('html'),
    'export, an entry': exported('html', '--verb', 'take'),
    'export, `.params`': exported('params'),
  };
}

function timeCommands(corpus) {
  const [tuples, model] = [realTuples(corpus), realModel(corpus)];
  const calls = callsOn({
    tuples: tuples.path,
    model: model.path,
    other: realModel(corpus, 2).path,
    out: workFile(`${corpus}-out`),
  });
  return {
    extract: tuples,
    train: model,
    ...Object.fromEntries(
      Object.entries(calls).map(([name, call]) => [name, measure(...verbscope(...call))]),
    ),
  };
}

export function commands() {
  const corpora = Object.keys(CORPORA);
  const all = corpora.map(timeCommands);
  printTable(
    ['Command', ...corpora.flatMap((corpus) => [`\`${corpus}\`: s`, 'MB'])],
    Object.keys(all[0]).map((name) => [
      name,
      ...all.flatMap((each) => [each[name].seconds.toFixed(1), whole(each[name].megabytes)]),
    ]),
  );
}
