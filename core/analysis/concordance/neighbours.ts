import type { Span } from '../../corpus/evidence/marks.ts';

const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:['’-][\p{L}\p{M}\p{N}]+)*/gu;
/** No three words reach further. */
const REACH = 80;

/** The words on one side of a verb, the nearest first. Punctuation is passed over. */
export function neighbours(text: string, node: Span, side: 'left' | 'right', most: number): Span[] {
  const [from, to] =
    side === 'left' ? [Math.max(node.start - REACH, 0), node.start] : [node.end, node.end + REACH];
  const part = text.slice(from, to);
  const words: Span[] = [];
  WORD.lastIndex = 0;
  for (let word = WORD.exec(part); word; word = WORD.exec(part)) {
    words.push({ start: from + word.index, end: from + WORD.lastIndex });
    if (side === 'right' && words.length === most) break;
  }
  return side === 'left' ? words.slice(-most).reverse() : words;
}
