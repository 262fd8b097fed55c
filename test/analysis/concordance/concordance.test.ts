import { describe, expect, test } from 'vitest';
import { concordance, listedLines } from '../../../core/analysis/concordance/concordance.ts';
import { textFilter } from '../../../core/analysis/concordance/text-filter.ts';
import { finish } from '../../../core/base/steps.ts';
import { collectTuples } from '../../../core/corpus/collect.ts';
import { parseCondition } from '../../../core/corpus/subcorpus.ts';
import { concordanceTsv } from '../../../core/formats/concordance.ts';
import { tuple } from '../../support/toy-run.ts';
import { concept } from '../kitchen.ts';
import { clause, sourceOf } from './support.ts';

const doc = (id, year) => [`newdoc id = ${id}`, `meta::year = ${year}`];
const CORPUS = [
  clause('The s:child v:eats warm o:rice and c:cake .', ...doc('a', 1900), 'sent_id = 1'),
  clause('A s:cook v:ate the o:chicken .', 'sent_id = 2'),
  clause('The s:cook , alas , v:eats the o:cake .', ...doc('b', 950), 'sent_id = 3'),
  clause('That s:cook v:walks the o:dog .', 'sent_id = 4'),
  clause('Zoe’s s:child v:eats .', 'newdoc id = c', 'sent_id = 5'),
];

function listed(source, request) {
  const { lines, ...counts } = finish(concordance(source, request));
  const items = listedLines(source, lines, request);
  return { ...counts, lines, items, ids: items.map(({ id }) => id).join('') };
}
const spelled = ({ text }, spans) => spans.map(({ start, end }) => text.slice(start, end));

test('a verb with coordinated arguments is one line, which marks those that were asked for', async () => {
  const source = await sourceOf(CORPUS);
  const { ids, items, slots, spread } = listed(source, { verb: 'eat' });
  expect([ids, slots, spread?.documents]).toEqual(['1235', ['subj', 'obj'], 3]);
  const [line] = items;
  expect(spelled(line, [line.node, ...line.marks])).toEqual(['eats', 'child', 'eats', 'rice', 'cake']);
  expect(line.tuples.map(({ heads }) => heads[1])).toEqual(['rice', 'cake']);
  expect(new Set(line.tuples.map(({ id }) => id)).size).toBe(2);
  const [cake] = listed(source, { noun: 'cake' }).items;
  expect(spelled(cake, cake.marks)).toEqual(['child', 'eats', 'cake']);
});

test.each([
  [{ noun: 'cook' }, '234'],
  [{ frame: 'subj' }, '5'],
  [{ concept: 'PASTRY' }, '13'],
  [{ clusters: [2], frame: 0 }, '4'],
  [{ verb: 'eat', tuple: { verb: 'eat', frame: 'subj:obj', heads: ['cook', 'cake'] } }, '3'],
  [{ where: [parseCondition('year<1000')] }, '34'],
  [{ verb: 'eat', where: [parseCondition('year!=950')], text: 'the' }, '12'],
])('%j lists the lines %s', async (request, ids) => {
  expect(listed(await sourceOf(CORPUS), request).ids).toBe(ids);
});

test('lines that are here by less than half are counted, and listed on request or for want of others', async () => {
  const source = await sourceOf(CORPUS);
  // In cluster 1, a chicken is an animal with 1/9.
  const animals = { clusters: [1], verb: 'eat', frame: 0, slot: 1, item: concept('ANIMAL') };
  expect(listed(source, animals)).toMatchObject({
    ids: '2',
    isSoft: true,
    lesser: { lines: 1, areListed: true },
    items: [{ share: expect.closeTo(1 / 9, 2) }],
  });
  const mixed = await sourceOf([...CORPUS, clause('A s:cook v:ate a o:dog .', 'sent_id = 6')]);
  expect(listed(mixed, animals)).toMatchObject({ ids: '6', lesser: { lines: 1, areListed: false } });
  expect(listed(mixed, { ...animals, withLesser: true, order: { by: 'share' } }).ids).toBe('62');
  expect(listed(source, { verb: 'eat' }).isSoft).toBe(false);
});

