import { sum } from './totals.ts';
import type { Tuples } from './tuples.ts';

/** Some three million words. Ten words of text give about one tuple token. */
const LEAST_TRUSTED_TOKENS = 300_000;

/** The number of clusters that the form and `train` start from. There is one for each pin. */
export function proposeClusters({ count, verbs, pin }: Tuples): number {
  // About where held-out gains level off. Beyond 100, clusters turn into single verbs: see docs/benchmarks.md.
  const rounded = 5 * Math.round(Math.sqrt(count.length) / 25);
  const suiting = Math.max(2, Math.min(rounded, 100, Math.floor(verbs.length / 2)));
  return pin.reduce((least, cluster) => Math.max(least, cluster + 1), suiting);
}

export function smallCorpusWarning({ count }: Tuples): string | null {
  const tokens = sum(count);
  if (tokens >= LEAST_TRUSTED_TOKENS) return null;
  return (
    `With ${Math.round(tokens).toLocaleString('en')} tuple tokens, many clusters will mix unrelated verbs, so check ` +
    'each against its tuples. The model gets good at about a million, which takes some ten million words of text.'
  );
}
