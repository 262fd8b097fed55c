import { canonicalWord, UNKNOWN } from '../../hierarchy/words.ts';
import { childOf, type Token } from '../conllu/sentence.ts';
import { lowerLemma } from './forms.ts';
import type { Language } from './languages/language.ts';

/** The verb's lemma with its particle, or with the noun of a light verb: "give_up", "stattfinden", "yardım_et". */
export function verbName(verb: Token, language: Language): string {
  if (verb.lemma === '_') return UNKNOWN;
  const lemma = plainLemma(verb, language);
  const noun = childOf(verb, 'compound:lvc');
  if (noun) return canonicalWord(`${lowerLemma(noun)}_${lemma}`);
  const particle = particleOf(verb)?.form.toLowerCase();
  if (!particle) return canonicalWord(lemma);
  if (!language.prefixesParticles) return canonicalWord(`${lemma}_${particle}`);
  const lemmaHasIt = lemma.startsWith(particle) && !verb.form.toLowerCase().startsWith(particle);
  return canonicalWord(lemmaHasIt ? lemma : particle + lemma);
}

/** The names that a verb may have in a run whose lemmas were taken as they stood. */
export function writtenNames(verb: Token): string[] {
  const lemma = verb.writtenLemma.split('|')[0].toLowerCase();
  const particle = childOf(verb, 'compound:prt')?.form.toLowerCase();
  return (particle ? [`${lemma}_${particle}`, particle + lemma] : [lemma]).map(canonicalWord);
}

/** The label also serves for markers of tense and mood, which stand before their verb: Arabic "sa-", will. */
export function particleOf(verb: Token): Token | undefined {
  return verb.children.find(
    ({ relation, upos, index, form }) =>
      relation === 'compound:prt' &&
      (index > verb.index || (upos !== 'PART' && upos !== 'SCONJ')) &&
      /^[\p{L}\p{M}]+$/u.test(form),
  );
}

/** Without the marks of a compound: Finnish "alle#kirjoittaa", Dutch "op_bellen". */
function plainLemma(verb: Token, { prefixesParticles, dativeVerbs }: Language): string {
  if (!/[|#_]/.test(verb.lemma)) return lowerLemma(verb);
  const hasDative = verb.children.some(
    (child) => child.base === 'iobj' || (child.feats.includes('Case=Dat') && !childOf(child, 'case')),
  );
  const lemma = verb.lemma.split('|').find((each) => hasDative && dativeVerbs.has(each)) ?? lowerLemma(verb);
  return lemma.replace(prefixesParticles ? /(?<=.)[#_](?=.)/g : /(?<=.)#(?=.)/g, '');
}
