import { childOf, type Token } from '../sentence.ts';
import {
  mendComplementClause,
  mendOpenClause,
  mendRelativeClause,
  raiseFreeRelative,
  shareLastObject,
} from './clear-clauses.ts';
import { mendWord } from './clear-lemmas.ts';
import { adoptFrontedWord, raiseAbovePreposition } from './clear-prepositions.ts';
import { DITRANSITIVES } from './clear-words.ts';
import { hangOnFirstConjunct, relabel } from './edit.ts';
import { CLEAR_LABELS } from './names.ts';

/**
 * ClearNLP's trees, as spaCy's English models write them. A sentence of UD 1, or of another spaCy model, comes here
 * for a label or two, so a rule must rest on a label, a Penn tag or a word that those lack.
 */
export function convertClear(tokens: Token[]): void {
  for (const token of tokens) {
    mendWord(token);
    if (token.relation === 'prep') adoptFrontedWord(token);
  }
  for (const token of tokens) {
    if (token.relation === 'pobj') raiseAbovePreposition(token);
    else if (token.relation === 'pcomp') raiseAbovePreposition(raiseFreeRelative(token, 'pobj') ?? token);
  }
  for (const token of tokens) if (token.parent) mendClause(token, token.parent, tokens);
  for (const token of tokens) {
    const { relation } = token;
    if (relation === 'conj') hangOnFirstConjunct(token);
    else if (token.scheme === 'clear' || relation === 'aux' || relation === 'dobj')
      relabel(token, universalName(token));
  }
}

function mendClause(token: Token, parent: Token, tokens: Token[]): void {
  switch (token.relation) {
    case 'ccomp':
      return mendComplementClause(token, parent);
    case 'xcomp':
      return mendOpenClause(token, parent);
    case 'relcl':
      return mendRelativeClause(token);
    case 'conj':
      return shareLastObject(token, parent, tokens);
    case 'csubj':
      raiseFreeRelative(token, 'nsubj');
  }
}

function universalName(token: Token): string {
  const { relation, parent } = token;
  if (relation === 'aux') return token.xpos === 'TO' || token.lemma === 'to' ? 'mark' : relation;
  if (relation === 'dative' && token.upos === 'ADP') return 'obl';
  if (relation === 'dobj' && parent && isFirstOfTwoObjects(token, parent)) return 'iobj';
  // "there is bread", "enclosed is a letter".
  if (relation === 'attr' && parent && childOf(parent, 'expl')) return 'nsubj';
  if (relation === 'attr' && parent && (childOf(parent, 'auxpass', 'aux:pass')?.index ?? -1) > parent.index)
    return 'nsubj:pass';
  return CLEAR_LABELS.get(relation) ?? relation;
}

function isFirstOfTwoObjects(object: Token, verb: Token): boolean {
  const next = verb.children[verb.children.indexOf(object) + 1] as Token | undefined;
  return object.index > verb.index && next?.relation === 'dobj' && DITRANSITIVES.has(verb.lemma);
}
