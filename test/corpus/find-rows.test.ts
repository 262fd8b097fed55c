import { expect, test } from 'vitest';
import { collectTuples } from '../../core/corpus/collect.ts';
import { findRow } from '../../core/corpus/find-rows.ts';
import { tupleAt } from '../../core/corpus/tuples.ts';
import { seeded } from '../support/seeded.ts';
import { tuple } from '../support/toy-run.ts';

const NOUNS = ['ant', 'bee', 'cow', 'doe'];
const KEYS = ['eat', 'see'].flatMap((verb) =>
  NOUNS.flatMap((subject) => [
    tuple(1, verb, 'subj', subject),
    ...NOUNS.map((object) => tuple(1, verb, 'subj:obj', subject, object)),
  ]),
);
const spelled = ({ verb, frame, heads }) => [verb, frame, ...heads].join(' ');

test.for([1, 2, 3, 4, 5])('a tuple is found where a scan finds it, among pins too (seed %i)', (seed) => {
  const random = seeded(seed);
  const tuples = collectTuples(
    [undefined, 0, 1, 5].flatMap((pin) =>
      random
        .shuffled(KEYS)
        .slice(0, 10)
        .map((key) => ({ ...key, pin })),
    ),
  );
  const rows = Array.from(tuples.count, (_, row) => spelled(tupleAt(tuples, row)));
  expect(KEYS.map((key) => findRow(tuples, key))).toEqual(KEYS.map((key) => rows.indexOf(spelled(key))));
});
