import { expect, test } from 'vitest';
import { writeCondition } from '../../core/corpus/condition.ts';
import { extractCorpus } from '../../core/corpus/extract/extract.ts';
import { parseCondition, sectionsWhere } from '../../core/corpus/subcorpus.ts';
import { surveyCorpus } from '../../core/corpus/survey.ts';
import { compareValues } from '../../core/corpus/value-order.ts';
import { conllu, corpusFiles } from './support.ts';

const saying = (verb, ...comments) => conllu(`I/PRON/2/nsubj ${verb}/VERB/0/root`, ...comments);
const CORPUS = {
  'a.conllu':
    saying('read', 'newdoc id = d1', 'meta::genre = news', 'year = 1990', 'sent_id = 1', 'speaker = Ann') +
    saying('write', 'sent_id = 2') +
    saying('talk', 'newdoc id = d2', 'sent_id = 3', 'meta::genre = chat', 'speaker = Bob') +
    saying('laugh', 'sent_id = 4', 'speaker = Ann'),
  'b.conllu': saying('sleep'),
};

async function verbsByPart(options) {
  const { parts } = await extractCorpus(corpusFiles(CORPUS), options);
  return Object.fromEntries(parts.map(({ name, tuples }) => [name, tuples.verbs.join(' ')]));
}

test("sentences inherit their document's metadata, but not each other's", async () => {
  expect(await verbsByPart({ splitBy: 'meta::genre' })).toEqual({
    '': 'sleep',
    chat: 'laugh talk',
    news: 'read write',
  });
  expect(await verbsByPart({ splitBy: 'year' })).toEqual({ '': 'laugh sleep talk', 1990: 'read write' });
  expect(await verbsByPart({ splitBy: 'speaker' })).toEqual({
    '': 'sleep write',
    Ann: 'laugh read',
    Bob: 'talk',
  });
});

test('conditions and a split combine', async () => {
  const where = ['genre=news, chat', 'speaker!=Bob'].map(parseCondition);
  expect(await verbsByPart({ where, splitBy: 'document' })).toEqual({ d1: 'read write', d2: 'laugh' });
  expect(await verbsByPart({ where: [parseCondition('file=b.conllu')] })).toEqual({ '': 'sleep' });
});

test('a mistyped key or value is refused with the right ones', async () => {
  await expect(verbsByPart({ where: [parseCondition('speaker!=bob')] })).rejects.toThrow(
    'Its values are: Ann, Bob',
  );
  await expect(verbsByPart({ splitBy: 'gnere' })).rejects.toThrow(/no metadata "gnere".*genre/);
});

test('the survey counts each value', async () => {
  const { keys, sentences, tokens } = await surveyCorpus(corpusFiles(CORPUS));
  expect([sentences, tokens]).toEqual([5, 10]);
  expect(keys.map(({ key }) => key).sort()).toEqual(['document', 'file', 'genre', 'speaker', 'year']);
  expect(keys.find(({ key }) => key === 'speaker').values).toEqual([
    { value: 'Ann', sentences: 2, tokens: 4 },
    { value: 'Bob', sentences: 1, tokens: 2 },
    { value: '', sentences: 2, tokens: 4 },
  ]);
});

function passing(text, values) {
  const sections = {
    document: new Uint32Array(values.length),
    words: null,
    values: new Map([['k', values]]),
  };
  const passes = sectionsWhere(sections, [parseCondition(text)]);
  return values.filter((_, at) => passes[at]).join(' ');
}

test.each([
  ['k<1900', '950 1899 1900 unknown', '950 1899'],
  ['k >= -1.5', '-2 -1.5 10', '-1.5 10'],
  ['k<=5', '5 5.5', '5'],
  ['k=1900..1945', '1899-12-31 1900-01-01 1945-06-01 8.5.1945 03/04/1946', '1900-01-01 1945-06-01 8.5.1945'],
  ['k>1945-05', '1945-05-31 1945-6-1 1946', '1945-6-1 1946'],
  ['k!=1..2,9', '1 2 3 9 10', '3 10'],
  ['k<2;6', '1;11.30 2;05 2;06.01 2;10', '1;11.30 2;05'],
  ['k<2.5', '2;05 2;07', '2;05'],
  ['k=A2..B2', 'A1 A2 B1 B2 C1', 'A2 B1 B2'],
  ['k~^B2_', 'B2_1 AB2_1', 'B2_1'],
  ['k!~a{1,2}=', 'a= b', 'b'],
  ['k=20..29', '20..29 30..39', '20..29'],
  ['k=../a,x<y,so...', '../a x<y so... b', '../a x<y so...'],
])('%s of %s', (text, values, expected) => {
  expect(passing(text, values.split(' '))).toBe(expected);
  expect(parseCondition(writeCondition(parseCondition(text)))).toEqual(parseCondition(text));
});

test('extraction takes ranges and patterns, and refuses those that nothing meets', async () => {
  expect(await verbsByPart({ where: [parseCondition('year<2000')] })).toEqual({ '': 'read write' });
  expect(await verbsByPart({ where: [parseCondition('document~2$')] })).toEqual({ '': 'laugh talk' });
  await expect(verbsByPart({ where: [parseCondition('year<19oo')] })).rejects.toThrow(
    'No sentence has year<19oo. Its values are: 1990.',
  );
});

test('a pattern cannot hang, and a faulty one is named', () => {
  expect(passing('k~^(a+)+$', [`${'a'.repeat(5000)}!`, 'aa'])).toBe('aa');
  expect(() => passing('k~(a', ['a'])).toThrow('"(a" is no regular expression');
  expect(() => parseCondition('year<')).toThrow('is no condition');
});

test('numbers and dates sort as such', () => {
  const sorted = [
    '-3',
    '2.5',
    '1E+01',
    '1999-2-1',
    'March 5, 1999',
    '3 Apr 1999',
    '1999-10-01',
    'A2',
    'A10',
    '',
  ];
  expect(sorted.toReversed().sort(compareValues)).toEqual(sorted);
});
