import { sum } from '../../corpus/totals.ts';
import { assignmentOf } from '../readings/assign.ts';
import type { Trained } from '../scope.ts';

/** The nouns that make a reading in one family of frames: what its rule says, and what can be moved. */
export interface RuleNouns {
  family: string;
  /** The key slot. Those with a preposition are listed apart. */
  slot: string;
  tokens: number;
  /** The commonest first, each with its cells. */
  nouns: { noun: string; count: number; cells: string[] }[];
}

/** The largest first. Lines that were moved in singly bring no noun with them. */
export function ruleNouns(run: Trained, verb: string, reading: string): RuleNouns[] {
  const { rules, cellOf, byRow } = assignmentOf(run, verb);
  const rule = rules.find(({ id }) => id === reading);
  const groups = new Map<
    string,
    Pick<RuleNouns, 'family' | 'slot'> & { nouns: Map<string, RuleNouns['nouns'][number]> }
  >();
  for (const { row, share } of rule?.uses ?? []) {
    if (byRow.get(row) !== rule) continue;
    const { family, slot, head, key } = cellOf(row);
    const place = `${family} ${slot}`;
    if (!groups.has(place)) groups.set(place, { family, slot, nouns: new Map() });
    const { nouns } = groups.get(place)!;
    if (!nouns.has(head)) nouns.set(head, { noun: head, count: 0, cells: [] });
    const noun = nouns.get(head)!;
    noun.count += run.tuples.count[row] * share;
    if (!noun.cells.includes(key)) noun.cells.push(key);
  }
  return Array.from(groups.values(), ({ nouns: byHead, ...place }) => {
    const nouns = [...byHead.values()].sort((a, b) => b.count - a.count);
    return { ...place, tokens: sum(nouns.map(({ count }) => count)), nouns };
  }).sort((a, b) => b.tokens - a.tokens);
}
