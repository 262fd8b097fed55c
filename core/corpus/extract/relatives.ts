import { childOf, valueOf, type Token } from '../conllu/sentence.ts';
import { hasInfinitiveMarker, isNominal, lowerLemma, ownSubject, speakerOf } from './forms.ts';
import type { Language } from './languages/language.ts';
import { isPassive } from './voice.ts';

const RELATIVE_TAGS = new Set(['WDT', 'WP', 'PRELS', 'REL']);

/** The noun that a relative pronoun stands for. Any other word stands for itself. */
export function antecedentOf(word: Token): Token {
  if (!word.parent || (word.upos !== 'PRON' && word.upos !== 'DET')) return word;
  const clause = topOfClause(word.parent);
  // Taggers take some relative pronouns for the question words that they look like.
  const isMistaken =
    word.feats.includes('PronType=Int') && clause.relation === 'acl:relcl' && word.index < clause.index;
  if (!isRelativePronoun(word) && !isMistaken) return word;
  // German "das" has the same features as a demonstrative, which does not open its clause.
  const opensClause = word.index < clause.index || clause !== word.parent;
  const isRelativeClause = clause.base === 'acl' || clause.relation === 'advcl:cleft';
  return isRelativeClause && opensClause && clause.parent && isNominal(clause.parent) ? clause.parent : word;
}

export function isRelativeClause(verb: Token, language: Language): boolean {
  if (verb.relation === 'acl:relcl') return true;
  return language.hasLooseRelatives && verb.relation === 'acl' && !childOf(verb, 'mark', 'case');
}

/** Whether the noun is the missing subject of its relative clause: "the man that left", with "that" as a conjunction. */
export function isSubjectGap(verb: Token, noun: Token, language: Language): boolean {
  if (
    childOf(verb, 'expl') ||
    hasInfinitiveMarker(verb, language) ||
    hasRelativeWord(verb, noun, verb, language)
  )
    return false;
  if (language.hasLooseRelatives) {
    // With both subject and object unspoken, the noun may be either.
    const lacksNoObject =
      !!childOf(verb, 'obj', 'ccomp') || language.unaccusatives.has(verb.lemma) || isPassive(verb, language);
    return lacksNoObject && !language.adverbialNouns.has(noun.lemma);
  }
  const [number, nounNumber] = [verb, noun].map(({ feats }) => valueOf(feats, 'Number'));
  return !number || !nounNumber || number === nounNumber || !!childOf(noun, 'conj') || !!childOf(verb, 'obj');
}

/** In "the book I read" and "the house I want to live in", the noun that fills the gap at this verb. */
export function gapFiller(verb: Token, language: Language): Token | undefined {
  let clause = verb;
  while (clause.relation === 'xcomp' && clause.parent) clause = clause.parent;
  const noun = clause.parent;
  if (clause.base !== 'acl' || !noun || !isNominal(noun)) return undefined;
  // Finnish "äidin leipoma kakku", the cake that mother baked.
  if (clause.feats.includes('PartForm=Agt')) return noun;
  if (clause.relation !== 'acl:relcl' || language.hasLooseRelatives) return undefined;
  if (!ownSubject(clause) && !speakerOf(clause)) return undefined;
  return hasRelativeWord(clause, noun, verb, language) ? undefined : noun;
}

/** Whether the gap at a verb with no stranded preposition is its object. */
export function isObjectGap(verb: Token, filler: Token, language: Language): boolean {
  if (language.adverbialNouns.has(lowerLemma(filler)) || childOf(verb, 'obj', 'ccomp')) return false;
  if (isPassive(verb, language) || (language.hasResumptives && hasResumptive(verb))) return false;
  return childOf(verb, 'xcomp')?.upos !== 'VERB';
}

function isRelativePronoun({ upos, xpos, feats, form }: Token): boolean {
  if (upos !== 'PRON' && upos !== 'DET') return false;
  if (xpos === 'PDS') return false;
  return RELATIVE_TAGS.has(xpos) || /PronType=[\w,]*Rel/.test(feats) || /^(who|whom|which)$/i.test(form);
}

function topOfClause(verb: Token): Token {
  let top = verb;
  while (top.parent && (top.base === 'xcomp' || top.relation === 'conj' || top.base === 'ccomp'))
    top = top.parent;
  return top;
}

/** Whether a word between the noun and the verb stands for the noun. */
function hasRelativeWord(word: Token, noun: Token, verb: Token, language: Language): boolean {
  if (word.index > noun.index && word.index < verb.index) {
    if (isRelativePronoun(word) || language.relativeWords.has(word.form.toLowerCase())) return true;
    if (/PronType=[\w,]*(Int|Rel)/.test(word.feats)) return true;
  }
  return word.children.some((child) => hasRelativeWord(child, noun, verb, language));
}

/** Hebrew says "the house that we live in it", and "the man that his dog barks". */
function hasResumptive({ children }: Token): boolean {
  return children.some(
    (child) =>
      (child.upos === 'PRON' && child.base !== 'nsubj' && child.feats.includes('Person=3')) ||
      hasResumptive(child),
  );
}
