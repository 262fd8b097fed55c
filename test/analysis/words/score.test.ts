import { expect, test } from 'vitest';
import { model, run } from '../kitchen.ts';
import { ask, lsc, near } from './ask.ts';

const score = (text, source?, rankBy?) => ask('scoreTuples', { text, rankBy }, source);
const reading = ({ score: tuple, fault }) => fault ?? [tuple.verb, tuple.frame, ...tuple.heads].join(' ');

test('a phrase gets its probabilities, counts, clusters and sense', async () => {
  const [{ score: cake }, { score: chicken }] = await score('eat cake\nhave chicken');
  expect(cake).toMatchObject({
    probability: near(0.75 * 0.375 * 0.875 * 0.2),
    observed: 5,
    clusters: [{ cluster: 1, share: 1 }],
    filled: [
      { slot: 'obj', fit: near(0.2), pmi: near(Math.log2(0.2 / (0.75 * 0.2 + 0.25 / 140))), observed: 5 },
    ],
  });
  expect(cake.filled[0].sense).toMatchObject({ id: 'PASTRY', path: [{ id: 'MATTER' }, { id: 'FOOD' }] });
  // p(c) · p(have|c) · p(sense|c), in clusters 1 and 2.
  const [food, animal] = [0.46875 * 0.2 + 0.125 / 140, 0.46875 * 0.025 + 0.125 * 0.162];
  expect(chicken).toMatchObject({
    observed: 0,
    filled: [{ sense: { id: 'FOOD', share: near(food / (food + animal)) } }],
  });
});

test.each([
  'child eat cake',
  '  The child  EAT a Cake.',
  'child\teat\tcake\t',
  'child;eat;cake',
  'child, eat, cake',
  '12) child eat cake',
  '12\tchild eat cake',
  'eat subj:obj child cake',
  '3\teat\tsubj:obj\tchild\tcake',
])('"%s" is read as the tuple', async (line) => {
  expect(reading((await score(line))[0]).toLowerCase()).toBe('eat subj:obj child cake');
});

test.each([
  ['eat dobj cake', 'eat subj:obj <UNKNOWN> cake'],
  ['dog eat', 'eat subj:obj dog <UNKNOWN>'],
  ['eat ap raw', 'eat ap raw'],
  ['eat caek', 'this run does not know “caek”'],
  ['eet cake', 'this run does not know “eet”'],
  ['eat __proto__', 'this run does not know “__proto__”'],
  ['eat subj:pp-in dog cake', 'this model has no frame subj:pp-in'],
  ['eat subj:obj cake', 'the frame subj:obj needs 2 heads, such as <UNKNOWN>'],
  ['have the dog a cake', 'no frame of this model has these slots'],
  ['eat ap fast', 'no cluster of this run can generate it'],
  ['eat '.repeat(17), 'it has more than 16 words'],
])('"%s" gives: %s', async (line, result) => {
  expect(reading((await score(line))[0])).toBe(result);
});

test('prepositions open slots, and a particle joins its verb', async () => {
  const [subj, obj] = model.frames[0].slots;
  const frames = [
    model.frames[0],
    { name: 'subj:obj:pp-with', slots: [subj, obj, { ...obj, name: 'pp-with' }] },
  ];
  const source = { ...run, tuples: null, model: { ...model, frames, verbs: ['eat', 'eat_up', 'walk'] } };
  expect((await score('child eat cake with the cook\neat up rice', source)).map(reading)).toEqual([
    'eat subj:obj:pp-with child cake cook',
    'eat_up subj:obj <UNKNOWN> rice',
  ]);
});

test('a typo never ranks, and open slots never rank against full ones', async () => {
  const lines = await score(
    'eat dog\r\n\n# a comment\neat caek\neat cake\nchild eat cake\nit eat pie\neat it',
  );
  expect(lines.map(({ line, score: tuple }) => [line, tuple?.group, tuple?.rank])).toEqual([
    [1, '[subj]:obj', 3],
    [4, undefined, undefined],
    [5, '[subj]:obj', 1],
    [6, 'subj:obj', 1],
    [7, '[subj]:obj', 1],
    [8, '[subj]:[obj]', 1],
  ]);
});

test('by PMI, a rare verb’s good fit beats a common verb’s', async () => {
  const ranks = async (rankBy) =>
    (await score('have chicken\neat cake', run, rankBy)).map((line) => line.score.rank);
  expect([await ranks('probability'), await ranks('pmi')]).toEqual([
    [1, 2],
    [2, 1],
  ]);
});

test('an LSC model scores its words by position', async () => {
  const [cream, typo] = await score('have ice cream\nhave bred', lsc);
  expect(cream.score).toMatchObject({
    probability: 0.09375,
    observed: null,
    filled: [{ fit: 0.1875, sense: null }],
  });
  expect(typo.fault).toBe('this run does not know “bred”');
});

test('a list past the limit is refused', async () => {
  await expect(score('eat cake\n'.repeat(5001))).rejects.toThrow('more than 5,000 lines');
});
