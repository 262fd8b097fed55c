import { cached } from '../../base/cached.ts';
import { addTo } from '../../base/tally.ts';
import { isOblique, isSubject, slotCalled } from '../../corpus/slot-names.ts';
import { slotNames } from '../../corpus/tuples.ts';
import type { Model } from '../../model/model.ts';

export const PREPOSITIONAL = 'with a preposition';

/** The first that fits a slot of a frame names its construction. */
const CONSTRUCTIONS: [name: string, fits: (slot: string) => boolean][] = [
  ['with a clause', (slot) => ['s', 'that'].includes(slot)],
  ['with a verb', (slot) => ['to', 'vbase', 'vger'].includes(slot)],
  ['with a predicate', (slot) => ['ap', 'pred'].includes(slot)],
  [PREPOSITIONAL, isOblique],
  ['transitive', (slot) => slot === 'obj'],
];

/** '' for a frame whose slots have names of the user's own. */
function constructionOf(frame: string): string {
  const slots = slotNames(frame).map(slotCalled);
  const found = CONSTRUCTIONS.find(([, fits]) => slots.some(fits))?.[0];
  if (found === PREPOSITIONAL && slots.includes('obj')) return 'with an object and a preposition';
  return found ?? (slots.every((slot) => isSubject(slot) || slot === 'adv') ? 'intransitive' : '');
}

/** [frame] */
export const frameConstructions = cached(1, ({ frames }: Model) =>
  frames.map(({ name }) => constructionOf(name)),
);

/** p(construction | c). A cluster of verbs of motion spreads over many prepositions, which only together show what it is. */
export function constructionShares(model: Model, cluster: number): Map<string, number> {
  const shares = new Map<string, number>();
  frameConstructions(model).forEach((name, frame) =>
    addTo(shares, name, model.frameProb[frame * model.clusterCount + cluster]),
  );
  return shares;
}
