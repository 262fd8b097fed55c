import { describeRereadings, type Rereading } from '../analysis/words/typed-words.ts';
import type { TupleKey } from '../corpus/find-rows.ts';
import type { Tuple } from '../corpus/tuples.ts';

/** A result's columns, then the tuple, then a note on how its words were read, and what the model does not know or did not see. */
export function tupleLine(
  result: (number | string)[],
  { count, verb, frame, heads }: Tuple,
  { unknown, seen }: { unknown: string[]; seen: TupleKey },
  reread: Rereading[] = [],
): string {
  const remarks = [
    ...(reread.length > 0 ? [`read: ${describeRereadings(reread)}`] : []),
    ...(unknown.length > 0 ? [`unknown: ${unknown.join(', ')}`] : []),
    ...(seen.frame === frame ? [] : [`shortened to: ${seen.frame}`]),
  ];
  const remark = remarks.length > 0 ? [`# ${remarks.join('; ')}`] : [];
  return [...result, count, verb, frame, ...heads, ...remark].join('\t');
}

/** For a line that could not be read as a tuple, so that the output keeps a line for each. */
export function faultLine(
  result: (number | string)[],
  { text, fault }: { text: string; fault: string },
): string {
  return [...result, `# ${text.replace(/\s+/g, ' ')}: ${fault}`].join('\t');
}
