// One cluster and unambiguous nouns make the expected counts equal the data's. The a-priori model is held at
// its even start: the root gives ¼ to each of A to D, and each of those ½ to each of its two words.
import { describe, expect, test } from 'vitest';
import { collectTuples } from '../../core/corpus/collect.ts';
import { buildHierarchy } from '../../core/hierarchy/build.ts';
import { asFloats, WORDS } from '../../core/training/layout/slot-state.ts';
import { train } from '../support/training.ts';

const concept = (id, children, words) => ({
  id,
  name: id,
  gloss: '',
  children,
  words: words.map((word) => ({ word, rank: 1 })),
});
const { hierarchy } = buildHierarchy({
  name: 'four',
  language: 'xx',
  concepts: [
    concept('root', ['A', 'B', 'C', 'D'], []),
    ...['a', 'b', 'c', 'd'].map((letter) => concept(letter.toUpperCase(), [], [`${letter}1`, `${letter}2`])),
  ],
});

/** A capital stands for both words of that concept, with half the count each. */
function fit(counts: Record<string, number>, settings) {
  const lines = Object.entries(counts).flatMap(([key, count]) => {
    const words = key.length === 1 ? [1, 2].map((i) => key.toLowerCase() + i) : [key];
    return words.map((word) => ({ count: count / words.length, verb: 'v', frame: 'obj', heads: [word] }));
  });
  const options = { clusters: 1, iterations: 1, tuning: { priorSmoothing: 1e30 }, ...settings };
  return train({ tuples: collectTuples(lines), hierarchy }, options);
}

/** The nodes that kept edges lead to. */
function kept(counts, settings) {
  const slot: any = fit(counts, settings).model.frames[0].slots[0];
  const names = [...hierarchy.conceptIds, ...hierarchy.words];
  return Array.from(slot.keptEdge, (edge: number) => names[hierarchy.edgeChild[edge]])
    .sort()
    .join(' ');
}

/** What is kept at MDL weights just below and just above a threshold. */
function around(threshold, counts, settings) {
  return [0.999, 1.001].map((factor) => kept(counts, { ...settings, mdlWeight: threshold * factor }));
}

/** A model that already keeps the edges from the root to the concepts above `counts`. */
const grown = (counts, method) => ({
  model: fit(counts, { method, mdlWeight: 0.5 }).model,
  resumeState: null,
});

const MOSTLY_A = { A: 10, B: 2, C: 2, D: 2 };
const ORDINARY_ABOVE = { a1: 4, B: 4, C: 4, D: 4 };

describe.each(['eps-a', 'eps-b', 'deep'])('edge pruning under %s', (method) => {
  // 10·log2(⅝ ÷ ¼) + 6·log2(⅜ ÷ ¾) = 7.2193 bits
  test('an edge costs 1 + log2 4 + ½ log2 16 = 5 bits', () => {
    expect(around(7.2193 / 5, MOSTLY_A, { method })).toEqual(['A', '']);
  });

  test('at fixed precision it costs 1 + log2 4 + 32 = 35 bits', () => {
    expect(around(7.2193 / 35, MOSTLY_A, { method, precision: 'fixed' })).toEqual(['A', '']);
  });

  test('a second edge is weighed against what the first left: 4·log2(⅔ ÷ ⅓) + 2·log2(⅓ ÷ ⅔) = 2 bits', () => {
    expect(around(2 / 5, { A: 10, B: 4, C: 1, D: 1 }, { method })).toEqual(['A B', 'A']);
  });

  test('of two complementary edges the preferred one is kept, and the last gains nothing', () => {
    expect(kept({ a1: 3, a2: 13 }, { method, mdlWeight: 0.01, iterations: 2 })).toBe('A a2');
    expect(kept({ a1: 13, a2: 3 }, { method, mdlWeight: 0.01, iterations: 2 })).toBe('A a1');
  });

  test('nothing is kept at a node with a count below 0.5', () => {
    expect([0.51, 0.49].map((A) => kept({ A }, { method, mdlWeight: 0.01 }))).toEqual(['A', '']);
  });

  test('an avoided edge is kept too, but not with a count below 0.1', () => {
    const avoiding = (A) => kept({ A, B: 5.3, C: 5.3, D: 5.3 }, { method, mdlWeight: 1 });
    expect([0.11, 0.09].map(avoiding)).toEqual(['A', '']);
  });

  test('a count below 1 does not lower the cost: 0.6·log2 4 bits against 3', () => {
    expect(around(1.2 / 3, { A: 0.6 }, { method })).toEqual(['A', '']);
  });
});

describe.each(['eps-a', 'eps-b'])('%s', (method) => {
  test('grows one level an iteration', () => {
    const after = (iterations) => kept({ a1: 16 }, { method, iterations });
    expect([1, 2].map(after)).toEqual(['A', 'A a1']);
  });

  test('stalls at a level that looks ordinary', () => {
    expect(kept(ORDINARY_ABOVE, { method, mdlWeight: 0.1, iterations: 5 })).toBe('');
  });

  test('keeps an edge that gains nothing while one below it gains 4 bits for 1 + 1 + 1', () => {
    expect(around(4 / 3, ORDINARY_ABOVE, { method, from: grown(MOSTLY_A, method) })).toEqual(['A a1', '']);
  });
});

test('deep credits an edge with what is saved below it: 4 bits for 3 + 5', () => {
  expect(around(4 / 8, ORDINARY_ABOVE, { method: 'deep' })).toEqual(['A a1', '']);
});

test('between iterations, edges that are not kept have their own estimate under eps-b, and α·b under eps-a', () => {
  function rootEdges(method) {
    const state = fit({ A: 10, B: 4, C: 1, D: 1 }, { method }).resumeState!;
    const listed = asFloats(state).subarray(3 + state[1]);
    return [0, 1, 2, 3].map((edge) => listed[WORDS * edge + 2]);
  }
  const seventeenths = (...counts) => counts.map((count) => expect.closeTo(count / 17, 6));
  expect(rootEdges('eps-b')).toEqual(seventeenths(10.25, 4.25, 1.25, 1.25));
  expect(rootEdges('eps-a')).toEqual(seventeenths(10.25, 2.25, 2.25, 2.25));
});

describe('node pruning', () => {
  test('keeps all edges or none: 4·log2(¼ ÷ ⅔) + 12·log2(¾ ÷ ⅓) bits against (2 / 2)·log2 16', () => {
    expect(around(8.37895 / 4, { A: 4, b1: 12 }, { method: 'nps' })).toEqual(['A B', '']);
  });

  test('a node stays expanded while a child gains 7·log2(⅞ ÷ ½) + log2(⅛ ÷ ½) bits against log2 12', () => {
    const from = grown({ A: 4, b1: 12 }, 'nps');
    expect(around(3.65148 / 3.58496, { a1: 7, a2: 1, b1: 4 }, { method: 'nps', from })).toEqual([
      'A B a1 a2',
      '',
    ]);
  });

  test('nothing is kept at a node with a count below 0.5', () => {
    expect([0.41, 0.39].map((b1) => kept({ A: 0.1, b1 }, { method: 'nps' }))).toEqual(['A B', '']);
  });
});
