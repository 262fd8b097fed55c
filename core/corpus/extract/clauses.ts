import { NONE, PERSON, UNKNOWN } from '../../hierarchy/words.ts';
import { childOf, valueOf, type Token } from '../conllu/sentence.ts';
import { precedes } from '../slot-names.ts';
import { argumentsOf } from './arguments.ts';
import type { Argument } from './complements.ts';
import type { Context } from './context.ts';
import { adpositionOf, hasLetter, isNominal, lowerLemma, ownSubject, speakerOf } from './forms.ts';
import { countedNoun, isHumanPronoun, nominalHead, plainHead, type Head } from './heads.ts';
import type { Language } from './languages/language.ts';
import type { Omission } from './options.ts';
import { antecedentOf } from './relatives.ts';
import type { RemarkKind } from './remarks.ts';
import { particleOf, verbName, writtenNames } from './verb-name.ts';
import { isPassive } from './voice.ts';

/** One tuple, with the words that it comes from. */
export interface Clause {
  verb: string;
  frame: string;
  /** The verb, and its particle or the noun of a light verb. */
  verbTokens: Token[];
  /** Null where nothing in the sentence fills the slot. */
  heads: (Head | null)[];
}

/** Long lists in several slots would otherwise multiply without bound. */
const MAX_TUPLES_PER_VERB = 24;
export const MAX_SLOTS = 12;
/** Verb forms that serve as adjectives, prepositions or parts of other words, and slips of the tongue. */
const NO_CLAUSE = new Set([
  'amod',
  'aux',
  'case',
  'cc',
  'compound',
  'cop',
  'fixed',
  'flat',
  'goeswith',
  'mark',
  'reparandum',
]);

const OMITS: Record<Omission, (clause: Clause, context: Context) => boolean> = {
  passives: ({ verbTokens: [verb] }, { language }) => isPassive(verb, language),
  'particle-verbs': ({ verbTokens: [verb] }) => particleOf(verb) !== undefined,
  pronouns: ({ heads }) =>
    heads.some(
      (head) =>
        head &&
        head.word !== NONE &&
        (head.first.upos === 'PRON' || (head.word === PERSON && head.first.upos !== 'PROPN')),
    ),
};

/** The tuples of a sentence: one for each lexical verb, and more where its arguments are coordinated. */
export function clausesOf(
  tokens: Token[],
  context: Context,
  onRemark?: (kind: RemarkKind) => void,
): Clause[] {
  const clauses: Clause[] = [];
  for (const token of tokens) {
    if (!isLexicalVerb(token, context)) continue;
    if (token.lemma === '_') {
      onRemark?.('noLemma');
      continue;
    }
    if (token.lemma.includes('|')) onRemark?.('severalLemmas');
    for (const clause of clausesOfVerb(token, tokens, context)) {
      const reason = context.leaveOut.find((omission) => OMITS[omission](clause, context));
      if (reason) onRemark?.(reason);
      else clauses.push(clause);
    }
  }
  return clauses;
}

export function headWord(head: Head | null): string {
  return head?.word ?? NONE;
}

function isLexicalVerb(token: Token, { language }: Context): boolean {
  if (token.upos !== 'VERB' || NO_CLAUSE.has(token.base)) return false;
  if (token.relation === 'conj' && token.parent?.relation === 'amod') return false;
  return (
    hasLetter(token.lemma === '_' ? token.form : token.lemma) &&
    (!language.copulas.has(lowerLemma(token)) || !!childOf(token, 'expl'))
  );
}

function clausesOfVerb(verb: Token, tokens: Token[], context: Context): Clause[] {
  const filled = argumentsOf(verb, context);
  const slots = filled.has('subj') || filled.has('subj-pass') ? [] : ['subj'];
  // Sorted by insertion: `sort` costs more than all else here.
  for (const slot of filled.keys()) {
    let at = slots.length;
    for (; at > 0 && precedes(slot, slots[at - 1]); at--) slots[at] = slots[at - 1];
    slots[at] = slot;
  }
  if (slots.length > MAX_SLOTS) slots.length = MAX_SLOTS;

  let rows: (Head | null)[][] = [[]];
  for (const slot of slots) {
    const argument = filled.get(slot);
    const heads = argument ? headsOf(argument, verb, tokens, context) : [null];
    if (heads.length === 1) for (const row of rows) row.push(heads[0]);
    else rows = rows.flatMap((row) => heads.map((head) => [...row, head])).slice(0, MAX_TUPLES_PER_VERB);
  }
  const particle = childOf(verb, 'compound:lvc') ?? particleOf(verb);
  const verbTokens = particle ? [verb, particle] : [verb];
  const name = knownName(verb, context);
  const frame = slots.length === 1 ? slots[0] : slots.join(':');
  return rows.map((heads) => ({ verb: name, frame, verbTokens, heads }));
}

function knownName(verb: Token, { language, knownVerbs }: Context): string {
  const name = verbName(verb, language);
  if (!knownVerbs || knownVerbs.has(name) || childOf(verb, 'compound:lvc')) return name;
  return writtenNames(verb).find((each) => knownVerbs.has(each)) ?? name;
}

/** The different heads among a noun and its conjuncts. */
function headsOf({ token, word }: Argument, verb: Token, tokens: Token[], context: Context): Head[] {
  if (word) return [plainHead(word, token)];
  if (token.base === 'csubj') return [plainHead(UNKNOWN, token)];
  if (token.base !== 'nsubj' && token.base !== 'obj' && speakerOf(token) === token)
    return [plainHead(PERSON, token)];
  const noun = antecedentOf(token);
  // "those who left" are people.
  const isHuman = noun !== token && isHumanPronoun(token, context.language);
  // A clause on the first of several nouns is about that one alone: "the man who left, and his dog".
  const isModified = noun !== token || verb.parent === noun;
  const heads: Head[] = [];
  for (const conjunct of withConjuncts(noun, context.language)) {
    if (isModified && conjunct !== noun && conjunct.index >= verb.index) continue;
    const head = nominalHead(countedNoun(conjunct, context.language), tokens, context);
    if (isHuman && head.word === UNKNOWN) head.word = PERSON;
    if (!heads.some((other) => other.word === head.word)) heads.push(head);
    if (heads.length === MAX_TUPLES_PER_VERB) break;
  }
  return heads;
}

/** Conjuncts that are clauses, or that have another preposition or oblique case, do not fill the same slot. */
function withConjuncts(noun: Token, language: Language, first = noun, nouns = [noun]): Token[] {
  for (const child of noun.children) {
    const isConjunct =
      child.relation === 'conj' &&
      isNominal(child) &&
      !/^(etc|usw)\.?$/.test(child.form) &&
      !ownSubject(child) &&
      !childOf(child, 'cop') &&
      isMarkedAlike(child, first, language);
    if (!isConjunct) continue;
    nouns.push(child);
    withConjuncts(child, language, first, nouns);
  }
  return nouns;
}

function isMarkedAlike(conjunct: Token, first: Token, language: Language): boolean {
  const [own, shared] = [conjunct, first].map((noun) => adpositionOf(noun, language));
  if (own || shared || first.base !== 'obl') return !own || own === shared;
  return valueOf(conjunct.feats, 'Case') === valueOf(first.feats, 'Case');
}
