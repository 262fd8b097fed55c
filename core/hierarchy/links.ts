import { cached } from '../base/cached.ts';
import type { Hierarchy } from './hierarchy.ts';

const OFFSET_ID = /^\d{8}-n$/;
/** Other versions of WordNet have identifiers of the same form, but these, of ORGANIZATION and FOOD, only 3.0 has. */
const TELLING_IDS = ['08008335-n', '07555863-n'];

/** The concepts that are linked to WordNet 3.0, by its offsets. */
export const conceptsByOffset = cached(1, ({ conceptIds, wordNetOffsets }: Hierarchy) => {
  const concepts = new Map<number, number>();
  if (wordNetOffsets)
    wordNetOffsets.forEach((offset, concept) => offset > 0 && concepts.set(offset, concept));
  else if (TELLING_IDS.some((id) => conceptIds.includes(id)))
    conceptIds.forEach((id, concept) => OFFSET_ID.test(id) && concepts.set(parseInt(id, 10), concept));
  return concepts;
});
