import type { Token } from '../sentence.ts';
import { convertClear } from './clear.ts';
import { promote } from './edit.ts';
import { isKorean, splitMorphemes } from './korean.ts';
import { convertTiger } from './tiger.ts';

/** Rewrites a linked tree to Universal Dependencies as most treebanks have them, as far as extraction needs. */
export function convertLabels(tokens: Token[]): void {
  let [clear, tiger] = [0, 0];
  for (const token of tokens) {
    if (token.scheme === 'clear') clear++;
    else if (token.scheme === 'tiger') tiger++;
    else if (token.base === 'compound' && isLightVerb(token)) promote(token, 'compound:lvc');
    if (isKorean(token)) splitMorphemes(token);
  }
  // Both have the label ROOT.
  if (tiger > 0 && tiger >= clear) convertTiger(tokens);
  else if (clear > 0) convertClear(tokens);
}

/** Some treebanks hang the verb of Turkish "yardım etti", helped, on its noun. */
function isLightVerb({ upos, relation, feats, index, parent }: Token): boolean {
  if (upos !== 'VERB' || !parent || parent.upos === 'VERB') return false;
  return (
    relation === 'compound:lvc' ||
    (relation === 'compound' && index > parent.index && feats.includes('Tense='))
  );
}
