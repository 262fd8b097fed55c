import { collectTuples } from '../corpus/collect.ts';
import { slotNames, type Tuples } from '../corpus/tuples.ts';
import { lemmasOf } from '../hierarchy/english-forms.ts';
import { foldedWord, UNKNOWN } from '../hierarchy/words.ts';
import type { Rating } from './gold-tables.ts';
import { listTuples } from './overlap.ts';

/**
 * The report's protocol for ratings (section 2.3.1): training sees no rated pair. The noun's slot is left open, so
 * the tuple keeps its frame and its other heads. `pairs` and `tokens` count what was there to leave out.
 */
export function withoutRatedPairs(tuples: Tuples, ratings: Rating[]) {
  const [verbs, nouns] = [tuples.verbs, tuples.words].map(
    (words) => new Set(words.map((word) => foldedWord(word))),
  );
  // A rated form may be scored as its lemma.
  const spellings = (word: string, kind: 'verb' | 'noun', known: Set<string>) =>
    [foldedWord(word), ...lemmasOf(foldedWord(word), kind, true)].filter((each) => known.has(each));
  const isUnnamed = tuples.frames.join() === 'arg1';
  const rated = new Map<string, Rating>();
  for (const pair of ratings) {
    for (const verb of spellings(pair.verb, 'verb', verbs))
      for (const noun of spellings(pair.noun, 'noun', nouns))
        rated.set(`${verb} ${isUnnamed ? 'arg1' : pair.relation} ${noun}`, pair);
  }
  const found = new Set<Rating>();
  let tokens = 0;
  const rest = listTuples(tuples).map((tuple) => {
    const heads = slotNames(tuple.frame).map((slot, at) => {
      const pair = rated.get(`${foldedWord(tuple.verb)} ${slot} ${foldedWord(tuple.heads[at])}`);
      if (!pair) return tuple.heads[at];
      found.add(pair);
      tokens += tuple.count;
      return UNKNOWN;
    });
    return { ...tuple, heads };
  });
  return { training: collectTuples(rest), pairs: found.size, tokens };
}
