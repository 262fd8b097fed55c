import { UserError } from '../../base/user-error.ts';
import { type Condition, notAllOf, writeConditions } from '../../corpus/condition.ts';
import { metadataKey } from '../../corpus/conllu/metadata.ts';
import type { Sections } from '../../corpus/evidence/sections.ts';
import { noSuchKey, sectionsWhere } from '../../corpus/subcorpus.ts';

export const DOCUMENT = 'document';

/** Two parts of a corpus, and the key whose values are taken to be independent of each other. */
export interface Question {
  a: Condition[];
  b: Condition[];
  unit: string;
}

/** [section] Its unit's number. A section without a value counts with its document. */
export function unitsOf({ document, values }: Sections, unit: string): Int32Array {
  const key = metadataKey(unit);
  if (!values.has(key)) throw noSuchKey(key, [...values.keys()]);
  // Corpora repeat their documents' ids.
  const own = key === DOCUMENT ? [] : values.get(key)!;
  const numbers = new Map<string | number, number>();
  return Int32Array.from(document, (number, section) => {
    const name = own[section] || number;
    if (!numbers.has(name)) numbers.set(name, numbers.size);
    return numbers.get(name)!;
  });
}

export interface Sides {
  /** [section] 0 for A, 1 for B and -1 for neither. */
  sideOf: Int32Array;
  /** What became of sentences that meet both conditions, if any do. */
  overlap: string | null;
  /** The conditions of just those sentences that each side has. */
  where: Pick<Question, 'a' | 'b'>;
}

export function sidesOf(sections: Sections, { a, b }: Question): Sides {
  const [inA, inB] = [a, b].map((conditions, side) => {
    const passing = sectionsWhere(sections, conditions);
    if (passing.includes(1)) return passing;
    throw new UserError(`No sentence meets all of ${'AB'[side]}: ${writeConditions(conditions)}.`);
  });
  const hasOwn = [inA.some((is, at) => is > inB[at]), inB.some((is, at) => is > inA[at])];
  if (!hasOwn.includes(true)) throw new UserError('A and B are the same sentences. Change one of them.');
  const inner = hasOwn.indexOf(false);
  const sideOf = Int32Array.from(inA, (is, at) => (is && inB[at] ? inner : is ? 0 : inB[at] ? 1 : -1));
  if (!inA.some((is, at) => is && inB[at])) return { sideOf, overlap: null, where: { a, b } };
  const overlap =
    inner < 0
      ? 'Sentences that meet both conditions are left out of both sides.'
      : `${'AB'[inner]} lies within ${'BA'[inner]}, and is compared with the rest of it.`;
  const where = { a: inner === 0 ? a : [...a, notAllOf(b)], b: inner === 1 ? b : [...b, notAllOf(a)] };
  return { sideOf, overlap, where };
}

/** Each unit's part on one side, or in one group. `cellOf` a section is -1 if it is on none. */
export function cellsOf(sideOf: Int32Array, unitOf: Int32Array) {
  const numbers = new Map<number, number>();
  const cellOf = sideOf.map((side, section) => {
    if (side < 0) return -1;
    const key = side * unitOf.length + unitOf[section];
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key)!;
  });
  const keys = [...numbers.keys()];
  const { length } = unitOf;
  return {
    cellOf,
    sides: keys.map((key) => Math.floor(key / length)),
    partners: keys.map((key) => numbers.get(key < length ? key + length : key - length) ?? -1),
  };
}
