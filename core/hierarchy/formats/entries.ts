import { withoutVowelMarks } from '../words.ts';

/** The word of a wordnet's entry, or '' where the entry says that the language has none. "!" marks a doubtful one. */
export function wordOfEntry(entry: string): string {
  return /^(PSEUDO)?GAP!$/.test(entry) ? '' : entry.replace(/^!/, '');
}

/** How texts spell a word. They lack a wordnet's vowel marks, so words that differ only in those are senses of one. */
export function spellingsOf(word: string): string[] {
  if (!/[\u0591-\u06ff]/.test(word)) return [word];
  return [...new Set([word, withVowelLetters(word.normalize())].map(withoutVowelMarks))];
}

/** Unpointed Hebrew writes u and o with a vav, and i before a doubled consonant with a yod. */
function withVowelLetters(word: string): string {
  return word
    .replace(/\u05bb|(?<!ו)\u05b9(?!\p{Mn}*[אהו])/gu, 'ו')
    .replace(/\u05b4(?=\p{Mn}*[^י\P{L}]\p{Mn}*\u05bc)/gu, 'י');
}
