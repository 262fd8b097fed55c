import { childOf, type Token } from '../sentence.ts';
import { NOUN_LEMMAS, VERB_LEMMAS } from './clear-words.ts';
import { relabel } from './edit.ts';

/** A syllable that doubles its last letter before an ending: "hopped" is of "hop", so "hoped" is not. */
const CLOSED_SYLLABLE = /^[^aeiou]+[aeiou][bdgklmnprtvz]$/;
const BARE_DO = new Set(['nsubj', 'aux', 'neg', 'mark', 'cc', 'conj', 'punct', 'intj']);

/** spaCy's English lemmas come from rules, which go wrong in a few regular ways. */
export function mendWord(token: Token): void {
  const { upos, xpos, form, lemma } = token;
  if (xpos === 'NNS') token.lemma = NOUN_LEMMAS.get(form.toLowerCase()) ?? lemma;
  else if (upos === 'VERB' && xpos.startsWith('VB')) {
    const hasLostE = form[lemma.length] === 'e' || form[lemma.length] === 'i';
    if (hasLostE && CLOSED_SYLLABLE.test(lemma) && /^(ed|es|ing)$/.test(form.slice(lemma.length)))
      token.lemma = form.toLowerCase().startsWith(lemma) ? `${lemma}e` : lemma;
    else token.lemma = VERB_LEMMAS.get(lemma) ?? lemma;
    if (lemma === 'do' && standsForVerb(token)) token.upos = 'AUX';
    if (/^['’]s$/.test(childOf(token, 'auxpass')?.form ?? '') && isPerfect(token)) makeActive(token);
  } else if (lemma === 'be' && childOf(token, 'expl') && childOf(token, 'attr')) token.upos = 'VERB';
}

/** "as goats do". */
function standsForVerb({ relation, xpos, children }: Token): boolean {
  const isFinite = xpos === 'VBP' || xpos === 'VBZ' || xpos === 'VBD';
  return isFinite && relation !== 'relcl' && children.every((child) => BARE_DO.has(child.relation));
}

/** The "'s" of "she's got" is "has". */
function isPerfect(verb: Token): boolean {
  return (
    verb.xpos === 'VBG' ||
    /^(got|had|gone|come|become|been|happened)$/.test(verb.form) ||
    !!childOf(verb, 'dobj')
  );
}

function makeActive({ children }: Token): void {
  for (const child of children) {
    if (child.relation === 'auxpass') relabel(child, 'aux');
    else if (child.relation === 'nsubjpass') relabel(child, 'nsubj');
  }
}
