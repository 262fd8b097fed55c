import { limitOf, MAX_SENTENCE_WORDS } from '../../base/limits.ts';
import type { Token } from './sentence.ts';

/** Why a sentence is left out. */
export const FAULTS = {
  columns: 'a line does not have ten columns with tabs between',
  numbering: 'the words are not numbered 1, 2, 3, …',
  tree: 'the HEAD column points outside the sentence, or in a circle',
  long: `the sentence has more than ${limitOf(MAX_SENTENCE_WORDS, 'words')}`,
  stray: 'the line is no part of a sentence (a comment begins with #)',
} as const;

/** Faults of the annotation. Where one is the rule in a file, the whole file is refused. */
export const LACKS = {
  parse: 'no dependency parse (the HEAD column is empty)',
  lemmas: 'no lemmas (the LEMMA column is empty)',
  tags: 'no universal part-of-speech tags (the UPOS column)',
  labels:
    "dependency labels that are neither Universal Dependencies' nor those of spaCy's English or German models",
} as const;

/** Why these words cannot be used, if they cannot. */
export function sentenceFault(tokens: Token[]): string | undefined {
  if (tokens.every(({ head }) => head < -1)) return LACKS.parse;
  if (!isTree(tokens)) return FAULTS.tree;
  if (tokens.every(({ lemma }) => lemma === '_') && tokens.some(({ form }) => form !== '_'))
    return LACKS.lemmas;
  if (tokens.every(({ upos }) => upos === '_')) return LACKS.tags;
  let unknown = 0;
  for (const token of tokens) if (token.scheme === 'unknown') unknown++;
  return unknown > tokens.length / 4 ? LACKS.labels : undefined;
}

/** Walks up from each word, as far as the words that earlier walks passed. */
function isTree(tokens: Token[]): boolean {
  const walk: number[] = tokens.map(() => -1);
  for (let start = 0; start < tokens.length; start++) {
    let at = start;
    for (; at !== -1 && walk[at] === -1; at = tokens[at].head) walk[at] = start;
    if (at !== -1 && (walk[at] === undefined || walk[at] === start)) return false;
  }
  return true;
}
