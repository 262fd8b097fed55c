import { expect, test } from 'vitest';
import { documentOf } from '../analysis/compare/support.ts';
import { seeded } from '../support/seeded.ts';
import { testEngine } from './support.ts';

const FOOD = ['bread', 'cake', 'pasta', 'cheese', 'biscuit'];
const DRINKS = ['beer', 'wine', 'milk', 'cider', 'lemonade'];

function corpus(name, swallowed) {
  const random = seeded(name.length);
  const clauses = () =>
    Object.entries({ eat: FOOD, drink: DRINKS, swallow: swallowed }).flatMap(([verb, nouns]) =>
      [1, 2, 3].map(() => [random.pick(['woman', 'child', 'dog']), verb, random.pick(nouns)]),
    );
  return Array.from({ length: 14 }, (_, at) => documentOf(name + at, clauses())).join('');
}

test('each tree has its list’s verdict and figures, and tuples behind each real row', async () => {
  const { api, upload, ended, train } = testEngine();
  async function runOn(name, swallowed) {
    const files = [await upload(corpus(name, swallowed), `${name}.conllu`)];
    const { parts } = (await ended(await api.readCorpus({ name, files }))).read.corpus;
    return (await ended(await train(parts[0].data, { iterations: 3 }))).id;
  }
  const [a, b] = [await runOn('solid', FOOD), await runOn('liquid', DRINKS)];
  const { verbs, concepts, grounds } = await api.listChanges({ a, b });
  expect(verbs[0]).toMatchObject({ verb: 'swallow', slot: 'obj', real: true });
  expect(verbs.filter(({ real }) => !real).length).toBeGreaterThan(2);

  for (const { verb, slot, named, ...change } of [...verbs, ...concepts]) {
    const sides = { a: { run: a, verb, slot }, b: { run: b, verb, slot } };
    const tree = await api.getDifference({ ...sides, focus: named.key });
    const row = tree.rows.find((each) => each.named?.key === named.key);
    expect([row.real, row.test, tree.grounds]).toEqual([change.real, change.test, grounds]);
    expect([row.a.value, row.b.value]).toEqual(
      [change.a.value, change.b.value].map((p) => expect.closeTo(p, 9)),
    );
    const bold = tree.rows.filter(({ real }) => real);
    if (verb !== null) expect(bold.length > 0).toBe(change.real);
    for (const {
      named: { head },
      difference,
    } of bold)
      expect((await api.listTuples({ ...sides[difference > 0 ? 'a' : 'b'], ...head })).total).toBeGreaterThan(
        0,
      );
  }

  // Two verbs of one run share their documents, and two clusters cannot be tested.
  const objectsOf = (verb) => ({ run: a, verb, slot: 'obj' });
  const isFound = async (x, y) => (await api.getDifference({ a: x, b: y })).rows.some(({ real }) => real);
  expect(await isFound(objectsOf('eat'), objectsOf('drink'))).toBe(true);
  expect(await isFound(objectsOf('eat'), objectsOf('swallow'))).toBe(false);
  expect(await isFound(...[0, 1].map((cluster) => ({ run: a, clusters: [cluster], slot: 'obj' })))).toBe(
    false,
  );
}, 120_000);
