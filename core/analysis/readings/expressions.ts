// A noun that a verb has made its own is poorly described by its other verbs. These steps take such nouns out of the broad groups.
import { isNoun, sum } from '../../corpus/totals.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { plainSenses } from '../plain/types.ts';
import { type Cell, LEAST_IDIOM_TOKENS, tokensIn } from './cells.ts';
import {
  alikeGroups,
  centreOf,
  cohesionOf,
  MOST_LEADERS,
  ownWeight,
  type PlaceOf,
  weightOf,
} from './groups.ts';
import { addScaled, dot, normalised } from './vectors.ts';

/** A group with less cohesion is a mixture. The more of the objects it holds, the less is asked. */
const COHESION = { least: 0.72, lessForAll: 0.3 };
/** Cosines. */
const LIKENESS = { toOwnGroup: 0.68, inCollocation: 0.79 };
/** Mean cosines of a bound noun with a group's nouns. */
const BOUND_JOINS = { larger: 0.6, any: 0.88 };
/** Shares that one type must have, of each noun's senses and of that group. */
const ONE_TYPE = { ofSenses: 0.3, ofGroup: 0.5 };
/** A noun with so much of a group's weight is what the group is about. */
const LEADING = 0.4;
/** Shares of the verb, and of the nouns' own uses, summed. */
const COLLOCATION = { ofVerb: 0.004, ofNouns: 0.02 };
/** Of the verb, for what is left of a mixture to stay a reading. */
const LEAST_MIXTURE = 0.03;

/** Those that are unlike the rest of their group. Names and pronouns make no expression. */
function strangersIn(group: Cell[], nounOf: PlaceOf): Cell[] {
  const [centre, weight] = [centreOf(group, nounOf), weightOf(group)];
  return group.filter((cell) => {
    const share = ownWeight(cell) / weight;
    if (share > LEADING || !isNoun(cell.head)) return false;
    const others = centre.slice();
    addScaled(others, nounOf(cell), -share);
    return dot(normalised(others), nounOf(cell)) < LIKENESS.toOwnGroup;
  });
}

/** Nouns that fit no group well, and often go with this verb, become readings with their near synonyms. */
export function withCollocations(
  broad: Cell[][],
  nounOf: PlaceOf,
  verbTokens: number,
  wordTokens: Float64Array,
): { groups: Cell[][]; collocations: Cell[][] } {
  const weight = weightOf(broad.flat());
  const mixtures = broad.filter(
    (group) => cohesionOf(group, nounOf) < COHESION.least - (COHESION.lessForAll * weightOf(group)) / weight,
  );
  const loose = broad
    .flatMap((group) => (mixtures.includes(group) ? group : strangersIn(group, nounOf)))
    .sort((a, b) => b.tokens - a.tokens)
    .slice(0, MOST_LEADERS);
  const collocations = alikeGroups(loose, nounOf, () => LIKENESS.inCollocation).filter(
    (group) =>
      tokensIn(group) >= Math.max(LEAST_IDIOM_TOKENS, COLLOCATION.ofVerb * verbTokens) &&
      sum(group.map(({ tokens, word }) => tokens / wordTokens[word])) >= COLLOCATION.ofNouns,
  );
  const taken = new Set(collocations.flat());
  const groups = broad.flatMap((group) => {
    const left = group.filter((cell) => !taken.has(cell));
    return tokensIn(left) > (mixtures.includes(group) ? LEAST_MIXTURE * verbTokens : 0) ? [left] : [];
  });
  return { groups, collocations };
}

/** Nouns that occur with little else look alike by sharing the verb, so the wordnet must agree where it knows the noun. */
function sharesType(hierarchy: Hierarchy | null, { head }: Cell, group: Cell[]): boolean {
  const typesOf = (noun: string) =>
    plainSenses(hierarchy, noun).flatMap(({ type, weight }) =>
      type && !type.broad && weight >= ONE_TYPE.ofSenses ? [type] : [],
    );
  const own = typesOf(head);
  const kin = group.filter((cell) => typesOf(cell.head).some((type) => own.includes(type)));
  return plainSenses(hierarchy, head).length === 0 || tokensIn(kin) >= tokensIn(group) * ONE_TYPE.ofGroup;
}

/** The group that a bound noun's cells belong to, or none where they are an idiom. */
export function homeOfBound(
  cells: Cell[],
  groups: Cell[][],
  nounOf: PlaceOf,
  hierarchy: Hierarchy | null,
): Cell[] | undefined {
  const [first] = cells;
  const kin = groups.filter((group) => group[0].slot === first.slot);
  const likeness = kin.map((group) => dot(centreOf(group, nounOf), nounOf(first)));
  const best = Math.max(...likeness);
  const nearest = kin[likeness.indexOf(best)];
  // "Place" is like other places, but far commoner with "take" than all of them.
  const isAlike =
    best >= BOUND_JOINS.any ||
    (best >= BOUND_JOINS.larger && !nearest[0].isBound && tokensIn(cells) <= tokensIn(nearest));
  return isAlike && sharesType(hierarchy, first, nearest) ? nearest : undefined;
}
