import { expect, test } from 'vitest';
import { collectTuples } from '../../core/corpus/collect.ts';
import { proposeClusters, smallCorpusWarning } from '../../core/corpus/proposals.ts';

const tuple = { count: 1, verb: 'eat', frame: 'obj', heads: ['bread'] };

test('the proposal has a cluster for every pin', () => {
  expect(proposeClusters(collectTuples([tuple, { ...tuple, pin: 30 }]))).toBe(31);
});

test('half a million words are too few to trust, and ten million are not', () => {
  expect(smallCorpusWarning(collectTuples([{ ...tuple, count: 55_000 }]))).toContain('55,000');
  expect(smallCorpusWarning(collectTuples([{ ...tuple, count: 1_000_000 }]))).toBeNull();
});
