import { firstRecords } from '../../core/corpus/evidence/layout.ts';
import { marksOf } from '../../core/corpus/evidence/marks.ts';
import { findRow } from '../../core/corpus/find-rows.ts';
import { slotNames } from '../../core/corpus/tuples.ts';

const firstsOf = new WeakMap();

/** A page of a tuple's marked sentences, straight from an evidence file and without a run. */
export function occurrences(evidence, key, { offset, limit }) {
  const { tuples } = evidence;
  if (!firstsOf.has(tuples)) firstsOf.set(tuples, firstRecords(tuples));
  const first = firstsOf.get(tuples);
  const row = findRow(tuples, key);
  const all = Array.from({ length: row < 0 ? 0 : tuples.count[row] }, (_, at) => first[row] + at);
  const tokens = all.slice(offset, offset + limit);
  return evidence.sentencesOf(tokens).map(({ clauses, ...source }, at) => ({
    ...source,
    marks: marksOf([{ clause: clauses[evidence.records.clause[tokens[at]]], slots: slotNames(key.frame) }]),
  }));
}
