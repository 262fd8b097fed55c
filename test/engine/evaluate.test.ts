import { expect, test } from 'vitest';
import { conllu, transitive } from '../evaluation/support.ts';
import { testEngine } from './support.ts';

async function trained(engine, content?) {
  const { id } = await engine.ended(await engine.train((await engine.read(content)).id, { iterations: 20 }));
  return id;
}

test('a tenth is held out, and only a run on the rest is tested fairly', async () => {
  const engine = testEngine();
  const { api } = engine;
  const whole = await trained(engine);
  const { name, bytes, wordnet } = await api.holdOut({ run: whole });
  const fair = await trained(engine, bytes);
  expect(await api.holdOut({ run: whole })).toMatchObject({ name, wordnet });
  expect((await api.holdOut({ run: fair })).name).toBe('data 2 90%');

  const sets = await testEngine(engine.home).api.listTestSets({});
  const held = sets.filter(({ kind, rest }) => kind === 'heldOut' && rest.name === name);
  expect(held).toHaveLength(1);
  const results = await api.evaluate({ test: { measure: 'heldOut', set: held[0].id }, runs: [whole, fair] });
  expect(results.map(({ card }) => [card.trainedOnTest, card.warnings.length])).toEqual([
    [true, 1],
    [false, 0],
  ]);
});

test('rated pairs are left out of the tuples to train on, and LSC is trained as a rival', async () => {
  const engine = testEngine();
  const { api, upload } = engine;
  const whole = await trained(engine);
  const file = await upload('eat,obj,cake,9\neat,obj,car,1\ndrive,obj,cake,2\n', 'ratings.csv');
  const set = await api.addTestSet({ kind: 'ratings', file });
  const fair = await trained(engine, (await api.holdOut({ run: whole, ratings: set })).bytes);
  const ratings = { measure: 'ratings', set, corpus: null, options: {} };
  const results = await api.evaluate({ test: ratings, runs: [whole, fair] });
  expect(results.map(({ points }) => points[0].count > 0)).toEqual([true, false]);
  await expect(api.holdOut({ run: fair, ratings: set })).rejects.toThrow('none of the rated pairs');

  const pairs = await upload('1\teat\tsubj:obj\twoman\tcake\n1\tdrive\tsubj:obj\twoman\tcake\n', 'pairs');
  const pseudo = {
    measure: 'pseudoWord',
    set: await api.addTestSet({ kind: 'pseudoWord', file: pairs }),
    lsc: true,
  };
  const [{ card }] = await api.evaluate({ test: pseudo, runs: [whole] });
  expect(card.rows[2]).toMatchObject({ name: 'LSC, frame as argument', values: [1] });
});

test('a test file is checked, credited, removed and brought back', async () => {
  const { api, upload } = testEngine();
  const add = async (kind) =>
    api.addTestSet({ kind, file: await upload('eat,food\ncook,food\n', 'list.csv') });
  await expect(add('ratings')).rejects.toThrow(/list.csv is not a table of ratings/);
  const set = await add('classes');
  await api.creditTestSet({ set, labelledBy: 'Ann' });
  await api.removeTestSet({ set });
  expect(await api.listTestSets({})).toEqual([]);
  await api.restoreTestSet({ set });
  expect(await api.listTestSets({})).toMatchObject([{ id: set, name: 'list.csv', labelledBy: 'Ann' }]);
});

test('senses are learned, written back and pinned', async () => {
  const engine = testEngine();
  const { api, upload } = engine;
  const run = await trained(engine);
  const file = (...lines) =>
    upload(conllu(...lines.map((line) => transitive('woman', ...line.split(' ')))), 'a.conllu');
  const training = await api.addTestSet({
    kind: 'senses',
    file: await file('eat cake food', 'park car road'),
  });
  const set = await api.addTestSet({ kind: 'senses', file: await file('bake bread food', 'drive van road') });
  const request = { training, set, options: { scope: 'pooled' } };

  const [{ card }] = await api.evaluate({ test: { measure: 'senses', ...request }, runs: [run] });
  expect(card.rows.map(({ values }) => values[0])).toEqual([1, 0, 0]);
  const { bytes } = await api.labelSenses({ ...request, run, file: await file('cook soup') });
  expect(Buffer.from(bytes).toString()).toContain('PredictedSense=food');
  const pinned = await engine.ended(
    await api.train({
      kind: 'pin',
      name: 'A run, road pinned',
      ...request,
      run,
      targets: ['road'],
      pinning: 'coarse',
    }),
  );
  expect(pinned).toMatchObject({ kind: 'training', state: 'done', progress: { lastIteration: 20 } });
  expect(pinned.scores.rows[0].values).toEqual([1, 1, 1]);
  expect(await api.listRuns({})).toContainEqual(
    expect.objectContaining({ id: pinned.id, name: 'A run, road pinned' }),
  );
});
