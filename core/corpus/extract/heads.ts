import { englishPronoun } from '../../hierarchy/english-pronouns.ts';
import { foldedWord, PERSON, UNKNOWN } from '../../hierarchy/words.ts';
import type { Token } from '../conllu/sentence.ts';
import type { Context } from './context.ts';
import { namePlaceholder } from './entities.ts';
import { adpositionOf, hasLetter, isUnspaced, lemmaOf, lowerLemma } from './forms.ts';
import type { Language } from './languages/language.ts';
import { isKnown, nounOf } from './nouns.ts';

/** What fills a slot, and the words of the sentence that show it. */
export interface Head {
  word: string;
  first: Token;
  last: Token;
}

const MAX_NOUN_WORDS = 4;
const NOUN_PART_TAGS = new Set(['NOUN', 'PROPN', 'ADJ', 'VERB', 'ADP']);

export function plainHead(word: string, token: Token): Head {
  return { word, first: token, last: token };
}

/** Only common nouns keep their lemma: a wordnet would make "he" helium, and "Bush" a shrub. */
export function nominalHead(token: Token, tokens: Token[], context: Context): Head {
  const { language, nouns } = context;
  const { upos, xpos, lemma } = token;
  const singular =
    language.pluralMarkers.size > 0 &&
    language.pluralMarkers.has(token.form) &&
    token.children.findLast(({ base }) => base === 'compound');
  if (singular) return nominalHead(singular, tokens, context);
  if (upos === 'PROPN' || xpos === 'NNP' || xpos === 'NNPS' || xpos === 'NE')
    return plainHead(namePlaceholder(token, tokens), token);
  if (upos === 'PRON') return plainHead(isHumanPronoun(token, language) ? PERSON : UNKNOWN, token);
  if (upos === 'PART') return suffixedNoun(token, tokens, context);
  if (upos === 'NOUN' && lemma === '_' && isKnown(token.form, context))
    return plainHead(nounOf(token, context), token);
  if (upos !== 'NOUN' || !hasLetter(lemma) || lemma === '<unknown>') return plainHead(UNKNOWN, token);
  // Taggers call "something" and "the red one" nouns, and at times any pronoun.
  const pronoun = language.code === 'en' && englishPronoun(lemma);
  if (pronoun) return plainHead(pronoun, token);
  const lower = lemma.toLowerCase();
  if (language.neverNouns.has(lower)) {
    const whole = isUnspaced(lower) ? longestMultiword(token, tokens, nouns) : undefined;
    return whole ?? plainHead(language.humanPronouns.has(lower) ? PERSON : UNKNOWN, token);
  }
  return longestMultiword(token, tokens, nouns) ?? plainHead(nounOf(token, context), token);
}

/** Chinese treebanks make a noun's suffix its head: the "馆" of "图书馆", library. */
function suffixedNoun(suffix: Token, tokens: Token[], context: Context): Head {
  const stem = suffix.children.find(({ base, index }) => base === 'compound' && index === suffix.index - 1);
  if (!stem || stem.upos === 'PROPN' || !isUnspaced(suffix.form)) return plainHead(UNKNOWN, suffix);
  const known = longestMultiword(suffix, tokens, context.nouns);
  if (known) return known;
  if (context.language.humanPronouns.has(suffix.form)) return plainHead(PERSON, suffix);
  if (isKnown(suffix.form, context)) return plainHead(suffix.form, suffix);
  return { word: stem.form + suffix.form, first: stem, last: suffix };
}

/** The noun that a quantifier counts: "bread" of "a lot of bread". Any other word stands for itself. */
export function countedNoun(token: Token, language: Language): Token {
  const { quantifiers, partitiveMarkers } = language;
  const whole = token.children.find(
    ({ relation, index }) => index > token.index && (relation === 'nmod' || relation === 'obl:arg'),
  );
  if (!whole || (token.upos !== 'NUM' && !quantifiers.has(lowerLemma(token)))) return token;
  const marker = adpositionOf(whole, language);
  const isPartitive = marker ? partitiveMarkers.has(marker) : /Case=(Gen|Ela|Par)/.test(whole.feats);
  return isPartitive && whole.upos !== 'PROPN' ? countedNoun(whole, language) : token;
}

export function isHumanPronoun(token: Token, { code, humanPronouns }: Language): boolean {
  if (token.feats.includes('Poss=Yes')) return false;
  const english = code === 'en' && englishPronoun(token.form.toLowerCase());
  if (english) return english === PERSON;
  return /(^|\|)Person=[12](\||$)/.test(token.feats) || humanPronouns.has(lowerLemma(token));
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
      const last = start + length - 1;
      if (!isOnePhrase(tokens, start, last, noun)) continue;
      const words = tokens.slice(start, last + 1);
      let word = spelling(words, noun, false);
      if (last > index && !nouns.has(word)) word = spelling(words, noun, true);
      if (nouns.has(word)) return { word, first: words[0], last: tokens[last] };
    }
  }
  return undefined;
}

function isOnePhrase(tokens: Token[], first: number, last: number, noun: Token): boolean {
  for (let at = first; at <= last; at++) {
    if (at !== noun.index && (tokens[at].head < first || tokens[at].head > last)) return false;
  }
  return true;
}

function isPartOf(noun: Token, { parent, upos, form }: Token): boolean {
  if (parent === noun ? upos === 'ADP' : parent?.parent !== noun) return false;
  return NOUN_PART_TAGS.has(upos) || form === '-' || (upos === 'PART' && isUnspaced(form));
}

/** "sales tax", "e-mail", and with lemmas after the noun: "hommes politiques". */
function spelling(words: Token[], noun: Token, lemmasAfter: boolean): string {
  let text = '';
  let joiner = '';
  for (const word of words) {
    const part = word === noun || (lemmasAfter && word.index > noun.index) ? lemmaOf(word) : word.form;
    text += part === '-' ? part : joiner + part;
    const end = part[part.length - 1];
    joiner = end === '-' || end === "'" || end === '’' || isUnspaced(part) ? '' : '_';
  }
  return foldedWord(text);
}
