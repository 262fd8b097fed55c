import { expect, test } from 'vitest';
import { exampleLines, linesWithKeys } from '../../../core/analysis/concordance/examples.ts';
import { clause, sourceOf } from './support.ts';

const GOOD = 'The hungry s:child v:eats the o:cake after school .';

async function examples(sentences, count = 1) {
  const { run, evidence } = await sourceOf(sentences);
  return exampleLines(run, evidence, { verb: 'eat' }, count).map(({ text }) => text);
}

test.each([
  ['pronouns', 'Here s:you v:eat o:it .'],
  ['a fragment', 'the hungry s:child v:eats the o:cake after'],
  ['debris', 'The hungry s:child v:eats the o:cake [12] again .'],
  ['an open quotation', '“The hungry s:child v:eats the o:cake after school .'],
  ['a word that leans on the sentence before', 'But the s:child v:eats the o:cake after school .'],
  ['too few words', 'The s:child v:eats o:cake .'],
  ['too many words', `The s:child v:eats the o:cake ${'very '.repeat(25)}fast .`],
])('a whole sentence is chosen over %s, however common', async (_, poor) => {
  expect(await examples([...Array(5).fill(clause(poor)), clause(GOOD)])).toEqual([
    'The hungry child eats the cake after school.',
  ]);
});

test('where there is nothing but bare pronouns, there is no example', async () => {
  expect(await examples([clause('Here s:you v:eat o:it .')])).toEqual([]);
});

test('the commonest noun leads, and other nouns and documents follow', async () => {
  const meal = (subject, object, document) =>
    clause(`The s:${subject} v:eats the o:${object} in room ${document} .`, `newdoc id = ${document}`);
  const again = (subject, object) => clause(`The s:${subject} v:eats the o:${object} in room a .`);
  const corpus = [
    meal('dog', 'plan', 'c'),
    meal('child', 'cake', 'a'),
    again('cook', 'cake'),
    again('dog', 'cake'),
    again('cook', 'rice'),
    meal('child', 'rice', 'b'),
  ];
  expect(await examples(corpus, 2)).toEqual([
    'The child eats the cake in room a.',
    'The child eats the rice in room b.',
  ]);
});

test('chosen lines come back by their keys, in the order of those', async () => {
  const { run, evidence } = await sourceOf([
    clause(GOOD),
    clause('The old s:cook v:ate some o:rice at noon .'),
  ]);
  const lines = exampleLines(run, evidence, { verb: 'eat' }, 2).reverse();
  const keys = lines.map(({ tuples }) => tuples[0].id);
  expect(lines).toHaveLength(2);
  expect(linesWithKeys(run, evidence, 'eat', ['1.2.0.gone', ...keys])).toEqual(lines);
});
