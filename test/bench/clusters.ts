import { readFileSync } from 'node:fs';
// How many clusters suit a corpus. It is scored on a part of the training file, so the test file has no part in it.
import { availableParallelism } from 'node:os';
import { proposeClusters } from '../../core/corpus/proposals.ts';
import { readTuples } from '../../core/corpus/read-tuples.ts';
import { sum } from '../../core/corpus/totals.ts';
import { heldOut } from '../../core/evaluation/held-out.ts';
import { splitTuples } from '../../core/evaluation/split.ts';
import { bundledWordNet } from '../../core/hierarchy/wordnet.ts';
import { train } from '../support/training.ts';
import { benchFile } from './inputs.ts';
import { printTable, whole } from './measure.ts';

const HELD_OUT_SHARE = 0.02;
const SHARES = [0.03, 0.1, 0.3, 1];
const CLUSTERS = [25, 50, 100, 200, 400, 800];

export function clusters() {
  const { tuples: all } = readTuples(readFileSync(benchFile('large.train')), { name: 'large' });
  const { training, test } = splitTuples(all, HELD_OUT_SHARE, 1);
  const rows = SHARES.map((share) => {
    const tuples = share < 1 ? splitTuples(training, share, 1).test : training;
    const bits = CLUSTERS.map((count) => {
      console.error(`  ${share} of the tokens, ${count} clusters`);
      const { model } = train(
        { tuples, hierarchy: bundledWordNet() },
        { clusters: count, threads: availableParallelism() },
      );
      return heldOut(model, test).bits!.toFixed(2);
    });
    return [whole(sum(tuples.count)), ...bits, proposeClusters(tuples)];
  });
  printTable(['Tokens', ...CLUSTERS.map((count, i) => (i ? count : `${count} clusters`)), 'Proposed'], rows);
}
