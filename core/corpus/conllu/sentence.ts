import type { Metadata } from './metadata.ts';

/** A syntactic word. Columns that the file leaves empty hold "_". */
export interface Token {
  /** The place in its sentence, from 0. */
  index: number;
  form: string;
  lemma: string;
  /** As the file has it, whatever a conversion makes of `lemma`. */
  writtenLemma: string;
  /** "_" also for a tag that is not universal. */
  upos: string;
  xpos: string;
  feats: string;
  /** The index of its parent, or -1 at the root. */
  head: number;
  relation: string;
  /** "obl" of "obl:tmod". */
  base: string;
  /** Which set of labels the file's own relation is from. */
  scheme: 'universal' | 'clear' | 'tiger' | 'unknown';
  misc: string;
  parent: Token | null;
  /** In the order of the sentence. */
  children: Token[];
}

/** Several words that are written as one, such as "zum" for "zu dem". `last` is included. */
export interface Contraction {
  first: number;
  last: number;
  form: string;
  misc: string;
}

export interface Sentence {
  /** The line of its first word, from 1. */
  line: number;
  /** Counts the documents of the file from 0. A file without `newdoc` comments is one document. */
  document: number;
  /** Its own comments, those that it inherits, and "file". */
  metadata: Metadata;
  tokens: Token[];
  contractions: Contraction[];
}

/** Sets every `parent` and `children` from the `head`s. */
export function linkTokens(tokens: Token[]): void {
  for (const token of tokens) {
    token.parent = token.head < 0 ? null : tokens[token.head];
    token.parent?.children.push(token);
  }
}

/** The first child with one of these relations. */
export function childOf(
  { children }: Token,
  relation: string,
  second?: string,
  third?: string,
): Token | undefined {
  // A list of relations would be made anew at each call.
  for (const child of children) {
    if (child.relation === relation || child.relation === second || child.relation === third) return child;
  }
  return undefined;
}

/** The value of a key in a FEATS or MISC column, or ''. */
export function valueOf(column: string, key: string): string {
  for (let at = column.indexOf(key); at >= 0; at = column.indexOf(key, at + 1)) {
    if ((at > 0 && column[at - 1] !== '|') || column[at + key.length] !== '=') continue;
    const end = column.indexOf('|', at);
    return column.slice(at + key.length + 1, end < 0 ? column.length : end);
  }
  return '';
}
