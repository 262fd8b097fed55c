import type { Span } from '../../corpus/evidence/marks.ts';

export interface TextFilter {
  passes(text: string): boolean;
  foundIn(text: string): Span[];
}

/**
 * Keeps sentences that hold the typed text, in any case and with any kind of apostrophe or quotation mark. A space at
 * either end stands for the edge of a word. With "!" in front, it keeps the others. Null where nothing is typed.
 */
export function textFilter(typed: string): TextFilter | null {
  const excludes = typed.startsWith('!');
  const wanted = excludes ? typed.slice(1) : typed;
  if (wanted.trim() === '') return null;
  const forms = new Set(['NFC', 'NFD'].map((form) => literal(wanted.trim().normalize(form))));
  const before = /^\s/.test(wanted) ? '(?<![\\p{L}\\p{N}])' : '';
  const after = /\s$/.test(wanted) ? '(?![\\p{L}\\p{M}\\p{N}])' : '';
  const pattern = new RegExp(`${before}(?:${[...forms].join('|')})${after}`, 'giu');
  return {
    passes: (text) => text.search(pattern) >= 0 !== excludes,
    foundIn: (text) =>
      Array.from(text.matchAll(pattern), ({ index, 0: found }) => ({
        start: index,
        end: index + found.length,
      })),
  };
}

function literal(text: string): string {
  return text
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/['‘’]/g, "['‘’]")
    .replace(/["“”„]/g, '["“”„]')
    .replace(/\s+/g, '\\s+');
}
