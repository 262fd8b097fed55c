/** The slot has no head. */
export const NONE = '<NONE>';
/** The slot has a head that says nothing about its kind. */
export const UNKNOWN = '<UNKNOWN>';
export const PERSON = '<PERSON>';
export const ORGANISATION = '<ORGANISATION>';
export const LOCATION = '<LOCATION>';

export const PLACEHOLDERS: ReadonlySet<string> = new Set([NONE, UNKNOWN, PERSON, ORGANISATION, LOCATION]);

/** The one spelling that tuples and hierarchies store: composed accents, and underscores between words. */
export function canonicalWord(word: string): string {
  if (!/[^!-~]/.test(word)) return word;
  return word.normalize('NFC').trim().replace(/\s+/g, '_');
}

/** A stored word as people write it: "ice cream". Underscores that join no words stay. */
export function displayWord(word: string): string {
  return word.replace(/(?<=[\p{L}\p{N}.,'])_(?=[\p{L}\p{N}'])/gu, ' ');
}

/** What look-up compares when the exact form is missing. `language` is a primary subtag. */
export function foldedWord(word: string, language = ''): string {
  const hasDotlessI = language === 'tr' || language === 'az';
  if (!hasDotlessI && !/[^!-~]/.test(word)) return word.toLowerCase();
  const canonical = canonicalWord(word);
  const lower = hasDotlessI
    ? canonical.toLocaleLowerCase(language)
    : canonical.replaceAll('İ', 'i').toLowerCase();
  // Arabic texts and wordnets write or omit the hamza on an alif as they please.
  return withoutVowelMarks(lower).replaceAll('’', "'").replace(/[أإآ]/g, 'ا');
}

/** Hebrew and Arabic as they are mostly written. */
export function withoutVowelMarks(word: string): string {
  return word.replace(/(?=\p{Mn})[\u0591-\u05c7\u064b-\u0652\u0670]|\u0640/gu, '').replaceAll('ٱ', 'ا');
}

/** Where text has no small capitals, a concept is told from a word by its capitals. */
export function plainName({ kind, name }: { kind: 'concept' | 'word'; name: string }): string {
  return kind === 'concept' ? name.toUpperCase() : name;
}

export const itemTitle: typeof plainName = (item) => displayWord(plainName(item));
