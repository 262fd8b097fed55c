import { OTHER } from '../../../core/engine/api/notes.ts';
import { isSubject } from '../../../core/engine/api/scope.ts';
import { type Example, isListed, type Reading } from '../../../core/engine/api/words.ts';

/** With its number in the entry, if it has one. */
export type NumberedReading = Reading & { number: number | null };

/** Those with a number, then other uses, then what is hidden. */
export function inEntryOrder(readings: Reading[]): NumberedReading[] {
  const rest = readings.filter((reading) => !isListed(reading));
  return [
    ...readings.filter(isListed).map((reading, at) => ({ ...reading, number: at + 1 })),
    ...rest
      .sort((a, b) => Number(b.id === OTHER) - Number(a.id === OTHER))
      .map((reading) => ({ ...reading, number: null })),
  ];
}

/** The slots that have nouns. Subjects tell readings apart least, and come last. */
export function tellingSlots({ slots }: Pick<Reading, 'slots'>): Reading['slots'] {
  const filled = slots.filter(({ nouns }) => nouns.length > 0);
  return isSubject(filled[0]?.name ?? '') ? [...filled.slice(1), filled[0]] : filled;
}

/** Where to begin a sentence so that its verb shows within so many letters: at its start, or else at a word. */
export function startOfExcerpt({ text, node }: Pick<Example, 'text' | 'node'>, letters: number): number {
  if (node.end <= letters) return 0;
  const earliest = Math.max(node.start - Math.round(letters / 2), 0);
  const space = text.indexOf(' ', earliest);
  return space >= 0 && space < node.start ? space + 1 : earliest;
}
