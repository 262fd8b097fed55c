import { englishPronoun } from '../../hierarchy/english-pronouns.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { canonicalWord, foldedWord, PERSON, UNKNOWN } from '../../hierarchy/words.ts';
import type { Token } from '../conllu/sentence.ts';
import type { Context } from './context.ts';
import { namePlaceholder } from './entities.ts';
import { adpositionOf, hasLetter, lemmaOf, lowerLemma } from './forms.ts';
import type { Language } from './languages.ts';

/** What fills a slot, and the words of the sentence that show it. */
export interface Head {
  word: string;
  first: Token;
  last: Token;
}

const MAX_NOUN_WORDS = 4;
const NOUN_PART_TAGS = new Set(['NOUN', 'PROPN', 'ADJ', 'VERB', 'ADP']);

export function nounsOf(hierarchy: Hierarchy | undefined): Set<string> {
  return new Set(hierarchy?.words.map(foldedWord));
}

export function plainHead(word: string, token: Token): Head {
  return { word, first: token, last: token };
}

/** Only common nouns keep their lemma: a wordnet would make "he" helium, and "Bush" a shrub. */
export function nominalHead(token: Token, tokens: Token[], context: Context): Head {
  const { language, nouns } = context;
  const { upos, xpos, lemma } = token;
  if (upos === 'PROPN' || xpos === 'NNP' || xpos === 'NNPS' || xpos === 'NE')
    return plainHead(namePlaceholder(token, tokens), token);
  if (upos === 'PRON') return plainHead(isHumanPronoun(token, language) ? PERSON : UNKNOWN, token);
  if (upos !== 'NOUN' || !hasLetter(lemma) || lemma === '<unknown>') return plainHead(UNKNOWN, token);
  // Taggers call "something" and "the red one" nouns, and at times any pronoun.
  const pronoun = language.code === 'en' && englishPronoun(lemma);
  if (pronoun) return plainHead(pronoun, token);
  const lower = lemma.toLowerCase();
  if (language.neverNouns.has(lower))
    return plainHead(language.humanPronouns.has(lower) ? PERSON : UNKNOWN, token);
  return longestMultiword(token, tokens, nouns) ?? plainHead(nounOf(token, context), token);
}

/** The lemma, or the form where only that is in the wordnet: a tagger makes "clothe" of "clothes". */
function nounOf(token: Token, { language, nouns }: Context): string {
  const lemma = canonicalWord(lemmaOf(token));
  const folded = foldedWord(lemma);
  if (!nouns.has(folded)) {
    const form = foldedWord(token.form);
    return nouns.has(form) ? form : lemma;
  }
  // A capital at the start of a sentence or in a heading makes no other noun.
  return language.code === 'en' && lemma !== folded && /^[A-Z][a-z]+$/.test(lemma) ? folded : lemma;
}

/** The noun that a quantifier counts: "bread" of "a lot of bread". Any other word stands for itself. */
export function countedNoun(token: Token, language: Language): Token {
  const { quantifiers, partitiveMarkers } = language;
  const whole = token.children.find(
    ({ relation, index }) => index > token.index && (relation === 'nmod' || relation === 'obl:arg'),
  );
  if (!whole || (token.upos !== 'NUM' && !quantifiers.has(lowerLemma(token)))) return token;
  const marker = adpositionOf(whole);
  const isPartitive = marker ? partitiveMarkers.has(marker) : whole.feats.includes('Case=Gen');
  return isPartitive && whole.upos !== 'PROPN' ? countedNoun(whole, language) : token;
}

export function isHumanPronoun(token: Token, { code, humanPronouns }: Language): boolean {
  if (token.feats.includes('Poss=Yes')) return false;
  const english = code === 'en' && englishPronoun(token.form.toLowerCase());
  if (english) return english === PERSON;
  return /(^|\|)Person=[12]/.test(token.feats) || humanPronouns.has(lowerLemma(token));
}

/** The longest run of words around a noun, all from its own phrase, that the wordnet knows. */
function longestMultiword(noun: Token, tokens: Token[], nouns: Set<string>): Head | undefined {
  const { index } = noun;
  let from = index;
  let to = index;
  while (from > 0 && index - from < MAX_NOUN_WORDS - 1 && isPartOf(noun, tokens[from - 1])) from--;
  while (to + 1 < tokens.length && to - index < MAX_NOUN_WORDS - 1 && isPartOf(noun, tokens[to + 1])) to++;

  for (let length = Math.min(to - from + 1, MAX_NOUN_WORDS); length > 1; length--) {
    for (let start = Math.max(from, index - length + 1); start <= Math.min(index, to - length + 1); start++) {
      const words = tokens.slice(start, start + length);
      if (!words.every((word) => word === noun || (word.head >= start && word.head < start + length)))
        continue;
      const first = words[0];
      const last = words[length - 1];
      for (const lemmasAfter of last === noun ? [false] : [false, true]) {
        const word = spelling(words, noun, lemmasAfter);
        if (nouns.has(word)) return { word, first, last };
      }
    }
  }
  return undefined;
}

function isPartOf(noun: Token, { parent, upos, form }: Token): boolean {
  if (parent === noun ? upos === 'ADP' : parent?.parent !== noun) return false;
  return NOUN_PART_TAGS.has(upos) || form === '-';
}

/** "sales tax", "e-mail", and with lemmas after the noun: "hommes politiques". */
function spelling(words: Token[], noun: Token, lemmasAfter: boolean): string {
  let text = '';
  let joiner = '';
  for (const word of words) {
    const part = word === noun || (lemmasAfter && word.index > noun.index) ? lemmaOf(word) : word.form;
    text += part === '-' ? part : joiner + part;
    joiner = "-'’".includes(part.slice(-1)) ? '' : '_';
  }
  return foldedWord(text);
}
