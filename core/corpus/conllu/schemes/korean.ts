import type { Token } from '../sentence.ts';
import { attach, promote, relabel } from './edit.ts';

/** Tags of the Sejong and KAIST sets, in capitals. */
const ENDING = /^(J|E|VCP|S[FPSE]$)/;
const ADVERBIAL_PARTICLE = /^(JKB|JCA|JCT)$/;
const ADJECTIVE = /^(VA|VCN|XSA|XSM|PA)/;
const COPULA = /^(VCP|JP)$/;
const WORD_CLASSES: [RegExp, string][] = [
  [/^(NNP|NQ)/, 'PROPN'],
  // Bound nouns, such as 것 and 수, say as little as a pronoun.
  [/^(NP|NNB|NB)/, 'PRON'],
  [/^(NNG|NC|XSN)/, 'NOUN'],
];
/** Particles whose shape depends on the sound before them. */
const SHAPES = new Map(
  Object.entries({ 으로: '로', 으로서: '로서', 으로써: '로써', 으로부터: '로부터', 과: '와', 서: '에서' }),
);

export function isKorean({ lemma }: Token): boolean {
  const last = lemma.charCodeAt(lemma.length - 1);
  return last >= 0xac00 && last <= 0xd7a3;
}

/**
 * Korean treebanks give all morphemes of a word as its lemma, "학교+에", and their tags likewise. This leaves the
 * dictionary's form, with "#" inside a compound, and makes a word of a particle that marks an oblique.
 */
export function splitMorphemes(token: Token): void {
  const morphemes = token.lemma.split('+');
  const tags = token.xpos.toUpperCase().split('+');
  if (morphemes.length !== tags.length || token.xpos === '_') return;
  const end = tags.findIndex((tag, i) => i > 0 && (ENDING.test(tag) || morphemes[i] === '들'));
  const stem = end < 0 ? morphemes : morphemes.slice(0, end);
  const lastTag = tags[stem.length - 1];
  if (token.upos === 'VERB' && !COPULA.test(tags[end] ?? '')) {
    token.lemma = stem.join('') + (/^[VXP]/.test(lastTag) ? '다' : '');
    if (ADJECTIVE.test(lastTag)) token.upos = 'ADJ';
    return;
  }
  token.lemma = stem.join('#');
  const wordClass = WORD_CLASSES.find(([pattern]) => pattern.test(lastTag))?.[1];
  const particle = morphemes[tags.findIndex((tag) => ADVERBIAL_PARTICLE.test(tag))] as string | undefined;
  if (token.upos === 'VERB') token.upos = wordClass ?? 'X';
  if (!wordClass) return;
  if (token.upos === 'NOUN' || (token.upos === 'ADV' && particle)) token.upos = wordClass;
  // The last noun of a compound has its particle, and is its head.
  const isLast = token.relation === 'flat' && token.parent?.upos === 'NOUN' && tags.at(-1)!.startsWith('J');
  if (isLast) promote(token, 'compound');
  if (!particle) return;
  if (token.relation === 'advmod') relabel(token, 'obl');
  const form = SHAPES.get(particle) ?? particle;
  attach({ ...token, form, lemma: form, upos: 'ADP', parent: null, children: [] }, token, 'case');
}
