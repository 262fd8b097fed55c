import { addTo } from '../../base/tally.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { type PlainSense, plainSenses, type PlainType } from './types.ts';

const ROUNDS = 2;
/** What a sense weighs without company, as a share of the slot. Half a slot's company brings a fourth sense level with a first. */
const ALONE = 0.06;

/**
 * The everyday concept or type of each head of a slot. A sense weighs by the wordnet's order and by how many of the
 * slot's other heads have its type: among guns a shell is a WEAPON. Heads without a type are left out.
 */
export function kindsInSlot(
  hierarchy: Hierarchy | null,
  heads: ReadonlyMap<string, number>,
): Map<string, PlainType> {
  const nouns = Array.from(heads, ([head, count]) => {
    const senses = plainSenses(hierarchy, head);
    // By the root, so that one frequent noun is not the whole company.
    return { head, senses, voice: Math.sqrt(count), shares: senses.map(({ weight }) => weight) };
  }).filter(({ senses, voice }) => senses.length > 0 && voice > 0);
  const allVoices = nouns.reduce((total, { voice }) => total + voice, 0);

  for (let round = 0; round < ROUNDS; round++) {
    const company = new Map<PlainType | null, number>();
    for (const { senses, voice, shares } of nouns)
      senses.forEach(({ type }, at) => addTo(company, type, voice * shares[at]));
    for (const noun of nouns) {
      const { senses, voice, shares } = noun;
      if (senses.length === 1 || voice >= allVoices) continue;
      const weights = senses.map(({ type, weight }) => {
        const others = company.get(type)! - voice * shareOf(type, senses, shares);
        // Senses without a type are not alike, and so are poor company for each other.
        return (
          weight * (ALONE + Math.max(others / (allVoices - voice), 0) * (type && !type.broad ? 1 : 1 / 3))
        );
      });
      const total = weights.reduce((a, b) => a + b);
      noun.shares = weights.map((weight) => weight / total);
    }
  }

  const kinds = new Map<string, PlainType>();
  for (const { head, senses, shares } of nouns) {
    const ofTypes = senses.map(({ type }, at) => shareOf(type, senses, shares) + shares[at] / 1000);
    const best = Math.max(...ofTypes);
    const { kind, type } = senses[ofTypes.indexOf(best)];
    const isTied = senses.some((sense, at) => sense.type !== type && ofTypes[at] === best);
    if (kind && !isTied) kinds.set(head, kind);
  }
  return kinds;
}

function shareOf(type: PlainType | null, senses: PlainSense[], shares: number[]): number {
  let share = 0;
  for (let at = 0; at < senses.length; at++) if (senses[at].type === type) share += shares[at];
  return share;
}
