// What the addresses hold besides a president's sentences.
import type { Span } from '../../core/corpus/evidence/marks.ts';

/** Other brackets supply words that belong to the sentence. */
const EDITORS_NOTE =
  /[[(](applause|laughter)\.?[\])]|\[(p\.\d+|missing text|(footnote|at this point)\b[^\]]*)\]/gi;

const DOT_LEADER = /\.{5}/;
/** A figure behind a dash or another figure, unless it is a fraction. */
const FURTHER_CELL = /( -|\d) \$?(?=\d)(?!\d+\/)/g;
const LEAST_CELLS = 3;

export function editorsNotes(text: string): Span[] {
  return Array.from(text.matchAll(EDITORS_NOTE), ({ 0: note, index }) => ({
    start: index,
    end: index + note.length,
  }));
}

/** The package has no line breaks, so a table reaches the parser as a sentence. */
export function isTable(sentence: string): boolean {
  return DOT_LEADER.test(sentence) || (sentence.match(FURTHER_CELL)?.length ?? 0) >= LEAST_CELLS;
}
