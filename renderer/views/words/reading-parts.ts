import { OTHER } from '../../../core/engine/api/notes.ts';
import { isSubject } from '../../../core/engine/api/scope.ts';
import { isListed, type Reading } from '../../../core/engine/api/words.ts';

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
