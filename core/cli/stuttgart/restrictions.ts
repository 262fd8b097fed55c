import { dropLine, type ImportReport, keepLine } from '../../base/text-report.ts';
import { collectTuples } from '../../corpus/collect.ts';
import { type ReadOptions, readTupleLines } from '../../corpus/read-tuples.ts';
import { slotNames, type Tuple, type Tuples } from '../../corpus/tuples.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { lookUp, MISSING } from '../../hierarchy/look-up.ts';
import { NON_NOMINAL_SLOTS } from '../../training/settings.ts';

/**
 * Reads a tuple file without the tuples that LSCpref filters out (the report's section 4.1.1). The third
 * restriction there, one head for each slot, is the reader's own.
 */
export function readRestrictedTuples(
  bytes: Uint8Array,
  options: ReadOptions,
  hierarchy: Hierarchy,
  relevantSlots: string[] | null,
): { tuples: Tuples; report: ImportReport } {
  const needsNoun = (slot: string) =>
    !NON_NOMINAL_SLOTS.includes(slot) && (relevantSlots?.includes(slot) ?? true);

  function faultOf({ count, frame, heads }: Tuple): string | null {
    const slots = slotNames(frame);
    if (count === 0) return 'the frequency is 0';
    if (new Set(slots).size < slots.length) return 'the frame has the same argument twice';
    const missing = heads.some((head, i) => needsNoun(slots[i]) && lookUp(hierarchy, head) === MISSING);
    return missing ? `a noun is not in ${hierarchy.name}` : null;
  }

  const { lines, report: asRead } = readTupleLines(bytes, options);
  const report = { ...asRead, read: asRead.read - asRead.kept, kept: 0 };
  const allowed = lines.filter((tuple) => {
    const fault = faultOf(tuple);
    if (fault)
      dropLine(report, fault, tuple.line, [tuple.count, tuple.verb, tuple.frame, ...tuple.heads].join('\t'));
    else keepLine(report);
    return !fault;
  });
  return { tuples: collectTuples(allowed), report };
}
