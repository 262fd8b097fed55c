import { childOf, valueOf, type Token } from '../conllu/sentence.ts';
import {
  adpositionOf,
  hasAuxiliary,
  hasInfinitiveMarker,
  isFinite,
  isNominal,
  isPastParticiple,
  isPresentParticiple,
  isReflexive,
  lowerLemma,
  ownSubject,
  speakerOf,
} from './forms.ts';
import type { Language } from './languages/language.ts';
import { isRelativeClause, isSubjectGap } from './relatives.ts';
import { isPassive } from './voice.ts';

/**
 * The grammatical subject of a predicate: its own, or the one that it takes from a clause above. For a dropped first
 * or second person it is the verb form that shows it.
 */
export function subjectOf(predicate: Token, language: Language): Token | undefined {
  const own = ownSubject(predicate);
  if (
    own ||
    childOf(predicate, 'expl:subj', 'expl:impers', 'aux:caus') ||
    predicate.feats.includes('Mood=Imp')
  )
    return own;
  if (language.hasImpersonalPassive && isFinite(predicate) && isPassive(predicate, language))
    return undefined;
  const { parent } = predicate;
  const speaker = speakerOf(predicate);
  if (!parent || (speaker && predicate.base !== 'conj')) return speaker;
  switch (predicate.base) {
    case 'conj': {
      const previous = previousConjunct(predicate, parent);
      return (agrees(predicate, previous) ? subjectOf(previous, language) : undefined) ?? speaker;
    }
    case 'xcomp':
      return predicate.relation === 'xcomp:ds' ? childOf(parent, 'obj') : controller(parent, language);
    case 'ccomp':
      return hasInfinitiveMarker(predicate, language) ? controller(parent, language) : undefined;
    case 'advcl':
      return isControlledAdjunct(predicate, parent, language) ? subjectOf(parent, language) : undefined;
    case 'acl':
      return isNominal(parent) && modifiesItsSubject(predicate, parent, language) ? parent : undefined;
    default:
      return undefined;
  }
}

/** All conjuncts hang on the first. In "I came, she saw and left", the nearest with a subject counts. */
function previousConjunct(predicate: Token, first: Token): Token {
  const before = first.children.filter(
    ({ relation, index }) => relation === 'conj' && index < predicate.index,
  );
  return before.findLast(ownSubject) ?? first;
}

/** In Italian "Maria arriva e mangio", the second verb has a subject of its own. */
function agrees(verb: Token, other: Token): boolean {
  return ['Person', 'Number'].every((key) => {
    const [a, b] = [verb, other].map((each) =>
      valueOf((childOf(each, 'aux', 'aux:pass', 'cop') ?? each).feats, key),
    );
    return !a || !b || a === b;
  });
}

/** "She tried to go", "she told him to go", "she promised him to go". */
function controller(matrix: Token, language: Language): Token | undefined {
  const object =
    childOf(matrix, 'obj') ??
    childOf(matrix, 'iobj') ??
    matrix.children.find((child) => isDativeObject(child, language));
  const controls =
    object &&
    !isReflexive(object, language) &&
    !language.idiomObjects.has(lowerLemma(object)) &&
    !language.subjectControlVerbs.has(lowerLemma(matrix));
  return controls ? object : subjectOf(matrix, language);
}

function isDativeObject(token: Token, language: Language): boolean {
  return token.relation === 'obl:arg' && ['', 'à', 'a'].includes(adpositionOf(token, language));
}

/** "She left to buy milk", "she left, singing". After a passive, the doer is not the subject. */
function isControlledAdjunct(verb: Token, matrix: Token, language: Language): boolean {
  if (matrix.upos !== 'VERB' || isPassive(matrix, language) || childOf(verb, 'expl')) return false;
  const { sameSubjectMarkers } = language;
  if (sameSubjectMarkers.size > 0) {
    const marks = verb.children.filter(({ relation }) => relation === 'mark' || relation === 'case');
    const isChained = sameSubjectMarkers.has(marks.map(({ form }) => form).join('') || '-');
    return isChained && (ownSubject(matrix)?.index ?? Infinity) < verb.index;
  }
  if (/VerbForm=(Inf|Conv)/.test(verb.feats) || hasInfinitiveMarker(verb, language)) return true;
  // "after being fired", "having eaten".
  return isPresentParticiple(childOf(verb, 'aux', 'aux:pass') ?? verb) && !isFinite(verb);
}

/** "the man eating bread", "the book written by her", "the man that left" with "that" as a conjunction. */
function modifiesItsSubject(verb: Token, noun: Token, language: Language): boolean {
  if (isRelativeClause(verb, language)) return isSubjectGap(verb, noun, language);
  // These participles have a subject of their own, as a possessor.
  if (/Person\[psor\]|PartForm=Agt/.test(verb.feats)) return false;
  return (
    !childOf(verb, 'mark', 'case') &&
    !hasAuxiliary(verb) &&
    (isPastParticiple(verb) || isPresentParticiple(verb))
  );
}
