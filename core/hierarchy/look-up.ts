import { positionIn } from '../base/binary-search.ts';
import { cached } from '../base/cached.ts';
import { englishPronoun } from './english-pronouns.ts';
import type { Hierarchy } from './hierarchy.ts';
import { foldedWord, NONE, PLACEHOLDERS, UNKNOWN } from './words.ts';

/** The head says nothing about its slot. */
export const UNOBSERVED = -1;
/** The head is a noun that the hierarchy lacks. */
export const MISSING = -2;

/** Tell an English hierarchy whose file names no language. */
const ENGLISH_NOUNS = ['food', 'woman', 'thing'];

/** A page looks the same heads up many times. */
const knownLeaves = new WeakMap<Hierarchy, Map<string, number>>();
const MOST_KNOWN_LEAVES = 200_000;

export function leavesSlotOpen(head: string): boolean {
  return head === NONE || head === UNKNOWN;
}

/** The leaf node of a head, or `UNOBSERVED`, or `MISSING`. */
export function lookUp(hierarchy: Hierarchy, head: string): number {
  let known = knownLeaves.get(hierarchy);
  if (!known || known.size > MOST_KNOWN_LEAVES)
    knownLeaves.set(hierarchy, (known = new Map<string, number>()));
  let leaf = known.get(head);
  if (leaf === undefined) known.set(head, (leaf = findLeaf(hierarchy, head)));
  return leaf;
}

function findLeaf(hierarchy: Hierarchy, head: string): number {
  const word = pronounPlaceholder(hierarchy, head) ?? head;
  if (leavesSlotOpen(word)) return UNOBSERVED;
  if (PLACEHOLDERS.has(word)) return exactLeaf(hierarchy, word) ?? UNOBSERVED;
  return (
    exactLeaf(hierarchy, word) ?? foldedLeaf(hierarchy, foldedWord(word, languageOf(hierarchy))) ?? MISSING
  );
}

/** What `lookUp` puts in the place of a pronoun, so that "he" is not helium. English hierarchies only. */
export function pronounPlaceholder(hierarchy: Hierarchy, head: string): string | undefined {
  const placeholder = englishPronoun(head);
  return placeholder && languageOf(hierarchy) === 'en' ? placeholder : undefined;
}

/** The primary language subtag, or '' where it cannot be told. */
export function languageOf(hierarchy: Hierarchy): string {
  if (hierarchy.language) return hierarchy.language.split('-')[0].toLowerCase();
  return ENGLISH_NOUNS.every((word) => exactLeaf(hierarchy, word) !== undefined) ? 'en' : '';
}

/** A binary search, since `buildHierarchy` sorts the words. */
function exactLeaf({ words, conceptCount }: Hierarchy, word: string): number | undefined {
  const at = positionIn(words, word);
  return at < 0 ? undefined : conceptCount + at;
}

function foldedLeaf(hierarchy: Hierarchy, folded: string): number | undefined {
  return exactLeaf(hierarchy, folded) ?? leavesThatFold(hierarchy).get(folded);
}

/** The words that folding changes. Of "KIND" and "Kind", the later has fewer capitals, and wins. */
const leavesThatFold = cached(1, (hierarchy: Hierarchy) => {
  const leaves = new Map<string, number>();
  const language = languageOf(hierarchy);
  hierarchy.words.forEach((word, i) => {
    if (/[^!-@[-~]/.test(word)) leaves.set(foldedWord(word, language), hierarchy.conceptCount + i);
  });
  return leaves;
});
