import type { Hierarchy } from './hierarchy.ts';

/** Other versions of WordNet have identifiers of the same form, but only 3.0 has these, of ORGANIZATION and FOOD. */
const TELLING_IDS = ['08008335-n', '07555863-n'];

/** The concepts that are linked to some of WordNet 3.0's, each with the value that is given for its offset there. */
export function linkedConcepts<Value>(
  { conceptIds, wordNetOffsets }: Hierarchy,
  byOffset: Map<number, Value>,
): Map<number, Value> {
  const linked = new Map<number, Value>();
  if (!wordNetOffsets && !TELLING_IDS.some((id) => conceptIds.includes(id))) return linked;
  conceptIds.forEach((id, concept) => {
    const value = byOffset.get(wordNetOffsets?.[concept] ?? parseInt(id, 10));
    if (value !== undefined) linked.set(concept, value);
  });
  return linked;
}
