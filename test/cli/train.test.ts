import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { previewTuples } from '../../core/corpus/preview.ts';
import { writeModelFile } from '../../core/formats/model-file.ts';
import { readRun } from '../../core/formats/read-run.ts';
import { CLI, KITCHEN_TUPLES, tabbed, workplace } from '../support/command-line.ts';
import { toyRun } from '../support/toy-run.ts';

const TRAIN = 'train tuples --hierarchy wordnet --clusters 3';

test('every setting reaches the model', () => {
  const { succeed, read } = workplace();
  succeed(
    `${TRAIN} -o m --method eps-a --iterations 2 --seed 7 --mdl-weight 0.5 --precision fixed --start random ` +
      '--start-levels 9 --simple-slots subj --relevant-slots subj,obj --frames 2 --min-count 1.5 ' +
      '--min-verb-count 2 --min-noun-count 3',
  );
  expect(readRun(read('m'), 'm').settings).toEqual({
    method: 'eps-a',
    clusters: 3,
    iterations: 2,
    seed: 7,
    mdlWeight: 0.5,
    precision: 'fixed',
    start: 'random',
    startLevels: 9,
    simpleSlots: ['subj'],
    relevantSlots: ['subj', 'obj'],
    frames: 2,
    minCount: 1.5,
    minVerbCount: 2,
    minNounCount: 3,
  });
});

test('what was read, dropped, filtered and not found goes to standard error', () => {
  const tuples = KITCHEN_TUPLES + tabbed(['5 eat subj:obj girl', '5 eat subj:obj he xyzzy']);
  const { stdout, stderr } = workplace({ tuples }).succeed(
    'train tuples --clusters 2 --iterations 1 --min-count 3 -o m',
  );
  expect(stdout).toBe('');
  expect(stderr).toMatch(/11 lines read, 10 kept, 1 dropped.\n.*fewer heads.*\n +line 10: 5\teat/);
  expect(stderr).toContain('--min-count 3 leaves out 1 tuple (2 tokens)');
  expect(stderr).toMatch(/WordNet 3.0 holds .* such as xyzzy/);
  expect(stderr).toMatch(/1 pronoun \(5 tokens\), such as he/);
  expect(stderr).toContain('Iteration 1 of 1');
});

test('checkpoints resume to the same bytes, whatever the threads', () => {
  const { succeed, read, list } = workplace();
  succeed(`${TRAIN} --iterations 4 --checkpoint-every 2 --threads 1 -o m.verbscope`);
  expect(list()).toEqual(['m.2.verbscope', 'm.4.verbscope', 'm.verbscope', 'tuples', 'wordnet']);
  succeed('resume m.2.verbscope --iterations 2 --threads 2 -o resumed');
  expect(read('resumed').equals(read('m.verbscope'))).toBe(true);
});

test('Latin-1 gets a message that names the way out, which gives the same model as UTF-8', () => {
  const text = tabbed(['3 essen obj Käse', '2 grüßen obj Bär']);
  const { succeed, fail, read, write } = workplace({ tuples: text });
  succeed('train tuples --method lsc -o utf8');
  write('tuples', Buffer.from(text, 'latin1'));
  expect(fail('train tuples --method lsc -o latin')).toContain('--encoding latin1');
  succeed('train tuples --method lsc -o latin --encoding latin1');
  expect(read('latin').equals(read('utf8'))).toBe(true);
});

test.each([
  ['train broken -o old', /line 1 .*fewer heads than the frame has slots/],
  ['train wordnet -o old', /wordnet is not a tuple file: it looks like a PAC hierarchy/],
  ['train tuples --hierarchy tuples -o old', /tuples is not a wordnet/],
  ['train absent -o old', /Cannot read absent: no such file/],
  ['train tuples --clusters 2.5 -o old', /--clusters must be a whole number from 1 to 5000, not "2.5"/],
  ['train tuples --method magic -o old', /--method must be one of deep, /],
  ['train tuples --min-count 99 -o old', /The filters leave no tuple/],
  ['train tuples -o link', /link is an input/],
  [`${TRAIN} -o ./wordnet`, /wordnet is an input/],
  ['train tuples -o nowhere/m', /Cannot write nowhere\/m: there is no folder nowhere/],
  ['train tuples -o .', /must name a file, not a folder/],
  ['train old.2 --checkpoint-every 2 -o old', /old.2 is an input/],
])('"%s" is refused before training, and nothing is lost', (call, message) => {
  const place = workplace({
    old: writeModelFile(toyRun()),
    'old.2': KITCHEN_TUPLES,
    broken: '3\teat\tsubj:obj\tgirl\n',
  });
  symlinkSync(place.path('tuples'), place.path('link'));
  const contents = () => place.list().map((name) => [name, String(place.read(name))]);
  const before = contents();
  const stderr = place.fail(call);
  expect(stderr).toMatch(message);
  expect(stderr).not.toContain('Iteration');
  expect(contents()).toEqual(before);
});

test('a write that stops half-way leaves the older file, and no draft', () => {
  const { folder, read, list, succeed } = workplace();
  succeed(`${TRAIN} --seed 2 -o old`);
  const older = read('old');
  const call = `ulimit -f 2; exec "$0" "$1" ${TRAIN} -o old`;
  const { status, stderr } = spawnSync('sh', ['-c', call, process.execPath, CLI], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect(stderr).toContain('Cannot write old: file too large');
  expect(status).toBe(1);
  expect(read('old')).toEqual(older);
  expect(list()).toEqual(['old', 'tuples', 'wordnet']);
});

test('without --clusters, train and sweep take the number that the form proposes', () => {
  const { succeed, read } = workplace();
  const { stderr } = succeed('train tuples --hierarchy wordnet --iterations 1 -o m');
  succeed('sweep tuples --hierarchy wordnet --iterations 1 -o grid');
  const { tuples, model } = readRun(read('m'), 'm');
  expect(model.clusterCount).toBe(previewTuples(tuples!, null).proposed.clusters);
  expect(read('grid/model.verbscope')).toEqual(read('m'));
  expect(stderr).toContain('many clusters will mix unrelated verbs');
});
