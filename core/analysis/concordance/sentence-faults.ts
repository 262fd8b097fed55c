// What keeps a sentence from being a dictionary's example, in the manner of GDEX. A fault of 1 is a plain one.
import type { Mark } from '../../corpus/evidence/marks.ts';

const WORDS = { fewest: 7, most: 16 };
/** For scripts that put no spaces between words. */
const LETTERS_IN_A_WORD = 2;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;

const SIGNS: [RegExp, number][] = [
  // It begins or ends in the middle.
  [/^["“„«‘'¿¡]?\s?[^\p{Lu}\p{Lo}"“„«‘'¿¡\s]/u, 2],
  [/[^.!?。！？؟।"”“»’']$|[^.!?。！？؟।]\s?["”“»’']$|\.\.\.|…/u, 2],
  // Addresses, formulas, references and markup.
  [/https?:|www\.|[@<>{}[\]|\\_*#=~^§©•�]/u, 2],
  [/[();:—–]|--|\s-\s/u, 0.7],
  [/\d/, 0.4],
  [/\p{Lu}{3}/u, 0.5],
  [/["“”„«»]/, 0.3],
  [/[?!]/, 0.3],
  // Two sentences that were not told apart.
  [/\p{Ll}{2}[.!?]["”]?\s+["“]?\p{Lu}/u, 1],
  // It leans on the sentence before. Other languages have only the marks above.
  [
    /^\W*(and|but|or|so|yet|for|then|thus|here|there|this|that|these|those|it|however|also|such|well|oh)\b/i,
    0.6,
  ],
  [/\b(it|them|this|these|those|here)\b/i, 0.25],
];

const PAIRS = [/["“”„]/g, /[()]/g, /[«»]/g];

export function wordsIn(text: string): number {
  return text.split(' ').length + Math.floor((text.match(UNSPACED)?.length ?? 0) / LETTERS_IN_A_WORD);
}

/** `verbs` counts the sentence's lexical verbs, and `marks` are those of the one that it is to show. */
export function faultsOf(text: string, marks: Mark[], verbs: number): number {
  const words = wordsIn(text);
  let faults = 0.3 * Math.max(WORDS.fewest - words, 0) + 0.1 * Math.max(words - WORDS.most, 0);
  for (const [sign, weight] of SIGNS) if (sign.test(text)) faults += weight;
  for (const pair of PAIRS) faults += 1.5 * ((text.match(pair)?.length ?? 0) % 2);
  const names = text.slice(2).match(/\s\p{Lu}\p{Ll}/gu)?.length ?? 0;
  const commas = text.split(',').length - 1;
  // An argument far from its verb is hard to see, and more often a parser's error.
  const gap = Math.max(0, ...marks.slice(1).map(({ start }, at) => start - marks[at].end));
  return faults + 0.08 * names + 0.15 * commas + 0.3 * (verbs - 1) + Math.max(gap - 16, 0) / 30;
}
