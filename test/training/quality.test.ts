import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readTuples } from '../../core/corpus/read-tuples.ts';
import { heldOut } from '../../core/evaluation/held-out.ts';
import { readPseudoPairs } from '../../core/evaluation/pseudo-pairs.ts';
import { pseudoWord } from '../../core/evaluation/pseudo-word.ts';
import { bundledWordNet } from '../../core/hierarchy/wordnet.ts';
import { outsideData } from '../support/needs.ts';
import { train } from '../support/training.ts';

test.for([
  { method: 'eps-b', bits: 18.45, accuracy: 0.77, edges: 4000 },
  { method: 'deep', bits: 17.95, accuracy: 0.795, edges: 40_000 },
])('$method on real English reaches $bits held-out bits', ({ method, bits, accuracy, edges }, context) => {
  const file = (part) => readFileSync(outsideData(context, `bench/mixed.${part}.tuples.gz`));
  const [tuples, testTuples] = ['train', 'test'].map((name) => readTuples(file(name), { name }).tuples);
  const { model, log } = train({ tuples, hierarchy: bundledWordNet() }, { method, threads: 2 });

  const scored = heldOut(model, testTuples);
  expect(scored.scoredShare).toBe(1);
  expect(scored.bits).toBeLessThanOrEqual(bits);
  const { pairs } = readPseudoPairs(file('pseudo'), { name: 'pseudo' }, tuples.frames);
  expect(pseudoWord(model, tuples, pairs).accuracy).toBeGreaterThanOrEqual(accuracy);
  expect(log.at(-1)!.keptEdges).toBeLessThan(edges);
});
