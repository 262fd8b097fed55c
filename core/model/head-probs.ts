import { leavesSlotOpen, lookUp, MISSING, UNOBSERVED } from '../hierarchy/look-up.ts';
import type { Model, SimpleSlot, Slot } from './model.ts';
import { NounProbs, type WeightedRows } from './noun-probs.ts';
import { RowPool } from './row-pool.ts';

/** p(head | c, f, i); or 'open' for an unobserved slot, or 'unknown' for a word that it cannot generate. */
export type HeadProbs<ByCluster = Float32Array | Float64Array> = ByCluster | 'open' | 'unknown';

const wordNumbers = new WeakMap<string[], Map<string, number>>();

export function indexOfEach(names: string[]): Map<string, number> {
  return new Map(names.map((name, index) => [name, index]));
}

export function wordNumbersOf({ words }: SimpleSlot): Map<string, number> {
  if (!wordNumbers.has(words)) wordNumbers.set(words, indexOfEach(words));
  return wordNumbers.get(words)!;
}

/** What it works out on the way stays with the function that it returns. A caller may know a head's leaf already. */
export function headRowsOf(
  { prior, clusterCount }: Model,
  slot: Slot,
  pool = new RowPool(clusterCount),
): (head: string, leaf?: number) => HeadProbs<WeightedRows> {
  if (slot.kind === 'simple') {
    const words = wordNumbersOf(slot);
    return (head) => {
      const word = words.get(head);
      if (word === undefined) return leavesSlotOpen(head) ? 'open' : 'unknown';
      return { rows: [slot.wordProb.subarray(word * clusterCount, (word + 1) * clusterCount)], weights: [1] };
    };
  }
  if (slot.kind === 'ignored' || !prior) return () => 'open';
  const nouns = new NounProbs(prior, slot, pool);
  return (head, leaf = lookUp(prior.hierarchy, head)) => {
    if (leaf === UNOBSERVED) return 'open';
    return leaf === MISSING ? 'unknown' : nouns.of(leaf);
  };
}

export function headProbsOf(model: Model, slot: Slot): (head: string) => HeadProbs {
  const rowsOf = headRowsOf(model, slot);
  return (head) => {
    const found = rowsOf(head);
    if (typeof found === 'string') return found;
    if (found.rows.length === 1 && found.weights[0] === 1) return found.rows[0];
    const probs = new Float64Array(model.clusterCount);
    found.rows.forEach((row, at) => {
      for (let cluster = 0; cluster < probs.length; cluster++)
        probs[cluster] += found.weights[at] * row[cluster];
    });
    return probs;
  };
}
