import { sampleCorrelation } from 'simple-statistics';
import { expect, test } from 'vitest';
import { splitCommand } from '../../core/cli/commands/split.ts';
import { writeTuples } from '../../core/corpus/write-tuples.ts';
import { listTuples } from '../../core/evaluation/overlap.ts';
import { writeModelFile } from '../../core/formats/model-file.ts';
import { readRun } from '../../core/formats/read-run.ts';
import { conllu, transitive } from '../evaluation/support.ts';
import { tabbed, workplace } from '../support/command-line.ts';
import { plantedData } from '../support/planted.ts';
import { toyRun, tuple } from '../support/toy-run.ts';

const TRAIN = 'train tuples --hierarchy wordnet --clusters 3 --iterations 15 -o m';
const json = ({ stdout }) => JSON.parse(stdout);

test('evaluate agrees with figures worked out from prob', () => {
  const pairs = [
    ['eat', 'cake', 9, 'drink'],
    ['sip', 'water', 8, 'bake'],
    ['bake', 'tea', 1, 'sip'],
    ['drink', 'apple', 3, 'eat'],
  ];
  const lineOf = (verb, noun, subject = 'cook') => `1 ${verb} subj:obj ${subject} ${noun}`;
  const { succeed, write } = workplace({
    held: tabbed(pairs.map(([verb, noun]) => lineOf(verb, noun))),
    pseudo: tabbed(pairs.flatMap(([verb, noun, , other]) => [lineOf(verb, noun), lineOf(other, noun)])),
    ratings: tabbed(pairs.map(([verb, noun, rating]) => `${verb} dobj ${noun} ${rating}`)),
  });
  write(
    'fits',
    tabbed(pairs.flatMap(([verb, noun]) => [noun, '<NONE>'].map((head) => lineOf(verb, head, '<NONE>')))),
  );
  succeed(TRAIN);
  const prob = (file) => succeed(`prob m ${file}`).stdout.trim().split('\n').map(parseFloat);
  const [pseudo, fits] = [prob('pseudo'), prob('fits')];
  const mean = (of) => pairs.reduce((sum, _, i) => sum + of(i), 0) / pairs.length;
  const pearson = sampleCorrelation(
    pairs.map((_, i) => fits[2 * i] / fits[2 * i + 1]),
    pairs.map(([, , rating]) => rating),
  );
  expect(json(succeed('evaluate m --test held --pseudo pseudo --ratings ratings --json'))).toMatchObject({
    heldOut: {
      bits: expect.closeTo(
        mean((i) => -Math.log2(pseudo[2 * i])),
        9,
      ),
    },
    pseudoWord: { accuracy: mean((i) => Number(pseudo[2 * i] > pseudo[2 * i + 1])) },
    ratings: { pearson: expect.closeTo(pearson, 9) },
  });
});

test('figures say who labelled the data, and several models give a list', () => {
  const { succeed } = workplace({ m: writeModelFile(toyRun()), classes: 'eat,a\nsip,a\n' });
  expect(succeed('evaluate m --classes classes --labelled-by Ann').stdout).toContain(
    'classes, labelled by Ann',
  );
  const part = { model: 'm', classes: { purity: 0, accuracy: 0.5, f1: 0, labelledBy: null } };
  expect(json(succeed('evaluate m m --classes classes --json'))).toMatchObject([part, part]);
});

test('a model that was trained on its test is said to be so', () => {
  const { succeed } = workplace();
  succeed(TRAIN);
  expect(succeed('evaluate m --test tuples --json').stderr).toMatch(
    /Warning: .*trained on these very tuples/,
  );
});

test('split makes the files that a fair evaluation needs', async () => {
  const { succeed, path } = workplace({ tuples: writeTuples(plantedData({ tokensInClass: 100 }).tuples) });
  await splitCommand.parseAsync([path('tuples'), '-o', path('part'), '--share', '0.2'], { from: 'user' });
  succeed('train part.train.tuples --clusters 4 --iterations 3 -o m');
  const result = json(succeed('evaluate m --test part.test.tuples --pseudo part.pseudo.tuples --json'));
  expect(result).toMatchObject({ heldOut: { trainedOnTest: false }, pseudoWord: { seen: 0 } });
  expect(Math.abs(result.heldOut.tokens - 80)).toBeLessThan(24);
});

