import { canonicalWord, NONE, UNKNOWN } from '../../hierarchy/words.ts';
import { childOf, valueOf, type Token } from '../conllu/sentence.ts';
import {
  adpositionOf,
  hasInfinitiveMarker,
  hasMark,
  isNominal,
  isPastParticiple,
  isPresentParticiple,
  isReflexive,
  lowerLemma,
  ownSubject,
} from './forms.ts';
import type { Language } from './languages/language.ts';
import { verbName } from './verb-name.ts';

/** A filled slot. `word` is set for slots whose head is no noun. */
export interface Argument {
  slot: string;
  token: Token;
  word?: string;
}

const OBLIQUE_CASE = /^(?!Nom|Acc|Dat)\w+$/;
const ADJUNCTS = /:(tmod|npmod|unmarked|poss|desc)$/;

/** The slot that a verb's dependent fills, if any. Subjects are found elsewhere. */
export function complementOf(token: Token, language: Language): Argument | undefined {
  switch (token.base) {
    case 'obj':
    case 'iobj':
      return objectOf(token, language);
    case 'expl':
      return isReflexive(token, language) ? { slot: 'refl', token, word: NONE } : undefined;
    // Version 1 of UD has nmod for obl.
    case 'obl':
    case 'nmod':
      return obliqueOf(token, language);
    case 'advmod': {
      if (pronounPreposition(token, language)) return obliqueOf(token, language);
      const path =
        token.children.length > 0 && language.pathAdverbs.has(token.lemma) && childOf(token, 'obl');
      return path && path.index > token.index ? obliqueOf(path, language) : undefined;
    }
    case 'xcomp':
      return openComplementOf(token, language);
    case 'ccomp':
      return clauseOf(token, language);
    default:
      return undefined;
  }
}

/** An adverb that says how, when or where. */
export function adverbOf(token: Token): Argument | undefined {
  const isFunctionWord =
    token.xpos === 'WRB' || /Polarity=Neg|PronType=[\w,]*(Int|Rel|Neg)/.test(token.feats);
  const isAdverb = token.base === 'advmod' && token.upos === 'ADV' && !isFunctionWord;
  return isAdverb ? { slot: 'adv', token, word: plainWord(token) } : undefined;
}

function plainWord(token: Token): string {
  return canonicalWord(
    token.lemma === '_' ? token.form.toLowerCase() : lowerLemma(token).replaceAll('#', ''),
  );
}

/** A preposition whose noun has moved away: "the house I live in". */
export function isStranded(token: Token): boolean {
  return token.upos === 'ADP' && token.children.length === 0;
}

function objectOf(token: Token, language: Language): Argument {
  if (token.relation.endsWith(':agent')) return { slot: 'agent', token };
  if (isReflexive(token, language)) return { slot: 'refl', token, word: NONE };
  const preposition = token.relation === 'iobj' && pronounPreposition(token, language);
  if (preposition) return { slot: `pp-${preposition}`, token };
  const grammaticalCase = valueOf(token.feats, 'Case');
  if (token.base === 'obj') return { slot: grammaticalCase === 'Dat' ? 'iobj' : 'obj', token };
  // Slavic treebanks also call an instrumental, a genitive or a lone accusative an indirect object.
  if (grammaticalCase === 'Acc' && token.parent && !childOf(token.parent, 'obj'))
    return { slot: 'obj', token };
  return {
    slot: OBLIQUE_CASE.test(grammaticalCase) ? `obl-${grammaticalCase.toLowerCase()}` : 'iobj',
    token,
  };
}

function obliqueOf(token: Token, language: Language): Argument | undefined {
  if (token.relation.endsWith(':agent')) return { slot: 'agent', token };
  if (token.relation === 'obl:patient') return { slot: 'obj', token };
  if (isStranded(token))
    return /^\p{L}+$/u.test(token.form) ? { slot: `pp-${token.form.toLowerCase()}`, token } : undefined;
  // "at least" and "in general" are adverbs in all but form.
  if (ADJUNCTS.test(token.relation) || (token.upos === 'ADJ' && token.relation !== 'obl:arg'))
    return undefined;
  const preposition = adpositionOf(token, language) || pronounPreposition(token, language);
  if (preposition) {
    const phrase = `${preposition}_${token.form.toLowerCase()}`;
    if (language.adverbialPhrases.has(phrase)) return undefined;
    const noun = language.complexPrepositions.has(phrase) && childOf(token, 'nmod');
    const last = noun && adpositionOf(noun, language);
    if (last) return { slot: canonicalWord(`pp-${phrase}_${last}`), token: noun };
    return { slot: canonicalWord(`pp-${preposition}`), token };
  }
  if (!isNominal(token)) return undefined;
  const grammaticalCase = valueOf(token.feats, 'Case');
  const isArgument = token.relation === 'obl:arg';
  if (isArgument && isReflexive(token, language)) return { slot: 'refl', token, word: NONE };
  if (OBLIQUE_CASE.test(grammaticalCase)) return { slot: `obl-${grammaticalCase.toLowerCase()}`, token };
  // A bare nominative or accusative that is no object gives a time or a measure.
  return isArgument || grammaticalCase === 'Dat' ? { slot: 'iobj', token } : undefined;
}

function pronounPreposition(token: Token, language: Language): string | undefined {
  const { prepositionalPronouns } = language;
  return prepositionalPronouns.size > 0 && token.upos !== 'ADP'
    ? prepositionalPronouns.get(token.form.toLowerCase())
    : undefined;
}

function openComplementOf(token: Token, language: Language): Argument | undefined {
  const verb = verbOfClause(token);
  if (!verb) {
    if (token.upos === 'ADJ') return { slot: 'ap', token, word: plainWord(token) };
    if (!isNominal(token)) return undefined;
    const preposition = adpositionOf(token, language);
    return { slot: preposition ? canonicalWord(`pp-${preposition}`) : 'pred', token };
  }
  const word = verbName(verb, language);
  if (hasInfinitiveMarker(token, language)) return { slot: 'to', token: verb, word };
  const inflected = childOf(token, 'aux', 'aux:pass', 'aux:tense') ?? verb;
  if (isPastParticiple(inflected) && !inflected.feats.includes('Voice=Act'))
    return { slot: 'ap', token, word: canonicalWord(token.form.toLowerCase()) };
  return { slot: isPresentParticiple(inflected) ? 'vger' : 'vbase', token: verb, word };
}

function clauseOf(token: Token, language: Language): Argument {
  const verb = verbOfClause(token);
  const isInfinitive = !ownSubject(token) && hasInfinitiveMarker(token, language);
  const slot = hasMark(token, language.complementisers) ? 'that' : isInfinitive ? 'to' : 's';
  return { slot, token: verb ?? token, word: verb ? verbName(verb, language) : UNKNOWN };
}

function verbOfClause(head: Token): Token | undefined {
  return head.upos === 'VERB' || head.upos === 'AUX' ? head : childOf(head, 'cop');
}
