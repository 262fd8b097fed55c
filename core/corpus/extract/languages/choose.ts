import { foldedWord } from '../../../hierarchy/words.ts';
import { GERMANIC } from './germanic.ts';
import { language, type Language } from './language.ts';
import { OTHERS } from './others.ts';
import { ROMANCE } from './romance.ts';

const LANGUAGES = [...GERMANIC, ...ROMANCE, ...OTHERS];
const UNLISTED = language('', {});

const SAMPLE_CHARACTERS = 200_000;
const WORD = /^"?\d+"?\s+"?([^\s"]+)"?\s+"?([^\s"]+)"?\s+"?(\w*)/gm;
/** A text must show one of a language's first markers for every so many words, up to eight of the ten. */
const VARIETY = { markers: 10, most: 8, wordsForEach: 40, leastShare: 1 / 2000 };
/** What a text needs that is too short to show half of them. */
const MIN_MARKER_SHARE = 0.1;
/** Languages share words: an English wordnet holds a third of the nouns in a French text. */
const MIN_NOUN_SHARE = 2 / 3;

/** "pt" and "pt-BR" are the same. A language without lists is read from its annotation alone. */
export function languageWithCode(code: string): Language {
  const primary = code.split(/[-_]/)[0].toLowerCase();
  return LANGUAGES.find((other) => other.code === primary) ?? UNLISTED;
}

/**
 * The language whose markers a sample of CoNLL-U bears out. A sample that is too short for that is taken to be in
 * the wordnet's language if the wordnet holds most of its nouns.
 */
export function guessLanguage(conllu: string, wordnet: { language: string; nouns: Set<string> }): Language {
  const words = Array.from(conllu.slice(0, SAMPLE_CHARACTERS).matchAll(WORD));
  const counts = new Map<string, number>();
  for (const [, form] of words) counts.set(form.toLowerCase(), (counts.get(form.toLowerCase()) ?? 0) + 1);
  const own = languageWithCode(wordnet.language);
  // In a tie, the wordnet's language wins.
  const scored = [own, ...LANGUAGES].map((each) => ({ each, score: scoreOf(each, counts, words.length) }));
  const best = scored.reduce((a, b) => (b.score > a.score ? b : a));
  // One word may be another language's by chance.
  if (best.score > 1) return best.each;
  const nouns = words.filter(([, , , tag]) => tag === 'NOUN');
  const held = nouns.filter(([, , lemma]) => wordnet.nouns.has(foldedWord(lemma, own.code)));
  if (nouns.length > 0 && held.length >= MIN_NOUN_SHARE * nouns.length) return own;
  return best.score > 0 ? best.each : UNLISTED;
}

/** How many words speak for a language, or 0 if the text lacks what that language would show. */
function scoreOf({ markers, script }: Language, counts: Map<string, number>, words: number): number {
  let score = 0;
  if (script) {
    for (const [form, count] of counts) if (script.test(form)) score += count;
    return score > words / 2 ? score : 0;
  }
  for (const marker of markers) score += counts.get(marker) ?? 0;
  const variety = [...markers]
    .slice(0, VARIETY.markers)
    .filter((marker) => (counts.get(marker) ?? 0) > VARIETY.leastShare * words).length;
  if (variety < Math.min(VARIETY.most, Math.floor(words / VARIETY.wordsForEach))) return 0;
  return variety >= VARIETY.markers / 2 || score > MIN_MARKER_SHARE * words ? score : 0;
}
