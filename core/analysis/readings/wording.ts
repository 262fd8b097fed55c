import { largestFirst } from '../../base/tally.ts';
import { isSubject } from '../../corpus/slot-names.ts';
import { isNoun, sum } from '../../corpus/totals.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { pronounPlaceholder } from '../../hierarchy/look-up.ts';
import type { Filler } from '../keys.ts';
import { kindsInSlot } from '../plain/company.ts';
import { knownHeads, plainFillers, typeFiller } from '../plain/fillers.ts';
import { plainSenses, type PlainType } from '../plain/types.ts';
import { THIN_COUNT } from '../ranking.ts';
import { holdsNouns } from './shapes.ts';

/** Shares of a slot's known heads. Fillers with less than `whole` end in dots; with less than `most` or `sure`, they give way. */
const COVER = { whole: 0.8, most: 0.6, sure: 0.5, sideWord: 0.2, byWords: 0.9 };
/**
 * A noun is likely of a type that has this much of its senses. "Toll" and "staff" have others that a verb may choose.
 * A quoted one should be certain: WordNet's first "toaster" is a person.
 */
export const OF_TYPE = { likely: 0.7, certain: 0.9 };
const MOST_WORDS = 3;
/** A slot other than the key is named only by this many heads, which are this share of its tokens. */
const LEAST_KNOWN = { heads: 2, share: 0.15 };

export interface Wording {
  /** None where the line should name only the slot. */
  fillers: Filler[];
  /** A good part of the slot is something else. */
  more: boolean;
  /** The share of a head's senses that they are true of. */
  truthOf: (head: string) => number;
}

export interface Standing {
  isKey: boolean;
  /** The line has no other slot, so this one must tell the reading from the others. */
  isAlone: boolean;
  /** Another reading has the same line, so the key slot shows its nouns in place of their type. */
  spellsOut: boolean;
}

const isCalled = (kind: PlainType | null | undefined, name: string) =>
  kind?.name === name || kind?.within?.name === name;

/** What a reading's line says of a slot. It claims nothing that most of the slot's heads do not bear out. */
export function wordingOf(
  wordnet: Hierarchy | null,
  slot: string,
  heads: ReadonlyMap<string, number>,
  { isKey, isAlone, spellsOut }: Standing,
): Wording {
  const hierarchy = holdsNouns(slot) ? wordnet : null;
  const known = knownHeads(hierarchy, heads);
  const total = sum([...known.values()]);
  const isThin = total < Math.max(LEAST_KNOWN.heads, sum([...heads.values()]) * LEAST_KNOWN.share);
  const nothing = { fillers: [], more: false, truthOf: () => 0 };
  if (slot === 's' || slot === 'that' || (isThin && !isKey)) return nothing;
  const kinds = kindsInSlot(hierarchy, known);

  function judged(fillers: Filler[]) {
    const fillerOf = (head: string) =>
      fillers.find(({ kind, name }) => (kind === 'word' ? name === head : isCalled(kinds.get(head), name)));
    function truthOf(spelled: string): number {
      const head = (hierarchy && pronounPlaceholder(hierarchy, spelled)) ?? spelled;
      const filler = fillerOf(head);
      if (filler?.kind !== 'concept') return filler ? 1 : 0;
      const senses = plainSenses(hierarchy, head).filter(({ kind }) => isCalled(kind, filler.name));
      return sum(senses.map(({ weight }) => weight));
    }
    let [share, sure] = [0, 0];
    for (const [head, count] of known) {
      if (fillerOf(head)) share += count / total;
      if (truthOf(head) >= OF_TYPE.likely) sure += count / total;
    }
    return { fillers, more: share < COVER.whole, truthOf, holds: share >= COVER.most && sure >= COVER.sure };
  }

  function widened(filler: Filler): Filler {
    const type =
      filler.kind === 'concept' && [...kinds.values()].find(({ name }) => name === filler.name)?.within;
    return type ? typeFiller(type) : filler;
  }

  const isSide = !isKey || isSubject(slot);
  // One sentence with coordinated arguments can give a noun several tokens.
  const leastWord = isSide ? Math.max(total * COVER.sideWord, isKey ? 0 : THIN_COUNT) : 0;
  const plain = judged(
    plainFillers(hierarchy, known)
      .filter(({ kind, name }) => kind === 'concept' || known.get(name)! >= leastWord)
      .map(({ kind, name, gloss }) => ({ kind, name, gloss })),
  );
  const commonest = largestFirst(known);
  const words = commonest.filter(([head]) => isNoun(head)).slice(0, MOST_WORDS);
  const spelled = judged(words.map(([name]) => ({ kind: 'word', name, gloss: '' })));
  // Names and pronouns have no spelling but their type.
  const nounsLead = words.length > 0 && words[0] === commonest[0];
  if (isKey && spellsOut) return words.length > 0 ? spelled : plain;
  if (plain.holds) {
    // Three kinds of deficit are not just any MONEY.
    const counts = words.map(([, count]) => count);
    const isFew = sum(counts) >= total * COVER.byWords && Math.min(...counts) > 1;
    if (!isSide && isFew && plain.fillers.some(({ kind }) => kind === 'concept')) return spelled;
    // WEAPON says more than GUN with dots.
    const wider = plain.more && judged(plain.fillers.map(widened));
    return wider && !wider.more ? wider : plain;
  }
  if (isSide && slot !== 'ap' && !(isAlone && nounsLead)) return nothing;
  return nounsLead ? spelled : plain;
}
