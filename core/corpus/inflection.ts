import { commonestFirst, sum, totalsBy } from './totals.ts';
import type { Tuples } from './tuples.ts';

/** English endings, but not those of "miss", "focus", "need", "shed" or "bring". */
const INFLECTED = /^[a-z]+([^siu]s|[aeiouy][a-z]*[^e]ed|[aeiouy][a-z]*ing)(_|$)/;
/** A lemmatiser's slips are many types, but few tokens. */
const SUSPECT_FROM = { types: 0.2, tokens: 0.1 };

/** Set where so many verbs have an ending that the data cannot have been lemmatised. */
export function inflectionWarning(tuples: Tuples): string | null {
  const { verbs } = tuples;
  const isInflected = verbs.map((verb) => INFLECTED.test(verb));
  if (isInflected.filter(Boolean).length < SUSPECT_FROM.types * verbs.length) return null;
  const totals = totalsBy(tuples, 'verb');
  const inflected = commonestFirst(totals).filter((verb) => isInflected[verb]);
  if (sum(inflected.map((verb) => totals[verb])) <= SUSPECT_FROM.tokens * sum(totals)) return null;
  const examples = inflected.slice(0, 3).map((verb) => verbs[verb]);
  return (
    `The lemmas look inflected (${examples.join(', ')}). Each form then counts as a verb of its own, and the ` +
    'wordnet lacks plurals. Lemmatise the words first.'
  );
}
