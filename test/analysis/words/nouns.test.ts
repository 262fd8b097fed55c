import { expect, test } from 'vitest';
import { ask, lsc, near } from './ask.ts';

test('a noun’s page has the verbs, slots and clusters that select it', async () => {
  const { verbs, slots, clusters, observed } = await ask('getNounPage', { noun: 'dog' });
  const anyDog = 0.75 * 0.025 + 0.25 * 0.648;
  expect([observed, verbs[0]]).toEqual([
    4,
    { verb: 'walk', slot: 'obj', observed: 4, probability: near(0.648), lift: near(0.648 / anyDog) },
  ]);
  // Heads × p(dog): objects 70 · .025 and 20 · .648, subjects 40 · .025 and 20 · .1.
  const all = 1.75 + 12.96 + 1 + 2;
  expect(slots).toEqual([
    { slot: 'obj', share: near(14.71 / all) },
    { slot: 'subj', share: near(3 / all) },
  ]);
  expect(clusters[0]).toEqual({
    cluster: 2,
    frame: 0,
    slot: { index: 1, name: 'obj' },
    share: near(12.96 / all),
  });
});

test('senses come with their a-priori shares, glosses and paths', async () => {
  expect((await ask('getNounPage', { noun: 'chicken' })).senses).toMatchObject([
    { id: 'ANIMAL', share: near(2 / 3), gloss: 'gloss of ANIMAL', path: [{ id: 'BEING' }] },
    { id: 'FOOD', share: near(1 / 3), path: [{ id: 'MATTER' }] },
  ]);
});

test('a concept counts each noun by the share of its senses below it', async () => {
  const { observed, nouns, kinds, verbs } = await ask('getConceptPage', { concept: 'FOOD' });
  expect([observed, kinds]).toEqual([near(18), [{ id: 'PASTRY', name: 'PASTRY' }]]);
  expect(nouns).toEqual([
    { noun: 'rice', count: 10 },
    { noun: 'cake', count: 5 },
    { noun: 'chicken', count: near(3) },
  ]);
  expect(verbs.find(({ verb, slot }) => verb === 'eat' && slot === 'obj')).toMatchObject({
    observed: near(8),
    probability: near(0.8),
  });
});

test('a frame’s page has its verbs and clusters', async () => {
  const { probability, observed, verbs, clusters } = await ask('getFramePage', { frame: 'ap' });
  expect([probability, observed, verbs[0]]).toEqual([
    0.125,
    2,
    {
      verb: 'eat',
      slot: null,
      observed: 2,
      probability: 0.125,
      lift: 1,
      cells: [2, 14, 0, 14],
      g2: near(2 * (2 * Math.log(30 / 16) + 14 * Math.log((14 * 30) / (16 * 28)) + 14 * Math.log(30 / 28))),
    },
  ]);
  expect(clusters.map(({ cluster, share }) => [cluster, share])).toEqual([
    [1, 0.75],
    [2, 0.25],
  ]);
});

test('a model without a hierarchy has pages for its words; what a run lacks has none', async () => {
  const { senses, verbs, observed } = await ask('getNounPage', { noun: 'car' }, lsc);
  expect([senses, observed, verbs[0]]).toEqual([
    [],
    null,
    { verb: 'drive', slot: 'arg1', observed: null, probability: 1, lift: 2 },
  ]);
  expect([
    await ask('getNounPage', { noun: 'constructor' }),
    await ask('getConceptPage', { concept: 'FOOD' }, lsc),
    await ask('getFramePage', { frame: 'subj' }),
  ]).toEqual([null, null, null]);
});

test.each([
  ['  EAT ', ['verb eat']],
  ['p', ['noun plan', 'noun pie', 'concept PERSON', 'concept PASTRY']],
  ['h', ['verb have', 'noun hope']],
  ['obj', ['frame subj:obj']],
  ['.*', []],
  ['(\\', []],
])('searching for "%s" finds %j', async (text, found) => {
  expect((await ask('search', { text })).map(({ kind, name }) => `${kind} ${name}`)).toEqual(found);
});

test('search puts a whole word first, and reads a space as an underscore', async () => {
  const source = { ...lsc, model: { ...lsc.model, verbs: ['carry', 'drive', 'have'] } };
  expect((await ask('search', { text: 'car' }, source)).map(({ key }) => key)).toEqual(['car', 'carry']);
  expect(await ask('search', { text: 'Ice cr' }, lsc)).toMatchObject([{ kind: 'noun', key: 'ice_cream' }]);
});
