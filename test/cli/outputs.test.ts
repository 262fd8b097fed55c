import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { outputKindOf } from '../../core/cli/output-kinds.ts';
import { ENTRY_FORMAT_NAMES, EXPORT_FORMAT_NAMES } from '../../core/formats/export-formats.ts';
import { exportRun } from '../../core/formats/export.ts';
import { writeModelFile } from '../../core/formats/model-file.ts';
import { readRun } from '../../core/formats/read-run.ts';
import { FARM, OTHER_CORPUS } from '../corpus/farm.ts';
import { KITCHEN_TUPLES, tabbed, workplace } from '../support/command-line.ts';
import { toyRun } from '../support/toy-run.ts';

const SMALL = '--hierarchy wordnet --clusters 2 --iterations 4 --threads 1';
const MODEL = writeModelFile(toyRun());
const TOY_TUPLES = tabbed(['3 eat adv:prt fast up']);
const OWN_TUPLES = tabbed(['7 mend obj net']);

function contents(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true });
  return files.map((file) => [
    file.name,
    file.isFile() && readFileSync(`${file.parentPath}/${file.name}`, 'latin1'),
  ]);
}

test.each([
  [
    'extract -o sea.conllu farm.conllu',
    'sea.conllu',
    OTHER_CORPUS,
    /is a CoNLL-U corpus, and this command writes a tuple/,
  ],
  ['extract farm.conllu -o t', 't.evidence', 'What the witness said', /is not an evidence file/],
  ['extract farm.conllu --split-by genre -o t.tsv', 't.news.tsv', OWN_TUPLES, /other data/],
  ['split tuples -o t', 't.test.tuples', OWN_TUPLES, /other data/],
  [`train tuples ${SMALL} -o sea.conllu`, 'sea.conllu', OTHER_CORPUS, /is a CoNLL-U corpus/],
  [`train tuples ${SMALL} --checkpoint-every 2 -o n.verbscope`, 'n.4.verbscope', MODEL, /other data/],
  ['resume m toy -i 2 --checkpoint-every 2 -o n', 'n.2', MODEL, /other data/],
  ['pac-train -c 2 -i 2 -o 2 wordnet tuples n', 'n.tmp2', MODEL, /other data/],
  [`sweep tuples ${SMALL} -o grid`, 'grid/summary.tsv', 'verb\tnote\n', /is not a sweep’s summary/],
  [
    `sweep tuples ${SMALL} --seed 1,2 --checkpoint-every 2 -o grid`,
    'grid/seed-2.2.verbscope',
    MODEL,
    /other data/,
  ],
  ['params2cluster m diff', 'm_cluster_diff', MODEL, /is a Verbscope model/],
  ['export m --format tsv -o other', 'other', MODEL, /is a Verbscope model/],
  ['export m --format tsv -o ratings.tsv', 'ratings.tsv', 'verb\tnoun\trating\n', /is not an exported table/],
  [
    'export m --format latex -o paper.tex',
    'paper.tex',
    '\\documentclass{article}\n',
    /is not exported LaTeX/,
  ],
])('"%s" spares %s, unless it is forced', (call, name, content, message) => {
  const { folder, path, write, read, fail, succeed } = workplace({
    'farm.conllu': FARM,
    m: MODEL,
    toy: TOY_TUPLES,
  });
  mkdirSync(path('grid'));
  write(name, content);
  const before = contents(folder);
  const refusal = fail(call);
  expect(refusal).toMatch(message);
  expect(refusal).not.toContain('Iteration');
  expect(contents(folder)).toEqual(before);

  succeed(`${call} --force`);
  expect(read(name).equals(Buffer.from(content))).toBe(false);
  succeed(call);
});

test('senses does not write its labels over another corpus', () => {
  const { fail } = workplace({ 'farm.conllu': FARM, 'sea.conllu': OTHER_CORPUS, m: MODEL });
  expect(fail('senses m --train farm.conllu --label farm.conllu -o sea.conllu')).toMatch(
    /sea.conllu is a CoNLL-U corpus/,
  );
});

test('every export is known again as its own kind, so that it can be made again', () => {
  const { succeed, read, write, path } = workplace({ m: '' });
  succeed('train tuples --method lsc --frames 1 --clusters 2 --iterations 1 --threads 1 -o m');
  const run = readRun(read('m'), 'm');
  const exports = [
    ...EXPORT_FORMAT_NAMES.map((format) => ({ format })),
    ...ENTRY_FORMAT_NAMES.map((format) => ({ format, verb: 'eat' })),
  ];
  for (const options of exports) {
    write('out', exportRun(run, { ...options, score: 'skew' }));
    expect(outputKindOf(path('out'))).toBe(options.format);
  }
});

test('a typed name takes another run of its kind', () => {
  const { succeed, read } = workplace({ 'farm.conllu': FARM, m: MODEL, t: KITCHEN_TUPLES });
  succeed(`train tuples ${SMALL} -o m`);
  succeed('extract farm.conllu -o t');
  expect(readRun(read('m'), 'm').log).toHaveLength(4);
  expect(String(read('t'))).toContain('tractor');
});

test('a command that carries names and notes over can be run again', () => {
  const notes = [{ cluster: 0, verb: null, name: 'meals', note: '' }];
  const { succeed } = workplace({ m: writeModelFile({ ...toyRun(), notes }), toy: TOY_TUPLES });
  for (const call of ['export m --format model -o copy', 'resume m toy -i 1 -o longer']) {
    succeed(call);
    succeed(call);
  }
});

test('a gzipped namesake does not take a tuple file’s sentences', () => {
  const { succeed, fail } = workplace({ 'farm.conllu': FARM, 'sea.conllu': OTHER_CORPUS });
  succeed('extract farm.conllu -o t');
  expect(fail('extract sea.conllu -o t.gz')).toContain('t.evidence holds the sentences of t.');
});