test('senses tests, labels, and pins a sense', () => {
  const sentences = (...lines) => conllu(...lines.map((line) => transitive(...line.split(' '))));
  const { succeed, fail, read } = workplace({
    tuples: tabbed(
      [
        'eat bread',
        'eat apple',
        'take bread',
        'take apple',
        'drink tea',
        'drink water',
        'take tea',
        'take water',
      ].map((pair) => `20 ${pair.replace(' ', ' subj:obj girl ')}`),
    ),
    learn: sentences('girl take bread chew', 'girl take bread chew', 'girl take tea gulp'),
    held: sentences('girl take apple chew', 'girl take water gulp'),
    plain: sentences('girl take water'),
  });
  succeed('train tuples --hierarchy wordnet --clusters 2 --iterations 40 -o m');
  const result = json(
    succeed('senses m --train learn --test held --label plain -o out --target gulp --save-model p --json'),
  );
  expect(result).toMatchObject({
    accuracy: 1,
    baseline: 0.5,
    target: { clusters: [0], tokens: 1, unpinned: { f: 1 }, baseline: { f: 0 } },
  });
  expect(json(succeed('senses m --train learn --test held --against p --lsc --json'))).toMatchObject({
    lsc: { paired: { items: 2 } },
    against: [{ model: 'p', items: 2, verdict: 'undecided' }],
  });
  expect(read('out').toString()).toContain('\tPredictedSense=gulp|');
  const { tuples } = readRun(read('p'), 'p');
  expect(listTuples(tuples).filter((each) => 'pin' in each)).toEqual([
    { ...tuple(1, 'take', 'subj:obj', 'girl', 'tea'), pin: 0 },
  ]);
  expect(fail('senses m --train plain')).toMatch(/No word in plain has a sense.*Sense=get.01/);
  expect(fail('senses m --train learn --test held -o held')).toContain('held is an input');
});

test('the clusters alone stand beside the whole, and models are tested against each other', () => {
  const { succeed } = workplace({ tuples: writeTuples(plantedData({ tokensInClass: 400 }).tuples) });
  succeed('split tuples -o part --share 0.3');
  succeed('train part.train.tuples --clusters 4 --iterations 20 -o m');
  succeed('train part.train.tuples --clusters 1 --iterations 2 --method eps-b -o flat');
  const tests = '--test part.test.tuples --pseudo part.pseudo.tuples';
  const [whole, flat] = json(succeed(`evaluate m flat ${tests} --lsc --json`));
  const alone = json(succeed(`evaluate m ${tests} --clusters-only --json`));
  expect(alone).toMatchObject({
    heldOut: { bits: expect.closeTo(whole.heldOut.clustersOnly.bits, 9), clustersOnly: null },
    pseudoWord: { accuracy: whole.pseudoWord.clustersOnly.accuracy },
  });
  expect(alone.heldOut.bits).not.toBe(whole.heldOut.bits);
  expect(whole.pseudoWord.lsc.paired.items).toBe(whole.pseudoWord.pairs);
  const difference = expect.closeTo(flat.heldOut.bits - whole.heldOut.bits, 9);
  expect(flat.heldOut).toMatchObject({
    clustersOnly: null,
    against: [{ model: 'm', difference, verdict: 'worse' }],
  });
  expect(succeed('evaluate m flat --test part.test.tuples').stdout).toMatch(/flat is worse than m +\+\d/);
});

test('prob reads names, forms and phrases, and says how', () => {
  const { succeed } = workplace({
    tuples: tabbed([
      '9 eat subj:obj <PERSON> egg',
      '9 eat subj:obj child apple',
      '5 drink subj:obj cook tea',
    ]),
    typed: tabbed(['1 eat subj:obj <PERSON> egg', '1 ate subj:obj John eggs']),
    phrases: 'John ate the eggs 6.5\neat apples 7\neat aples 1\neat subj:iobj a b\n',
    ratings: 'verb,relation,noun,rating\neat,obj,eggs,9\neat,obj,apple,8\ndrink,obj,egg,1\n',
  });
  succeed('train tuples --clusters 2 --iterations 3 -o m');
  const lines = (command) => succeed(command).stdout.trim().split('\n');
  const [plain, typed] = lines('prob m typed');
  expect(typed).toBe(`${plain}\t# read: ate as eat; John as a name, <PERSON>; eggs as egg`);
  expect(lines('prob m typed --literal')[1]).toMatch(/^0\t.*# unknown: ate$/);
  expect(parseFloat(lines('prob m typed --clusters-only')[0])).not.toBe(parseFloat(plain));
  expect(lines('prob m phrases')).toEqual([
    `${typed}; without the`,
    expect.stringMatching(/\teat\tsubj:obj\t<UNKNOWN>\tapple\t# read: apples as apple$/),
    expect.stringMatching(/^0\t.*# unknown: aples$/),
    'NA\t# eat subj:iobj a b: this model has no frame subj:iobj',
  ]);
  expect(lines('prob m ratings')[0]).toMatch(/^0\.\d+\t.*\tegg\t# read: eggs as egg$/);
  expect(lines('clusterprob m typed')[1]).toContain('John as a name');

  expect(json(succeed('evaluate m --ratings ratings --json')).ratings).toMatchObject({
    seen: 2,
    reread: [{ typed: 'eggs', read: 'egg' }],
  });
  expect(json(succeed('evaluate m --ratings ratings --literal --json')).ratings).toMatchObject({
    seen: 1,
    reread: [],
  });
  expect(succeed('split tuples --ratings ratings -o unrated').stderr).toContain(
    '2 rated pairs left out, in 18 slots',
  );
  succeed('train unrated.train.tuples --clusters 2 --iterations 3 -o fair');
  expect(succeed('evaluate fair --ratings ratings').stdout).toContain(
    'None of those occurs in its training data',
  );
});
