import { textLibraries } from './load-libraries.ts';
import { isParagraph, type TextPart } from './text-part.ts';

const SAMPLE_CHARACTERS = 600;
/** A few different words may seem to be of any language. English then wins if its score comes so close. */
const [FEW_WORDS, CLOSE] = [20, 0.8];
/** Fewer, in plain letters, tell nothing. */
const LEAST_WORDS = 5;

/** How many characters speak for each language, by ISO 639-1 code. */
export type Votes = Map<string, number>;

/** Judges a passage by its middle, since a title page or a licence may be in another language. */
export function addVote(votes: Votes, parts: TextPart[]): void {
  const text = parts.filter(isParagraph).join(' ');
  const from = Math.max(0, (text.length - SAMPLE_CHARACTERS) / 2);
  const sample = text.slice(from, from + SAMPLE_CHARACTERS);
  const verdict = textLibraries().eld.detect(sample);
  const scores = verdict.getScores();
  const words = new Set(sample.split(' ')).size;
  if (words < LEAST_WORDS && /^[ -~]*$/.test(sample)) return;
  const language =
    words < FEW_WORDS && scores.en >= CLOSE * scores[verdict.language] ? 'en' : verdict.language;
  // spaCy's name for Norwegian.
  const code = language === 'no' ? 'nb' : language;
  if (code) votes.set(code, (votes.get(code) ?? 0) + text.length);
}

export function winnerOf(votes: Iterable<[string, number]>): string | undefined {
  const totals: Votes = new Map();
  for (const [code, count] of votes) totals.set(code, (totals.get(code) ?? 0) + count);
  return [...totals].sort(([, a], [, b]) => b - a).at(0)?.[0];
}

export function languageName(code: string): string {
  return /^[a-z]{2,3}$/.test(code) ? new Intl.DisplayNames('en', { type: 'language' }).of(code)! : code;
}
