import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { preferenceTree } from '../../core/analysis/preference-tree.ts';
import { slotPreference } from '../../core/analysis/preference.ts';
import { topConcepts } from '../../core/analysis/top-concepts.ts';
import { slotReach } from '../../core/model/walk.ts';
import { model, prior, priorOf, slotOf } from './kitchen.ts';

const [subj, obj] = model.frames[0].slots;
const treeOf = (slot, { score = 'skew', minSupport = 0, openings = [] } = {}) =>
  preferenceTree(slotPreference(prior, slot, 1), { score, minSupport }, openings);
const row = (rows, name) => rows.find((each) => each.name === name);
const near = (value) => expect.closeTo(value, 4);

test('a chain folds into its last concept, where the slot’s own model ends', () => {
  expect(treeOf(obj)[0]).toMatchObject({
    name: 'FOOD',
    via: ['MATTER'],
    gloss: 'gloss of FOOD',
    p: near(0.8),
    q: near(0.2),
    source: 'end',
    top: true,
    open: false,
  });
});

test.each([
  ['diff', 0.6, -0.3],
  ['div', 4, 0.25],
  ['skew', 0.8 * Math.log2(0.8 / 0.26), 0.1 * Math.log2(0.1 / 0.37)],
])('%s scores the preferred and the avoided concept, and sets the order', (score, food, idea) => {
  const rows = treeOf(obj, { score });
  expect([row(rows, 'FOOD').score, row(rows, 'IDEA').score]).toEqual([near(food), near(idea)]);
  const scores = rows.filter(({ kind }) => kind !== 'remainder').map((each) => each.score);
  expect(scores).toEqual([...scores].sort((a, b) => b - a));
});

test('div leaves a concept without enough support unscored, and last', () => {
  const rows = treeOf(obj, { score: 'div', minSupport: 0.3 }).filter(({ kind }) => kind !== 'remainder');
  expect(rows.map(({ name, score }) => (score === null ? null : name))).toEqual([
    'FOOD',
    'IDEA',
    null,
    null,
    ...rows.slice(4).map(() => null),
  ]);
});

test('an opened row shows its concepts and senses, marked as the prior’s detail; a shut row hides them', () => {
  const { id } = row(treeOf(obj), 'FOOD');
  const below = (state) => treeOf(obj, { openings: [[id, state]] }).filter(({ parentId }) => parentId === id);
  expect(below(true).map(({ name, kind, p, source }) => [name, kind, p, source])).toEqual([
    ['PASTRY', 'concept', near(0.4), 'prior'],
    ['chicken', 'word', near(0.2), 'prior'],
    ['rice', 'word', near(0.2), 'prior'],
  ]);
  expect(below(false)).toEqual([]);
});

test('a concept with two parents stands once, with its total, and its parents do not count it again', () => {
  const rows = treeOf(subj);
  expect(rows.filter(({ name }) => ['PERSON', 'BEING', 'AGENT'].includes(name))).toMatchObject([
    { name: 'PERSON', p: near(0.81), q: near(0.15), parents: expect.arrayContaining(['BEING', 'AGENT']) },
  ]);
  expect(row(rows, 'ANIMAL').p).toBeCloseTo(0.05);
});

test('a chain of 20,000 concepts folds into one row', () => {
  const chain = Array.from({ length: 20_000 }, (_, at) => [`C${at}`, { [`C${at + 1}`]: 1 }]);
  const deep = priorOf({ TOP: { C0: 0.1, other: 0.9 }, ...Object.fromEntries(chain), C20000: { last: 1 } });
  const preference = slotPreference(deep, slotOf(deep, 'obj', [100], [{ 'TOP C0': 0.9 }]), 0);
  expect(preferenceTree(preference, { score: 'skew', minSupport: 0 })).toMatchObject([
    { name: 'C20000', top: true, source: 'end' },
    { name: 'other' },
  ]);
});

/** Concept i hangs under one or two earlier ones and holds two of twelve words; some edges are kept. */
const randomSlots = fc
  .array(fc.tuple(fc.nat(), fc.nat(), fc.nat(11), fc.nat(11)), { minLength: 3, maxLength: 40, size: 'max' })
  .chain((concepts) =>
    fc.tuple(fc.constant(concepts), fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 101 })),
  )
  .map(([concepts, draws]) => {
    let drawn = 0;
    const draw = () => draws[drawn++ % draws.length];
    const shareOut = (names) => {
      const weights = names.map(() => draw() ** 2);
      return names.map((name, at) => [name, weights[at] / weights.reduce((a, b) => a + b)]);
    };
    const children = concepts.map(([, , a, b]) => new Set([`w${a}`, `w${b}`]));
    concepts.forEach(([a, b], at) => {
      if (at > 0) for (const parent of b % 3 === 0 ? [a, b] : [a]) children[parent % at].add(`C${at}`);
    });
    const somePrior = priorOf(
      Object.fromEntries(children.map((set, at) => [`C${at}`, Object.fromEntries(shareOut([...set]))])),
    );
    const thetas = {};
    const inModel = new Set(['C0']);
    children.forEach((set, at) => {
      for (const [child, theta] of inModel.has(`C${at}`) ? shareOut([...set]) : []) {
        if (draw() > 20) continue;
        thetas[`C${at} ${child}`] = theta;
        inModel.add(child);
      }
    });
    return [somePrior, slotOf(somePrior, 'obj', [100], [thetas])];
  });

test('on random graphs, rows add up however they are opened, and totals are the model’s', async () => {
  const property = fc.property(
    randomSlots,
    fc.array(fc.nat(), { maxLength: 6 }),
    ([somePrior, slot], clicks) => {
      const preference = slotPreference(somePrior, slot, 0);
      const scoring = { score: 'skew', minSupport: 0 };
      const openings = [];
      let rows = preferenceTree(preference, scoring);
      expect(rows.map(({ item }) => item)).toEqual(expect.arrayContaining(topConcepts(preference)));
      for (const click of clicks) {
        const { kind, id, parentId, open } = rows[click % rows.length];
        const shown = rows.filter((row) => row.parentId === parentId).length - 1;
        openings.push(kind === 'remainder' ? [parentId, shown + 2] : [id, !open]);
        rows = preferenceTree(preference, scoring, openings);
      }

      for (const parent of [{ id: '0', p: 1, q: 1 }, ...rows.filter(({ open }) => open)]) {
        const sum = (side) =>
          rows.reduce((total, each) => total + (each.parentId === parent.id ? each[side] : 0), 0);
        expect([sum('p'), sum('q')]).toEqual([expect.closeTo(parent.p, 9), expect.closeTo(parent.q, 9)]);
      }
      const reach = slotReach(somePrior, slot, 0);
      for (const { item, total } of rows.filter(({ kind }) => kind === 'concept')) {
        expect(total.p).toBeCloseTo(reach[item], 9);
        const counted = rows.reduce((sum, each) => sum + (each.item === item ? each.p : 0), 0);
        expect(counted).toBeLessThan(total.p + 1e-9);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
