import { canonicalWord, NONE, PLACEHOLDERS } from '../../hierarchy/words.ts';
import type { Token } from '../conllu/sentence.ts';
import { findRow } from '../find-rows.ts';
import { slotNames, type Tuple, tupleAt, type Tuples } from '../tuples.ts';
import { type Clause, headWord } from './clauses.ts';
import { type Head, plainHead } from './heads.ts';
import { writtenNames } from './verb-name.ts';

/** What speaks for a counted tuple's being a clause under other rules. The sum must not be negative. */
const POINTS = { sameNoun: 4, nounInOtherSlot: 2, nounInSentence: 1, samePlaceholder: 1, slotOnlyInOne: -1 };

/**
 * A run keeps the tuples that the rules of its day gave. This gives a clause that the run lacks the form of the
 * nearest counted tuple that still wants a sentence: one with the same verb, all of whose words the sentence has.
 */
export class Recaster {
  private readonly counted: Tuples;
  /** By verb and first word that is no placeholder. `count` says how many sentences each still wants. */
  private readonly wanting = new Map<string, Tuple[]>();

  /** `extracted` is what today's rules make of the corpus. */
  constructor(counted: Tuples, extracted: Tuples) {
    this.counted = counted;
    for (let row = 0; row < counted.count.length; row++) {
      const tuple = tupleAt(counted, row);
      const twin = findRow(extracted, tuple);
      if (twin >= 0) tuple.count -= extracted.count[twin];
      const key = `${tuple.verb}\t${tuple.heads.find((head) => !PLACEHOLDERS.has(head)) ?? ''}`;
      if (tuple.count > 0 && !this.wanting.get(key)?.push(tuple)) this.wanting.set(key, [tuple]);
    }
  }

  recast(clause: Clause, tokens: Token[]): Clause {
    const { verb, frame, heads, verbTokens } = clause;
    if (findRow(this.counted, { verb, frame, heads: heads.map(headWord) }) >= 0) return clause;
    const words = wordsAround(clause, tokens);
    let best: { points: number; tuple: Tuple; heads: Clause['heads'] } | undefined;
    for (const name of new Set([verb, ...writtenNames(verbTokens[0])])) {
      for (const word of ['', ...words.keys()]) {
        for (const tuple of this.wanting.get(`${name}\t${word}`) ?? []) {
          const fit = tuple.count > 0 && fitOf(tuple, clause, words);
          if (fit && fit.points > (best?.points ?? -1)) best = { ...fit, tuple };
        }
      }
    }
    if (!best) return clause;
    best.tuple.count--;
    return { verb: best.tuple.verb, frame: best.tuple.frame, verbTokens, heads: best.heads };
  }
}

/** The lemmas of the sentence as its file has them, each where it is nearest to the verb, and the clause's heads. */
function wordsAround({ heads, verbTokens: [verb] }: Clause, tokens: Token[]): Map<string, Head> {
  const words = new Map<string, Head>();
  const distance = ({ index }: Token) => Math.abs(index - verb.index);
  for (const token of [...tokens].sort((a, b) => distance(b) - distance(a))) {
    const names = token.upos === 'VERB' ? writtenNames(token) : [];
    for (const word of [canonicalWord(token.writtenLemma), ...names]) words.set(word, plainHead(word, token));
  }
  for (const head of heads) if (head && !PLACEHOLDERS.has(head.word)) words.set(head.word, head);
  return words;
}

function fitOf(tuple: Tuple, clause: Clause, words: Map<string, Head>) {
  const [slots, ownSlots] = [slotNames(tuple.frame), slotNames(clause.frame)];
  let points = POINTS.slotOnlyInOne * ownSlots.filter((slot) => !slots.includes(slot)).length;
  const heads: Clause['heads'] = [];
  for (const [i, word] of tuple.heads.entries()) {
    const own = clause.heads[ownSlots.indexOf(slots[i])] as Head | null | undefined;
    if (own === undefined) points += POINTS.slotOnlyInOne;
    if (PLACEHOLDERS.has(word)) {
      if (own !== undefined && headWord(own) === word) points += POINTS.samePlaceholder;
      heads.push(word === NONE ? null : { ...(own ?? plainHead(word, clause.verbTokens[0])), word });
      continue;
    }
    const found = words.get(word);
    if (!found) return undefined;
    const covers = (head?: Head | null) =>
      head && head.first.index <= found.last.index && head.last.index >= found.first.index;
    points += covers(own)
      ? POINTS.sameNoun
      : clause.heads.some(covers)
        ? POINTS.nounInOtherSlot
        : POINTS.nounInSentence;
    heads.push(found);
  }
  return { points, heads };
}
