import type { TupleKey } from '../corpus/find-rows.ts';
import type { Tuple } from '../corpus/tuples.ts';

/** A result's columns, then the tuple, then a note on what the model does not know or did not see. */
export function tupleLine(
  result: (number | string)[],
  { count, verb, frame, heads }: Tuple,
  { unknown, seen }: { unknown: string[]; seen: TupleKey },
): string {
  const remarks = [
    ...(unknown.length > 0 ? [`unknown: ${unknown.join(', ')}`] : []),
    ...(seen.frame === frame ? [] : [`shortened to: ${seen.frame}`]),
  ];
  const remark = remarks.length > 0 ? [`# ${remarks.join('; ')}`] : [];
  return [...result, count, verb, frame, ...heads, ...remark].join('\t');
}
