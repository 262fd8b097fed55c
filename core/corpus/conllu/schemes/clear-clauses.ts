import { childOf, type Token } from '../sentence.ts';
import {
  CAUSATIVES,
  INTRANSITIVES,
  OBJECT_CONTROL_VERBS,
  REPORTING_VERBS,
  SMALL_CLAUSE_VERBS,
  TOUGH_ADJECTIVES,
} from './clear-words.ts';
import { attach, relabel } from './edit.ts';

const FINITE_TAGS = new Set(['VBD', 'VBP', 'VBZ', 'MD']);

/** ClearNLP's `ccomp` also covers an object with its predicate, a free relative and the first of two main clauses. */
export function mendComplementClause(clause: Token, verb: Token): void {
  if (childOf(clause, 'mark')) return;
  const isPenn = verb.xpos.startsWith('VB');
  if (clause.index < verb.index) {
    if (isPenn && !isReported(clause, verb)) relabel(clause, 'parataxis');
    return;
  }
  const subject = childOf(clause, 'nsubj', 'nsubjpass');
  if (subject && isSmallClause(clause, subject, verb)) {
    if (clause.xpos === 'VBD') Object.assign(clause, { xpos: 'VBN', feats: '_' });
    attach(subject, verb, 'dobj');
    relabel(clause, 'xcomp');
  } else if (!subject && clause.xpos.startsWith('JJ')) relabel(clause, 'xcomp');
  else if (verb.upos === 'VERB' && !REPORTING_VERBS.has(verb.lemma)) raiseFreeRelative(clause, 'dobj');
}

/** In "eat what you like", UD makes "what" the argument, and the rest a clause on it. */
export function raiseFreeRelative(clause: Token, relation: string): Token | undefined {
  const word = clause.children.at(0);
  if (!word || word.index > clause.index || !/^(what|whatever|whoever)$/i.test(word.form)) return undefined;
  attach(word, clause.parent, relation);
  attach(clause, word, 'acl:relcl');
  return word;
}

function isReported(clause: Token, verb: Token): boolean {
  if (verb.children.some(({ relation, index }) => relation === 'ccomp' && index > verb.index)) return false;
  if (REPORTING_VERBS.has(verb.lemma)) return true;
  return verb.children.some(({ xpos, index }) => xpos === "''" && index > clause.index && index < verb.index);
}

/** "made the children eat", "consider him a fool", "want her to go". */
function isSmallClause(clause: Token, subject: Token, verb: Token): boolean {
  // "see how it works" begins with another word.
  const isFirst = clause.children.find(({ relation }) => relation !== 'punct') === subject;
  if (!isFirst || subject.index < verb.index || subject.xpos.startsWith('W') || childOf(verb, 'dobj'))
    return false;
  const auxiliary = childOf(clause, 'aux', 'auxpass');
  if (auxiliary?.lemma === 'to') return true;
  if (!SMALL_CLAUSE_VERBS.has(verb.lemma)) return false;
  const inflected = auxiliary ?? clause;
  if (!FINITE_TAGS.has(inflected.xpos) && !inflected.feats.includes('VerbForm=Fin')) return true;
  if (auxiliary || clause.lemma === 'be') return false;
  return CAUSATIVES.has(verb.lemma) || /^(me|him|us|them)$/.test(subject.form);
}

/** ClearNLP's `xcomp` also covers clauses that nothing controls, and adjuncts: "use a knife to cut it". */
export function mendOpenClause(clause: Token, above: Token): void {
  if (!clause.xpos.startsWith('VB')) return;
  const isInfinitive = childOf(clause, 'aux')?.lemma === 'to';
  let isAdjunct: boolean;
  if (above.upos === 'ADJ')
    isAdjunct =
      TOUGH_ADJECTIVES.has(above.lemma) ||
      (above.parent && childOf(above.parent, 'nsubj'))?.lemma === 'it' ||
      above.children.some(({ lemma }) => lemma === 'too');
  else if (above.lemma === 'be') isAdjunct = above.upos === 'AUX' && !childOf(clause, 'auxpass');
  else if (above.lemma === 'use' && childOf(above, 'auxpass')) isAdjunct = isInfinitive;
  else {
    const object = childOf(above, 'dobj');
    const takesBoth = (isInfinitive ? OBJECT_CONTROL_VERBS : SMALL_CLAUSE_VERBS).has(above.lemma);
    isAdjunct = object !== undefined && object.index > above.index && !takesBoth;
  }
  if (isAdjunct) relabel(clause, 'advcl');
}

/** In "a place to sleep", the noun is no subject. */
export function mendRelativeClause(clause: Token): void {
  if (childOf(clause, 'aux')?.lemma === 'to') relabel(clause, 'acl');
}

/** The object of "bake and sell bread" hangs on the second verb, and in UD on the first. */
export function shareLastObject(second: Token, first: Token, tokens: Token[]): void {
  if (second.index !== first.index + 2 || !first.xpos.startsWith('VB') || first.xpos !== second.xpos) return;
  const object = childOf(second, 'dobj');
  const isJoined = tokens[first.index + 1].relation === 'cc' && !INTRANSITIVES.has(first.lemma);
  if (object && isJoined && !childOf(first, 'dobj', 'auxpass')) attach(object, first);
}
