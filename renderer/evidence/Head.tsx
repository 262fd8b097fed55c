import { Faint, Word } from '../ui/index.ts';

export const PLACEHOLDERS = new Map([
  ['<NONE>', 'The slot has no head, as with an unspoken subject.'],
  ['<UNKNOWN>', 'A head that says nothing about its kind, such as “it”, “they” or most names.'],
  ['<PERSON>', 'Stands for a pronoun such as “I” or “she”, or for a person’s name.'],
  ['<ORGANISATION>', 'Stands for the name of an organisation.'],
  ['<LOCATION>', 'Stands for the name of a place.'],
]);

/** A tuple's head after the name of its slot. A placeholder explains itself. */
export function Head({ slot, head }: { slot: string; head: string }) {
  const meaning = PLACEHOLDERS.get(head);
  return (
    <>
      <small>{slot}</small>{' '}
      {meaning ? (
        <span title={meaning}>
          <Faint>{head}</Faint>
        </span>
      ) : (
        <Word>{head}</Word>
      )}
    </>
  );
}
