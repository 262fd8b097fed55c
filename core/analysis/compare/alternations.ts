import { addTo } from '../../base/tally.ts';
import { isAmong, isSubject, TRANSITIVE } from '../../corpus/slot-names.ts';
import { isNoun, totalsBy } from '../../corpus/totals.ts';
import { NONE } from '../../hierarchy/words.ts';
import type { Key } from '../keys.ts';
import { THIN_COUNT } from '../ranking.ts';
import { slotsByFrame, type Trained } from '../scope.ts';
import type { RunTokens } from '../tokens.ts';
import { forEachHead } from '../uses.ts';
import { passivesByRow } from '../words/passives.ts';
import { information } from './keys.ts';
import type { AlternationRule } from './named-alternations.ts';
import { overallWalk } from './observed.ts';
import { countUnder, keysOf, sensesOf, type SharedSenses } from './senses.ts';
import type { SlotKind } from './slot-kinds.ts';
import { normalised, overlap, totalOf, type Weights } from './weights.ts';

const SHARED_NOUNS = 5;
/**
 * A parser gives any verb a few uses of every kind, and takes some passives for intransitives: "the costs incurred".
 * A variant with no more than these shares of the verb's tokens and passives counts by half.
 */
const STRAY_SHARE = { tokens: 0.05, passives: 0.5 };

export interface Alternation {
  verb: string;
  /** The overlap of the two slots in concepts, from 0 to 1. */
  likeness: number;
  /** From 0 to 1: how far the same nouns and concepts fill both slots, lessened where a variant is rare. */
  score: number;
  tokens: [first: number, second: number];
  /** Seen in both slots, those that count most first. */
  nouns: string[];
}

/** Ranks the verbs that have five known heads in both slots. Clusters blur what one verb takes, so it counts heads. */
export function rankAlternations(
  run: Trained,
  rule: AlternationRule,
  tokens: RunTokens | null,
): Alternation[] {
  const { model, tuples } = run;
  const { kinds, rival, also } = rule;
  const senses = sensesOf([model, model], [kinds[0].slot, kinds[1].slot]);
  const conceptsOf = conceptWeigher(run, senses);
  const allIn = (row: number) => tuples.count[row];
  const countedIn = rule.isActiveOnly ? activeCounts(run, tokens) : allIn;
  const verbTokens = totalsBy(tuples, 'verb');

  function headsOf(verb: string, slots: SlotKind[], countOf = countedIn): Weights {
    const heads: Weights = new Map();
    for (const kind of slots) {
      forEachHead(run, { ...kind, verb }, null, (word, row) => {
        const [head, count] = [tuples.words[word], countOf(row)];
        if (count > 0 && keysOf(senses, head)) addTo(heads, head, count);
      });
    }
    return heads;
  }

  return tuples.verbs
    .flatMap((verb, number): Alternation[] => {
      if (verbTokens[number] < THIN_COUNT) return [];
      const [first, second] = kinds.map((kind) => headsOf(verb, [kind]));
      const counts: Alternation['tokens'] = [totalOf(first), totalOf(second)];
      const fewer = Math.min(...counts);
      if (fewer < THIN_COUNT) return [];
      const slots = [first, second, headsOf(verb, rival ? [rival] : [])];
      const [nouns, concepts] = [slots.map(normalised), slots.map(conceptsOf)];
      const shared = new Map(
        [...sharedBeyondRival(nouns)].filter(([noun]) => rule.countsPlaceholders || isNoun(noun)),
      );
      const passives = totalOf(headsOf(verb, [kinds[0]], allIn)) - counts[0];
      const further = also?.map((each) => conceptsOf(headsOf(verb, each)));
      const agreements = [
        totalOf(shared),
        totalOf(sharedBeyondRival(concepts)),
        ...(further ? [totalOf(sharedBeyondRival(further))] : []),
      ];
      const agreement = agreements.reduce((product, each) => product * each) ** (1 / agreements.length);
      const strays = THIN_COUNT + STRAY_SHARE.tokens * verbTokens[number] + STRAY_SHARE.passives * passives;
      // One noun alone may be a formula, such as "competing interests: none declared".
      const variety = shared.size > 1 || rule.countsPlaceholders ? 1 : 1 / 2;
      const named = [...shared].sort(
        ([x, ofX], [y, ofY]) => Number(isNoun(y)) - Number(isNoun(x)) || ofY - ofX,
      );
      return [
        {
          verb,
          likeness: overlap(concepts[0], concepts[1]),
          score: (variety * agreement * fewer) / (fewer + strays),
          tokens: counts,
          nouns: named.slice(0, SHARED_NOUNS).map(([noun]) => noun),
        },
      ];
    })
    .sort((x, y) => y.score - x.score);
}

/** What two slots both have of each key, less what a third has. */
function sharedBeyondRival<Name>([first, second, rival]: Weights<Name>[]): Weights<Name> {
  const shared: Weights<Name> = new Map();
  for (const [key, weight] of first) {
    const amount = Math.min(weight, second.get(key) ?? 0) - (rival?.get(key) ?? 0);
    if (amount > 0) shared.set(key, amount);
  }
  return shared;
}

/** Spreads heads over the concepts above them. Each weighs by its information, so that ENTITY counts for nothing. */
function conceptWeigher(run: Trained, senses: SharedSenses | null): (heads: Weights) => Weights<Key> {
  if (!senses) return normalised;
  const overall = overallWalk(senses, run);
  return (heads) => {
    const weights: Weights<Key> = new Map();
    for (const [key, count] of countUnder(senses, heads).counts)
      if (Number(key) < senses.hierarchy.conceptCount)
        weights.set(key, count * information(overall.reach(Number(key))));
    return normalised(weights);
  };
}

/** [row] Where the sentences do not tell, any object without a spoken subject may be a passive's. */
function activeCounts({ tuples }: Trained, tokens: RunTokens | null): (row: number) => number {
  const { count, frame, frames, words, heads, firstHead } = tuples;
  const passivesIn = tokens && passivesByRow(tokens);
  if (passivesIn) return (row) => count[row] - passivesIn(row);
  const subjectAt = slotsByFrame(frames).map((slots, at) =>
    isAmong(frames[at], TRANSITIVE) ? slots.findIndex(isSubject) : -1,
  );
  return (row) => {
    const at = subjectAt[frame[row]];
    return at >= 0 && words[heads[firstHead[row] + at]] === NONE ? 0 : count[row];
  };
}
