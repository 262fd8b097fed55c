import { childOf, type Token } from '../conllu/sentence.ts';
import {
  hasAuxiliary,
  hasInfinitiveMarker,
  isPastParticiple,
  isReflexive,
  lowerLemma,
  ownSubject,
} from './forms.ts';
import type { Language } from './languages/language.ts';

const PASSIVE_SIGNS = new Set(['aux:pass', 'nsubj:pass', 'csubj:pass', 'obl:agent', 'nmod:agent']);

export function isPassive(verb: Token, language: Language): boolean {
  let isMarked = verb.feats.includes('Voice=Pass');
  for (const { relation, lemma } of verb.children) {
    // French "se vend" has a passive's subject, but is reflexive in form.
    if (relation === 'expl:pass' || relation === 'aux:caus') return false;
    // With an object, a Japanese verb in this form is mostly an honorific or a potential.
    isMarked ||=
      PASSIVE_SIGNS.has(relation) ||
      (relation === 'aux' && language.passiveAuxiliaries.has(lemma) && !childOf(verb, 'obj'));
  }
  if (isMarked) return true;
  const auxiliary = language.passivisingVerbs.size > 0 && childOf(verb, 'aux', 'cop');
  if (auxiliary && language.passivisingVerbs.has(auxiliary.lemma) && hasInfinitiveMarker(verb, language))
    return !isPastParticiple(verb);
  const { parent, relation } = verb;
  if (parent && relation === 'xcomp' && language.passivisingVerbs.has(parent.lemma))
    return parent.children.some((child) => isReflexive(child, language)) && !childOf(verb, 'obj');
  if (!mayBePassiveAlone(verb, language) || hasAuxiliary(verb) || ownSubject(verb)) return false;
  // A bare participle shares the auxiliary of the verb that it is joined to, and is otherwise passive.
  if (parent && relation === 'conj')
    return parent.upos === 'VERB' ? isPassive(parent, language) : !!childOf(parent, 'cop');
  return relation !== 'acl:relcl' && !childOf(verb, 'obj');
}

function mayBePassiveAlone(verb: Token, { marksPassives, unaccusatives }: Language): boolean {
  return (
    isPastParticiple(verb) &&
    !marksPassives &&
    !verb.feats.includes('Voice=') &&
    !unaccusatives.has(lowerLemma(verb))
  );
}
