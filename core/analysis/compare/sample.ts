import { setImmediate } from 'node:timers/promises';
import { addTo } from '../../base/tally.ts';
import type { TupleKey } from '../../corpus/find-rows.ts';
import { tupleAt, type Tuples } from '../../corpus/tuples.ts';
import { shorteningOf } from '../../model/modelled.ts';
import { membersInFrame, type Trained, type Use, usesOfVerb, whole } from '../evidence.ts';
import type { Key } from './keys.ts';
import { positionsOf, type SlotChoice } from './slot-choice.ts';
import type { SlotMix } from './slot-mix.ts';
import { FEWEST_DOCUMENTS } from './thresholds.ts';
import { totalOf, type Weights } from './weights.ts';

const HEADS_BETWEEN_PAUSES = 100;

/** How often some tuples occur in each document, each weighed by its share. */
export type CountByDocument = (tuples: (TupleKey & { share: number })[]) => Weights<number>;

/** What was observed in a slot. */
export interface Sample {
  /** Those with a known head. */
  tokens: number;
  /** Null where the run has no documents. */
  documents: number | null;
  /** The share of the tokens under a key, and its standard error. */
  of(key: Key): { share: number; error: number };
}

function usesOfOwner(trained: Trained, { cluster, verb }: SlotChoice): Use[] {
  if (cluster !== null) return membersInFrame(trained, cluster, null);
  return verb === null ? Array.from(trained.tuples.count.keys(), whole) : usesOfVerb(trained.tuples, verb);
}

/** A slot's tuples, by their head in it. */
export function membersByHead(trained: Trained, choice: SlotChoice): Map<string, Use[]> {
  // A cluster's slot is the model's, and a verb's is the corpus's.
  const tuples = choice.cluster === null ? trained.tuples : shorteningOf(trained).rows;
  const members = usesOfOwner(trained, choice);
  const positions: number[][] = [];
  const byHead = new Map<string, Use[]>();
  for (const member of members) {
    const frame = tuples.frame[member.row];
    for (const position of (positions[frame] ??= positionsOf(tuples.frames[frame], choice))) {
      const head = tuples.words[tuples.heads[tuples.firstHead[member.row] + position]];
      if (!byHead.get(head)?.push(member)) byHead.set(head, [member]);
    }
  }
  return byHead;
}

export function tokensOf({ count }: Tuples, members: Use[]): number {
  return members.reduce((sum, { row, share }) => sum + count[row] * share, 0);
}

/** It pauses for quicker queries. */
export async function sampleOf(
  trained: Trained,
  choice: SlotChoice,
  sharesOf: ReturnType<SlotMix['sharesOf']>,
  countByDocument: CountByDocument | null,
): Promise<Sample> {
  const under = new Map<Key, { tokens: number; byDocument: Weights<number> }>();
  const all: Weights<number> = new Map();
  let tokens = 0;
  let heads = 0;
  for (const [head, members] of membersByHead(trained, choice)) {
    if (++heads % HEADS_BETWEEN_PAUSES === 0) await setImmediate();
    const shares = sharesOf(head);
    if (!shares) continue;
    const count = tokensOf(trained.tuples, members);
    const documents =
      countByDocument?.(members.map(({ row, share }) => ({ ...tupleAt(trained.tuples, row), share }))) ?? [];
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
