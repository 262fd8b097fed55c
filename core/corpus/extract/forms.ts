import { valueOf, type Token } from '../conllu/sentence.ts';
import type { Language } from './languages/language.ts';

/** What a word's own tags and function words say about it. Penn and STTS tags serve where FEATS is empty. */

const NOMINAL_TAGS = new Set(['NOUN', 'PROPN', 'PRON', 'NUM', 'DET', 'SYM', 'X']);
const SUBJECTS = new Set(['nsubj', 'nsubj:pass', 'csubj', 'csubj:pass']);
/** Scripts that put no space between words, or between the parts of one. */
const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー]/u;

/** Of a lemma such as "durchfahren|durchführen", the first, unless the form is another and no participle. */
export function lemmaOf(token: Token): string {
  const { lemma, form } = token;
  if (lemma.indexOf('|') < 1) return lemma;
  const lemmas = lemma.split('|');
  return lemmas.includes(form) && token.upos === 'VERB' && !isPastParticiple(token) ? form : lemmas[0];
}

export function isUnspaced(word: string): boolean {
  return word.charCodeAt(0) > 0xe00 && UNSPACED.test(word);
}

export function lowerLemma(token: Token): string {
  return lemmaOf(token).toLowerCase();
}

export function hasLetter(word: string): boolean {
  // The first test is many times faster.
  return /[a-z]/.test(word) || /\p{L}/u.test(word);
}

export function isNominal({ upos }: Token): boolean {
  return NOMINAL_TAGS.has(upos);
}

export function isReflexive(token: Token, { reflexives }: Language): boolean {
  const { feats, form, relation, parent } = token;
  if (relation === 'expl:pv' || relation === 'expl:pass') return true;
  if (relation === 'expl:impers') return false;
  if (feats.includes('Reflex=Yes') || (reflexives.size > 0 && reflexives.has(form.toLowerCase())))
    return true;
  // "mi sveglio", "ich freue mich": a pronoun in the person and number of its verb.
  const speaker = token.upos === 'PRON' && token.base !== 'nsubj' && parent && speakerOf(parent);
  return (
    !!speaker && ['Person', 'Number'].every((key) => valueOf(feats, key) === valueOf(speaker.feats, key))
  );
}

/** The verb, or its auxiliary, if that shows the subject to be a first or second person. */
export function speakerOf(verb: Token): Token | undefined {
  if (isSpeakersForm(verb)) return verb.upos === 'VERB' || verb.upos === 'AUX' ? verb : undefined;
  return verb.children.find(
    (child) => (child.base === 'aux' || child.base === 'cop') && isSpeakersForm(child),
  );
}

/** Turkish participles show their subject as a possessor. Hebrew ones have "Person=1,2,3". */
function isSpeakersForm({ feats }: Token): boolean {
  return (
    feats.includes('Person') && /Person(\[psor\])?=[12](\||$)/.test(feats) && !feats.includes('Mood=Imp')
  );
}

export function isPastParticiple({ xpos, feats }: Token): boolean {
  return xpos === 'VBN' || xpos === 'VVPP' || (feats.includes('VerbForm=Part') && !isPresent(feats));
}

function isPresent(feats: string): boolean {
  return feats.includes('Tense=Pres') || feats.includes('PartForm=Pres');
}

export function isPresentParticiple({ xpos, feats }: Token): boolean {
  if (xpos === 'VBG' || feats.includes('VerbForm=Ger')) return true;
  return feats.includes('VerbForm=Part') && isPresent(feats);
}

export function hasInfinitiveMarker(verb: Token, { infinitiveMarkers }: Language): boolean {
  // German puts the marker inside a particle verb: "stattzufinden".
  const isInside =
    infinitiveMarkers.has('zu') &&
    verb.form !== verb.lemma &&
    verb.form.replace(/(?<=.)zu/, '') === verb.lemma;
  return isInside || verb.xpos === 'VVIZU' || hasMark(verb, infinitiveMarkers);
}

export function hasMark(verb: Token, words: Set<string>): boolean {
  return verb.children.some((child) => child.relation === 'mark' && words.has(lowerLemma(child)));
}

export function hasAuxiliary(verb: Token): boolean {
  return verb.children.some((child) => child.base === 'aux');
}

export function isFinite(verb: Token): boolean {
  return hasFiniteForm(verb) || verb.children.some((child) => child.base === 'aux' && hasFiniteForm(child));
}

function hasFiniteForm({ feats }: Token): boolean {
  return feats.includes('VerbForm=Fin');
}

export function ownSubject(verb: Token): Token | undefined {
  return verb.children.find(({ relation }) => SUBJECTS.has(relation));
}

/** The preposition or postposition of a noun: "in", "out_of", "because_of", or ''. */
export function adpositionOf(noun: Token, { focusParticles }: Language): string {
  let words = '';
  for (const child of noun.children) {
    if (child.relation !== 'case' || child.upos === 'PART' || focusParticles.has(child.form)) continue;
    words = withWord(words, child);
    for (const part of child.children) if (part.relation === 'fixed') words = withWord(words, part);
  }
  return words && words.toLowerCase();
}

function withWord(words: string, token: Token): string {
  // "according to" and "including" have a verb's lemma.
  const word =
    token.upos === 'ADP' && token.lemma !== '_' ? lemmaOf(token) : token.form.replace(/^_|_$/g, '');
  if (!/^[a-z]+$/.test(word) && !/^[\p{L}\p{M}'’ -]+$/u.test(word)) return words;
  // The parts of Japanese "について" make one word, and those of Chinese "在…中" do not.
  return !words || (token.relation === 'fixed' && isUnspaced(word)) ? words + word : `${words}_${word}`;
}
