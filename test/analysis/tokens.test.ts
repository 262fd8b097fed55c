import { expect, test } from 'vitest';
import { tokensOf } from '../../core/analysis/tokens.ts';
import { collectTuples } from '../../core/corpus/collect.ts';
import { filterTuples } from '../../core/corpus/filter.ts';
import { evidenceOf } from '../corpus/evidence/support.ts';
import { conllu } from '../corpus/support.ts';
import { tuple } from '../support/toy-run.ts';
import { run } from './kitchen.ts';

const MEALS = ['child rice', 'cook cake', 'child rice', 'dog rice', 'child rice'];
const corpus = MEALS.map((meal, at) => {
  const [subject, object] = meal.split(' ');
  return conllu(`${subject}/NOUN/2/nsubj eats>eat/VERB/0/root ${object}/NOUN/2/obj`, `sent_id = ${at}`);
}).join('');

/** For each row of the run, its sentences' ids; in brackets where they may not be quoted. */
async function idsByRow(change) {
  const { evidence, tuples } = await evidenceOf({ 'a.conllu': corpus });
  const trained = { ...run, tuples, ...change(tuples, evidence) };
  const found = tokensOf(trained, evidence);
  return Array.from(trained.tuples.count, (_, row) => {
    const sentences = evidence.sentencesOf(found.tokens.subarray(found.first[row], found.first[row + 1]));
    const ids = sentences.map(({ id }) => id).join('');
    return found.isQuotable(row) ? ids : `(${ids})`;
  });
}
const eat = (count, ...heads) => tuple(count, 'eat', 'subj:obj', ...heads);

test('a run on the very tuples has all tokens, whether or not its hash says so', async () => {
  expect(await idsByRow(() => ({}))).toEqual(['024', '1', '3']);
  expect(await idsByRow((_, { about }) => ({ data: about }))).toEqual(['024', '1', '3']);
});

test('the tokens of tuples that were filtered out are of no row', async () => {
  expect(await idsByRow((all) => ({ tuples: filterTuples(all, { minCount: 2 }).tuples }))).toEqual(['024']);
});

test('where a slot is not relevant, a row has the tokens of all its heads', async () => {
  const settings = { relevantSlots: ['obj'] };
  expect(await idsByRow((all) => ({ tuples: filterTuples(all, settings).tuples, settings }))).toEqual([
    '1',
    '0243',
  ]);
});

test('pins share a tuple’s tokens, and none is taken twice', async () => {
  const pinned = [2, 1].map((count, pin) => ({ ...eat(count, 'child', 'rice'), pin }));
  expect(await idsByRow(() => ({ tuples: collectTuples(pinned) }))).toEqual(['02', '4']);
});

test('an attached corpus may hold more than was counted, or less', async () => {
  const tuples = collectTuples([eat(2, 'child', 'rice'), eat(5, 'cook', 'cake'), eat(1, 'cook', 'pie')]);
  expect(await idsByRow(() => ({ tuples }))).toEqual(['(024)', '1', '']);
});
