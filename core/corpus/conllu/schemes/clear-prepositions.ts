import { childOf, type Token } from '../sentence.ts';
import { attach, promote, relabel } from './edit.ts';

const FRONTED_WORD = /^(that|which|who|whom|what)$/i;

/** In "the barn that goats sleep in", a parser tends to give the pronoun to the verb. */
export function adoptFrontedWord(preposition: Token): void {
  const verb = preposition.parent;
  if (preposition.children.length > 0 || preposition.upos !== 'ADP' || !verb) return;
  const fronted = verb.children.find(
    ({ relation, index, form }) =>
      index < verb.index && (relation === 'pobj' || (relation === 'dobj' && FRONTED_WORD.test(form))),
  );
  if (fronted) attach(fronted, preposition, 'pobj');
}

/** The noun or clause takes the place of its preposition, or of a chain of them: "out of", "according to". */
export function raiseAbovePreposition(word: Token): void {
  const first = word.parent;
  if (!first) return;
  const isClause = word.relation === 'pcomp' && (word.upos === 'VERB' || word.upos === 'AUX');
  if (word.relation === 'pcomp' && word.upos === 'ADP') {
    // The "of" of "because of", with the noun below either word.
    relabel(word, word.children.length > 0 ? 'prep' : 'case');
    return;
  }
  if (first.upos === 'VERB' && first.relation !== 'prep') {
    if (word.index > first.index && !isClause && !childOf(first, 'dobj')) relabel(word, 'dobj');
    return;
  }
  do {
    const preposition = word.parent!;
    if (preposition.upos === 'PART') preposition.upos = 'ADP';
    // "from dawn to dusk": the second phrase hangs on the first preposition.
    const next = preposition.children.find((child) => child.relation === 'prep' && child.index > word.index);
    if (next && preposition.parent) attach(next, preposition.parent);
    promote(word, isClause ? 'mark' : 'case');
  } while (word.relation === 'prep' && word.parent && isBarePreposition(word.parent));
  relabel(word, relationOf(word, isClause));
}

function isBarePreposition(token: Token): boolean {
  return (token.relation === 'prep' || token.relation === 'agent') && !childOf(token, 'pobj', 'pcomp');
}

/** `word` has the label of its former preposition. */
function relationOf({ relation, parent }: Token, isClause: boolean): string {
  if (relation === 'conj' || relation === 'ROOT') return relation;
  const isOnNoun = parent !== null && !['VERB', 'AUX', 'ADJ', 'ADV'].includes(parent.upos);
  if (isClause) return isOnNoun ? 'acl' : 'advcl';
  if (relation === 'agent') return 'obl:agent';
  if (relation !== 'prep' && relation !== 'dative') return 'dep';
  return isOnNoun ? 'nmod' : 'obl';
}