test('a line that was moved to another reading is listed there alone', async () => {
  const source = await sourceOf(
    Array.from({ length: 300 }, (_, i) => clause('s:cook v:eats o:cake', `sent_id = ${i}`)),
  );
  const [moved] = listed(source, { verb: 'eat' }).items[7].tuples;
  const reading = (id, cells) => ({ id, cells, name: '', note: '', pattern: '', hidden: false });
  const readings = [reading('old', ['subj:obj obj cake']), reading('new', [])];
  const entries = [{ verb: 'eat', readings, moved: [{ ...moved, reading: 'new' }], examples: [] }];
  const edited = { ...source, run: { ...source.run, entries } };
  expect(listed(edited, { verb: 'eat', reading: 'new' })).toMatchObject({ ids: '7', isSoft: false });
  const rest = listed(edited, { verb: 'eat', reading: 'old' }).items.map(({ id }) => id);
  expect([rest.length, rest.includes('7')]).toEqual([299, false]);
});

describe('lines are sorted', () => {
  test.each([
    [{ by: 'left' }, false, '3152', ['alas']],
    [{ by: 'left' }, true, '1532', ['child']],
    [{ by: 'right' }, false, '3215', ['the']],
    [{ by: 'form' }, false, '2315', []],
    [{ by: 'frame' }, false, '5321', []],
    [{ by: 'slot', name: 'obj' }, false, '3215', ['cake']],
    [{ by: 'slot', name: 'subj' }, false, '1532', ['child']],
    [{ by: 'key', name: 'year' }, false, '3125', []],
    [{ by: 'key', name: 'year' }, true, '1235', []],
  ])('by %j, commonest first: %s', async (order, commonestFirst, ids, words) => {
    const found = listed(await sourceOf(CORPUS), { verb: 'eat', order, commonestFirst });
    expect([found.ids, spelled(found.items[0], found.items[0].sortedOn)]).toEqual([ids, words]);
  });
});

test.each([
  ['CAKE', 'Pancakes.', true],
  [' cake', 'Pancakes.', false],
  ['cakes ', 'Pancakes.', true],
  ["zoe's", 'Zoe’s child', true],
  ['café', 'cafe\u0301', true],
  ['a.c', 'abc', false],
  ['(a+', 'b (a+c)', true],
  ['!cake', 'Pancakes.', false],
  ['!pie', 'Pancakes.', true],
])('the filter "%s" on "%s" gives %s', (typed, text, passes) => {
  expect(textFilter(typed)!.passes(text)).toBe(passes);
});

test('a sample is fixed by its seed, grows without loss, and favours no part of the corpus', async () => {
  const source = await sourceOf(
    Array.from({ length: 100 }, (_, i) => clause('s:cook v:eats o:cake', `sent_id = ${i}`)),
  );
  const draw = (size, seed) => listed(source, { sample: { size, seed } }).items.map(({ id }) => Number(id));
  const first = draw(10, 1);
  expect(first).toEqual(draw(10, 1).sort((a, b) => a - b));
  expect(draw(10, 2)).not.toEqual(first);
  expect(draw(30, 1)).toEqual(expect.arrayContaining(first));
  const drawn = Array(100).fill(0);
  for (let seed = 0; seed < 500; seed++) for (const line of draw(10, seed)) drawn[line]++;
  // Without replacement, each count has a variance of 45. χ² with 99 degrees lies between these in 998 of 1,000 cases.
  const chiSquare = drawn.reduce((sum, count) => sum + ((count - 50) ** 2 / 45) * 0.99, 0);
  expect([chiSquare > 61, chiSquare < 148]).toEqual([true, true]);
});

test('lines of a tuple that has more than were counted are shown, and never exported', async () => {
  const tuples = collectTuples(
    ['cake', 'rice', 'pie'].map((noun) => tuple(1, 'eat', 'subj:obj', 'cook', noun)),
  );
  const source = await sourceOf(
    ['cake', 'cake', 'rice'].map((noun) => clause(`s:cook v:eats o:${noun}`)),
    { tuples },
  );
  const { lines, unquotable } = listed(source, { verb: 'eat' });
  expect([lines.length, unquotable]).toEqual([3, 2]);
  expect([...concordanceTsv(source, lines)].join('').match(/\teats\t\w+/g)).toEqual(['\teats\trice']);
  expect(listed(source, { noun: 'pie' })).toMatchObject({ ids: '', lacksSentences: true });
});
