import type { Token } from '../sentence.ts';
import { convertClear } from './clear.ts';

/** Rewrites a linked tree to Universal Dependencies, as far as extraction needs. UD stays as it is. */
export function convertLabels(tokens: Token[]): void {
  if (tokens.some(({ scheme }) => scheme === 'clear')) convertClear(tokens);
}
