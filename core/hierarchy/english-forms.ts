import irregularNouns from 'wink-lexicon/src/wn-noun-exceptions.js';
import irregularVerbs from 'wink-lexicon/src/wn-verb-exceptions.js';

type Rule = [ending: RegExp, replacement: string];

/** But not "glass", "virus", "basis" or "physics". */
const S_RULES: Rule[] = [
  [/(?<=..)(?<![siu]|ic)s$/, ''],
  [/(?<=[sxzo]|[cs]h)es$/, ''],
  [/(?<=.)ies$/, 'y'],
];
const NOUN_RULES: Rule[] = [...S_RULES, [/men$/, 'man']];
/** A stem has a vowel, so "bed" and "sing" are no forms, and nor is "seed". "Hoped" is of "hope" before "hop". */
const VERB_RULES: Rule[] = [
  ...S_RULES,
  [/(?<=[aeiouy].*)((?<!e)ed|ing)$/, 'e'],
  [/(?<=[aeiouy].*)((?<!e)ed|ing)$/, ''],
  [/(?<=[aeiouy])(.)\1(ed|ing)$/, '$1'],
  [/ied$/, 'y'],
];
/** These endings are mostly no inflections, so they count only for a word that is unknown as it stands. */
const LAST_RESORT: Rule[] = [
  [/(?<=..[iu]|ic)s$/, ''],
  [/eed$/, 'ee'],
];

/** Forms of one verb that are the lemma of another. */
const ALSO_LEMMAS = new Set('bore bound fell felt found ground lay rent saw smelt wound'.split(' '));

/** What a word in lower case may be a form of, the likeliest first. Few of them are words. */
export function lemmasOf(form: string, kind: 'noun' | 'verb', isUnknown = false): string[] {
  // "picked up" and "ice creams"
  const words = form.split('_');
  const at = kind === 'verb' ? 0 : words.length - 1;
  const [irregular, rules] = kind === 'verb' ? [irregularVerbs, VERB_RULES] : [irregularNouns, NOUN_RULES];
  const regular = [...rules, ...(isUnknown ? LAST_RESORT : [])].map(([ending, replacement]) =>
    words[at].replace(ending, replacement),
  );
  const lemmas = [irregular[words[at]] ?? words[at], ...regular].map((lemma) =>
    words.map((word, place) => (place === at ? lemma : word)).join('_'),
  );
  return [...new Set([irregular[form] ?? form, ...lemmas])].filter((lemma) => lemma !== form);
}

export const irregularNoun = (form: string) => irregularNouns[form];

export function isAlsoLemma(verb: string): boolean {
  return ALSO_LEMMAS.has(verb.split('_')[0]);
}
