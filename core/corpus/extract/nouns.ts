import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { languageOf } from '../../hierarchy/look-up.ts';
import { canonicalWord, foldedWord } from '../../hierarchy/words.ts';
import type { Token } from '../conllu/sentence.ts';
import type { Context } from './context.ts';
import { isUnspaced, lemmaOf } from './forms.ts';

/** Finnish "sade#takki", Dutch "regen_jas". */
const COMPOUND_MARK = /(?<=[\p{L}\p{N}-])[#_](?=\p{L})/u;
/** Shorter stretches of a word are too often nouns by chance: the "Rant" of "Demonstrant". */
const LEAST_LETTERS = { part: 3, besideUnknown: 6 };

const nounSets = new WeakMap<Hierarchy, Set<string>>();

export function nounsOf(hierarchy: Hierarchy | undefined): Set<string> {
  if (!hierarchy) return new Set();
  const language = languageOf(hierarchy);
  const nouns = nounSets.get(hierarchy) ?? new Set(hierarchy.words.map((word) => foldedWord(word, language)));
  nounSets.set(hierarchy, nouns);
  return nouns;
}

export function isKnown(word: string, { nouns, language }: Context): boolean {
  return nouns.has(foldedWord(word, language.code));
}

/** A noun's lemma. Where the wordnet lacks it, its form ("clothes", not "clothe") or the last part of a compound. */
export function nounOf(token: Token, context: Context): string {
  // Most lemmas are in the wordnet just as they stand.
  if (context.nouns.has(token.lemma)) return token.lemma;
  const written = canonicalWord(lemmaOf(token));
  if (isKnown(written, context)) {
    // A capital at the start of a sentence or in a heading makes no other noun.
    return context.language.code === 'en' && /^[A-Z][a-z]+$/.test(written) ? written.toLowerCase() : written;
  }
  const parts = /[#_\s]/.test(token.form) ? [written] : written.split(COMPOUND_MARK);
  const lemma = parts.join('');
  if (parts.length > 1 && isKnown(lemma, context)) return lemma;
  if (isKnown(token.form, context)) return inCaseOf(lemma, canonicalWord(token.form));
  // English wordnets have "cafe" and "facade".
  const plain = context.language.code === 'en' && lemma.normalize('NFD').replace(/\p{M}/gu, '');
  if (plain && isKnown(plain, context)) return plain.toLowerCase();
  const last =
    parts.length > 1
      ? markedLastPart(parts, context)
      : (lastPart(lemma, context) ?? lastPart(token.form, context));
  return last ? inCaseOf(lemma, last) : lemma;
}

/** German nouns keep their capital. */
function inCaseOf(model: string, word: string): string {
  const lower = word.toLowerCase();
  return /^\p{Lu}\p{Ll}/u.test(model) ? lower[0].toUpperCase() + lower.slice(1) : lower;
}

function markedLastPart(parts: string[], context: Context): string | undefined {
  return parts.map((_, i) => parts.slice(i).join('')).find((rest) => isKnown(rest, context));
}

/** "Gastfamilie" is a "Familie". */
function lastPart(word: string, context: Context): string | undefined {
  if (isUnspaced(word)) return knownEnding(word, context);
  const { compoundLinks, suffixes, prefixes } = context.language;
  if (compoundLinks.size === 0) return undefined;
  const lower = word.toLowerCase();
  let longLast: string | undefined;
  for (let at = LEAST_LETTERS.part - 1; at <= lower.length - LEAST_LETTERS.part; at++) {
    const [first, last] = [lower.slice(0, at), lower.slice(at)];
    if (suffixes.has(last)) break;
    if (!context.nouns.has(last)) continue;
    if (isFirstPart(first, context)) return last;
    const isLong = Math.min(at, last.length) >= LEAST_LETTERS.besideUnknown;
    if (isLong && ![...prefixes].some((prefix) => first.endsWith(prefix))) longLast ??= last;
  }
  return longLast;
}

/** Chinese characters each have a meaning, so two of them make no noun by chance. */
function knownEnding(word: string, { nouns, language }: Context): string | undefined {
  if (language.boundDeterminers.has(word[0]) && nouns.has(word.slice(1))) return word.slice(1);
  const characters = /\p{sc=Han}*$/u.exec(word)![0];
  for (let at = 0; at < characters.length - 1; at++)
    if (nouns.has(characters.slice(at))) return characters.slice(at);
  return undefined;
}

function isFirstPart(first: string, { nouns, language }: Context): boolean {
  if (first.endsWith('-')) return true;
  return [...language.compoundLinks].some((link) => {
    const stem = link === '-' ? first : first.endsWith(link) ? first.slice(0, -link.length) : '';
    return stem.length >= LEAST_LETTERS.part && nouns.has(stem);
  });
}
