import { setImmediate } from 'node:timers/promises';
import { addTo } from '../../base/tally.ts';
import { sum } from '../../corpus/totals.ts';
import type { Use } from '../../model/table-posteriors.ts';
import type { HeadShares, Key } from '../keys.ts';
import type { Scope, Trained } from '../scope.ts';
import { forEachHead } from '../uses.ts';
import { FEWEST_DOCUMENTS } from './thresholds.ts';
import { totalOf, type Weights } from './weights.ts';

const HEADS_BETWEEN_PAUSES = 100;

/** How often some of a run's tuples occur in each document, each weighed by its share. */
export type CountByDocument = (uses: Use[]) => Weights<number>;

/** What was observed in a slot. */
export interface Sample {
  /** Those with a known head. */
  tokens: number;
  /** Null where the run has no documents. */
  documents: number | null;
  /** The share of the tokens under a key, and its standard error. */
  of(key: Key): { share: number; error: number };
}

/** It pauses for quicker queries. */
export async function sampleOf(
  trained: Trained,
  scope: Scope,
  sharesOf: HeadShares,
  countByDocument: CountByDocument | null,
): Promise<Sample> {
  const { tuples } = trained;
  const byHead = new Map<number, Use[]>();
  forEachHead(trained, scope, null, (word, row, share) => {
    if (!byHead.get(word)?.push({ row, share })) byHead.set(word, [{ row, share }]);
  });
  const under = new Map<Key, { tokens: number; byDocument: Weights<number> }>();
  const all: Weights<number> = new Map();
  let tokens = 0;
  let heads = 0;
  for (const [word, uses] of byHead) {
    if (++heads % HEADS_BETWEEN_PAUSES === 0) await setImmediate();
    const shares = sharesOf(tuples.words[word]);
    if (!shares) continue;
    const count = sum(uses.map(({ row, share }) => tuples.count[row] * share));
    const documents = countByDocument?.(uses) ?? [];
    tokens += count;
    for (const [document, amount] of documents) addTo(all, document, amount);
    for (const [key, share] of shares) {
      const sums = under.get(key) ?? { tokens: 0, byDocument: new Map() };
      under.set(key, sums);
      sums.tokens += count * share;
      for (const [document, amount] of documents) addTo(sums.byDocument, document, amount * share);
    }
  }
  return {
    tokens,
    documents: countByDocument && all.size,
    of(key) {
      const { tokens: hits = 0, byDocument = new Map<number, number>() } = under.get(key) ?? {};
      const error = Math.max(tokenError(hits, tokens), all.size > 0 ? documentError(byDocument, all) : 0);
      return { share: hits / tokens || 0, error };
    },
  };
}

/** As if tokens were drawn one by one. The added counts keep it above 0 at the ends (Agresti and Coull 1998). */
export function tokenError(hits: number, tokens: number): number {
  const share = Math.min((hits + 2) / (tokens + 4), 1);
  return Math.sqrt((share * (1 - share)) / (tokens + 4));
}

/**
 * How far a share moves when whole documents are drawn again with replacement, in closed form: the variance
 * of a ratio under cluster sampling. A handful of documents can agree by luck, so they count as so many tokens.
 */
export function documentError(hits: Weights<number>, tokens: Weights<number>): number {
  const share = totalOf(hits) / totalOf(tokens);
  const { size } = tokens;
  if (size < FEWEST_DOCUMENTS) return tokenError(share * size, size);
  let squares = 0;
  for (const [document, count] of tokens) squares += ((hits.get(document) ?? 0) - share * count) ** 2;
  return Math.sqrt((squares * size) / (size - 1)) / totalOf(tokens);
}
