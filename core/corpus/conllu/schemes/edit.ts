import { labelOf } from '../labels.ts';
import type { Token } from '../sentence.ts';

export function relabel(token: Token, relation: string): void {
  token.relation = relation;
  token.base = labelOf(relation).base;
}

/** Moves a word, with all below it. `parent` must not be among those. */
export function attach(token: Token, parent: Token | null, relation = token.relation): void {
  const siblings = token.parent?.children;
  if (siblings) {
    for (let at = siblings.indexOf(token) + 1; at < siblings.length; at++) siblings[at - 1] = siblings[at];
    siblings.pop();
  }
  if (parent) {
    const { children } = parent;
    let at = children.length;
    for (; at > 0 && children[at - 1].index > token.index; at--) children[at] = children[at - 1];
    children[at] = token;
  }
  token.parent = parent;
  token.head = parent ? parent.index : -1;
  if (relation !== token.relation) relabel(token, relation);
}

/** A content word takes the place and the dependents of the function word above it, which becomes its `role`. */
export function promote(word: Token, role: string): void {
  const former = word.parent!;
  attach(word, former.parent, former.relation);
  while (former.children.length > 0) attach(former.children[0], word);
  attach(former, word, role);
}

/** In a chain, each conjunct hangs on the one before it. Call it from left to right. */
export function hangOnFirstConjunct(conjunct: Token): void {
  const { parent } = conjunct;
  if (parent?.relation === 'conj' && parent.parent) attach(conjunct, parent.parent);
}
