import { isNoun, sum } from '../../corpus/totals.ts';
import { lookUp, pronounPlaceholder } from '../../hierarchy/look-up.ts';
import { countUpwards } from '../attested.ts';
import { massOfKey } from '../keys.ts';
import { expectedIn } from '../mixture.ts';
import { likeliestPath, type Preference } from '../preference.ts';
import type { Trained } from '../scope.ts';
import { headCounts } from '../uses.ts';
import { slotShares } from './verb-slot.ts';

const LEAST_COUNT = 3;
const LEAST_RATIO = 3;
/** The log-likelihood ratio at p = .001. */
const LEAST_G2 = 10.83;
/** A noun's concept is the nearest one above it of which it makes up at most this much, a priori. */
const MOST_OF_CONCEPT = 0.1;
const MOST_COLLOCATIONS = 50;

export interface Collocation {
  slot: string;
  noun: string;
  observed: number;
  /** What its concept predicts; in a slot without a hierarchy, what the verb's clusters do. */
  expected: number;
  concept: string | null;
  /** The log-likelihood ratio of a Poisson count. */
  g2: number;
}

/** Nouns that a verb takes far more often than their concept predicts, the surest first. */
export function collocations(trained: Trained, verb: string): Collocation[] {
  return slotShares(trained, { verb })
    .flatMap(([slot]) => {
      const heads = headCounts(trained, { verb, slot });
      const common = [...heads].filter(([noun, count]) => count >= LEAST_COUNT && isNoun(noun));
      if (common.length === 0) return [];
      const preference = expectedIn(trained, { verb, slot });
      const total = sum([...heads].map(([noun, count]) => (isNoun(noun) ? count : 0)));
      const predict =
        'hierarchy' in preference
          ? byConcept(preference, heads)
          : (noun: string) => ({
              concept: null,
              expected: total * (massOfKey(preference, 'p', noun) || NaN),
            });
      return common.map(([noun, observed]) => {
        const { concept, expected } = predict(noun);
        const g2 = 2 * (observed * Math.log(observed / expected) - observed + expected);
        return { slot, noun, observed, expected, concept, g2 };
      });
    })
    .filter(({ observed, expected, g2 }) => observed >= expected * LEAST_RATIO && g2 >= LEAST_G2)
    .sort((a, b) => b.g2 - a.g2)
    .slice(0, MOST_COLLOCATIONS);
}

/** The slot's heads under the noun's concept, times the noun's a-priori share of that concept. */
function byConcept(preference: Preference, heads: ReadonlyMap<string, number>) {
  const { hierarchy, p, q } = preference;
  const { atNode } = countUpwards(preference, heads);
  return (noun: string) => {
    const leaf = lookUp(hierarchy, noun);
    if (leaf < 0 || pronounPlaceholder(hierarchy, noun)) return { concept: null, expected: NaN };
    const shareOf = (concept: number) => q.reach(leaf) / q.reach(concept);
    const upwards = likeliestPath(hierarchy, p, leaf).reverse();
    const concept = upwards.find((node) => shareOf(node) <= MOST_OF_CONCEPT) ?? 0;
    // Some of the noun's own count may lie under other concepts, with its other senses.
    const under = Math.max(atNode.get(concept), atNode.get(leaf));
    return { concept: hierarchy.conceptNames[concept], expected: under * shareOf(concept) };
  };
}
