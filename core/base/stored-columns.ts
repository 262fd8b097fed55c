import { z } from 'zod';

/** A list of words, checked without the copy that `z.array` would make. */
export const wordsSchema = z.custom<string[]>(
  (value) => Array.isArray(value) && value.every((word) => typeof word === 'string'),
  'expected a list of words',
);

export const integers = z.custom<Int32Array>((value) => value instanceof Int32Array);
export const reals = z.custom<Float64Array>((value) => value instanceof Float64Array);
