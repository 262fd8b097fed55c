import { formatCount } from '../ui/index.ts';

/** What a page holds of a long list. Its table has all. */
export const MOST_FIGURE_ROWS = 25;

/** A text as lines of so many letters, broken at spaces where it has any. SVG does not wrap. */
export function wrapped(text: string, letters: number): string[] {
  const most = Math.floor(letters);
  return text.match(new RegExp(String.raw`\S.{0,${most}}(?=\s|$)|\S{1,${most}}`, 'gu')) ?? [];
}

export function describeCut(shown: number, all: number): string {
  return shown < all ? `These are the first ${shown} of ${formatCount(all)} rows. ` : '';
}
