import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { writeModelFile } from '../../core/formats/model-file.ts';
import { CLI, tabbed, workplace } from '../support/command-line.ts';
import { toyRun } from '../support/toy-run.ts';

const STIMULI = tabbed([
  '1 sip obj tea',
  '3 eat obj xyzzy',
  '2 eat obj <UNKNOWN>',
  '1 gulp obj tea',
  '1 sip obj tea',
]);

const toyPlace = (files = {}) => workplace({ m: writeModelFile(toyRun()), stimuli: STIMULI, ...files });
const rowsOf = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));

test('prob gives one line for each tuple, in order', () => {
  expect(rowsOf(toyPlace().succeed('prob m stimuli'))).toEqual([
    [`${15 / 256}`, '1', 'sip', 'obj', 'tea'],
    ['0', '3', 'eat', 'obj', 'xyzzy', '# unknown: xyzzy'],
    [`${9 / 16}`, '2', 'eat', 'obj', '<UNKNOWN>'],
    ['0', '1', 'gulp', 'obj', 'tea', '# unknown: gulp'],
    [`${15 / 256}`, '1', 'sip', 'obj', 'tea'],
  ]);
});

test('clusterprob starts with the likeliest clusters', () => {
  const { succeed } = toyPlace();
  expect(rowsOf(succeed('clusterprob m stimuli')).map((row) => row.slice(0, 3).join(' '))).toEqual([
    '0 0.8 1',
    '1 1 3',
    '1 1 2',
    'NA 0 1',
    '0 0.8 1',
  ]);
  expect(rowsOf(succeed('clusterprob m stimuli --top 2'))[0].join(' ')).toBe('0 0.8 1 0.2 1 sip obj tea');
});

test('evaluate gives the figures worked out by hand', () => {
  const { succeed, fail } = toyPlace({ pairs: tabbed(['1 sip obj tea', '1 eat obj tea']) });
  const bits = (2 * Math.log2(256 / 15) + 2 * Math.log2(16 / 9)) / 4;
  expect(JSON.parse(succeed('evaluate m --test stimuli --pseudo pairs --json').stdout)).toMatchObject({
    heldOut: { bits: expect.closeTo(bits, 12), scoredShare: 0.5 },
    pseudoWord: { accuracy: 1, baseline: 0 },
  });
  expect(succeed('evaluate m --test stimuli').stdout).toMatch(/Model +2\.46 .*can score 50\.0% of 8 tokens/s);
  expect(fail('evaluate m')).toContain('--test, --pseudo');
});

test('check passes a sound model, and names the fault of another', () => {
  const faulty = toyRun();
  faulty.model.verbProb[0] = 0.5;
  const { succeed, fail } = toyPlace({ faulty: writeModelFile(faulty) });
  succeed('check m');
  expect(fail('check faulty')).toContain('faulty has 1 faulty distribution');
});

test('exported parameters score as the model does, and never replace it', () => {
  const { succeed, fail } = toyPlace();
  succeed('export m --format params -o m.params');
  expect(succeed('prob m.params stimuli').stdout).toBe(succeed('prob m stimuli').stdout);
  expect(fail('export m --format json -o m')).toContain('m is an input');
});

test('a truncated model and swapped arguments get their cause', () => {
  const { fail } = toyPlace({
    cut: writeModelFile(toyRun()).subarray(0, 2000),
    tuples: tabbed(['1 eat obj tea']),
  });
  expect(fail('print cut')).toMatch(/cut: .*truncated/);
  expect(fail('prob tuples m')).toContain('tuples is not a model: it looks like a tuple file');
});

test('a closed pipe ends the output quietly', async () => {
  const { folder } = toyPlace({ stimuli: STIMULI.repeat(20_000) });
  const child = spawn(process.execPath, [CLI, 'prob', 'm', 'stimuli'], { cwd: folder });
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
});

test('every command has help with an example of itself', () => {
  const { succeed } = workplace();
  const names = [...succeed('--help').stdout.matchAll(/^ {2}([a-z][\w-]+)(, \S+)? {2}/gm)].map(
    ([, name]) => name,
  );
  expect(names).toEqual(expect.arrayContaining(['open', 'train', 'export', 'params2cluster', 'pac-train']));
  for (const name of names.filter((name) => name !== 'help')) {
    expect(succeed(`${name} --help`).stdout).toMatch(new RegExp(`Examples?:\\n +verbscope ${name} `));
  }
});
