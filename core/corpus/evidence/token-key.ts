import { createHash } from 'node:crypto';
import type { StoredSentence } from './store.ts';

const DIGEST_LETTERS = 11;

/**
 * A name for a token that holds for any extraction of the same corpus file, in either format. It gives away no word,
 * and it names nothing once the sentence has changed. It begins with the sentence's line.
 */
export function tokenKey({ file, line, text, clauses }: StoredSentence, clause: number): string {
  const verbStart = clauses.at(clause)?.[1];
  const conjunct = clause - clauses.findIndex((marks) => marks[1] === verbStart);
  const digest = createHash('sha256').update(`${file}\n${text}`).digest('base64url');
  return [line, verbStart, conjunct, digest.slice(0, DIGEST_LETTERS)].join('.');
}
