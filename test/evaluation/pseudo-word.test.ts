import { describe, expect, test } from 'vitest';
import { collectTuples } from '../../core/corpus/collect.ts';
import { readPseudoPairs } from '../../core/evaluation/pseudo-pairs.ts';
import { pseudoWord } from '../../core/evaluation/pseudo-word.ts';
import { toyRun, tuple } from '../support/toy-run.ts';

const { model } = toyRun();
const pair = (verb, confounder, frame, head) => [
  tuple(1, verb, frame, head),
  tuple(1, confounder, frame, head),
];

test('ties count half', () => {
  const pairs = [
    pair('eat', 'sip', 'obj', 'apple'), // 189/512 against 71/512
    pair('sip', 'eat', 'obj', 'tea'), // 15/256 against 9/256
    pair('sip', 'eat', 'obj', 'bread'), // 29/512 against 63/512
    pair('eat', 'sip', 'obj', 'xyzzy'), // 0 against 0
  ];
  expect(pseudoWord(model, null, pairs)).toMatchObject({
    pairs: 4,
    scoredShare: 0.75,
    right: 2,
    wrong: 1,
    ties: 1,
    accuracy: 0.625,
    baseline: null,
  });
});

test.each([
  ['the verb seen more often in the frame, though rarer', pair('b', 'a', 'obj', 'x'), 1],
  ['a verb seen in the frame over one that is not', pair('d', 'a', 'obj', 'x'), 0],
  ['neither at equal counts in the frame, whatever their totals', pair('a', 'c', 'obj', 'x'), 0.5],
  ['neither where neither was seen in the frame', pair('d', 'b', 'iobj', 'x'), 0.5],
  ['a known verb over an unknown one', pair('z', 'b', 'obj', 'x'), 0],
  ['neither of two unknown verbs', pair('y', 'z', 'obj', 'x'), 0.5],
])('the baseline prefers %s', (_, only, expected) => {
  const training = collectTuples([
    tuple(2, 'a', 'obj', 'x'),
    tuple(9, 'a', 'subj', 'x'),
    tuple(2, 'b', 'obj', 'x'),
    tuple(1, 'b', 'obj', 'y'),
    tuple(2, 'c', 'obj', 'x'),
    tuple(20, 'd', 'subj', 'x'),
  ]);
  expect(pseudoWord(model, training, [only]).baseline).toBe(expected);
});

test('pairs that the model was trained on are counted', () => {
  const pairs = [pair('eat', 'sip', 'obj', 'apple'), pair('eat', 'sip', 'obj', 'tea')];
  expect(pseudoWord(model, toyRun().tuples, pairs).seen).toBe(1);
});

describe('reading pairs', () => {
  const read = (text, frames = ['obj']) => readPseudoPairs(Buffer.from(text), { name: 'p' }, frames).pairs;
  const [eat, sip, gulp] = ['eat', 'sip', 'gulp'].map((verb) => `1\t${verb}\tobj\tapple\n`);

  test.each([
    eat + sip,
    `# pairs\ncount\tverb\tframe\thead\n${eat}\n${sip}`,
    'eat\tapple\tsip\n',
    'eat apple sip',
    'verb,obj\neat,apple\nsip,apple\n',
    'verb,frame,head\neat,obj,apple\nsip,obj,apple\n',
    '"verb" "noun" "confounder"\n"1" "eat" "apple" "sip"\n',
    'Noun,Verb,Confounder\napple,eat,sip\n',
    'verb;noun;confounder\r\n"eat";"apple";"sip"\r\n;;\r\n',
  ])('%j is one pair', (text) => {
    expect(read(text)).toMatchObject([pair('eat', 'sip', 'obj', 'apple')]);
  });

  test.each([
    [eat + sip + gulp, /truncated: the tuple on line 3 has no confounder/],
    [`${eat}1\tsip\tobj\n${gulp}${sip}`, /line 2: there are fewer heads/],
    [`${eat}1\tsip\tobj\ttea\n`, /line 2: this is no confounder of line 1/],
    [`${eat}1\teat\tobj\t<UNKNOWN>\n`, /the same open slots/],
    ['<?xml version="1.0"?>', /not a pseudo-word test: it looks like XML/],
    ['eat\tapple\tsip\nsip\ttea\teat\neat\tbr', /truncated/],
    ['eat\tapple\n', /line 1 .* exactly three columns/],
    ['', /empty/],
  ])('%j is refused', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test('LSC’s lines need a model with one frame', () => {
    expect(() => read('eat\tapple\tsip\n', ['obj', 'subj'])).toThrow(/one frame of one slot/);
  });
});

test('a header row may name the three columns among others', () => {
  const file = Buffer.from('id,confounder,noun,verb,note\n1,sip,apple,eat,easy\n2,eat,tea,sip,\n');
  const { pairs } = readPseudoPairs(file, { name: 'p' }, ['obj']);
  expect(pairs.map(([real, other]) => [real.verb, ...real.heads, other.verb].join(' '))).toEqual([
    'eat apple sip',
    'sip tea eat',
  ]);
});
