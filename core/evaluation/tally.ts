import { addTo, groupedBy } from '../base/tally.ts';
import { sum } from '../corpus/totals.ts';

/** Weighted counts by two keys, such as a noun and its property. */
export type Tally<Row = string, Column = string> = Map<Row, Map<Column, number>>;

export function addToRow<Row, Column>(tally: Tally<Row, Column>, row: Row, column: Column, amount = 1): void {
  let counts = tally.get(row);
  if (!counts) tally.set(row, (counts = new Map()));
  addTo(counts, column, amount);
}

export function total(counts: Map<unknown, number>): number {
  return sum([...counts.values()]);
}

/** Of equal counts, the key that sorts first, so that the order of a file does not decide. */
export function commonest<Key>(counts: Map<Key, number> | undefined): [Key, number] | undefined {
  let best: [Key, number] | undefined;
  for (const [key, count] of counts ?? []) {
    if (!best || count > best[1] || (count === best[1] && key < best[0])) best = [key, count];
  }
  return best;
}

/** The groups, largest first. */
export function groupsOf<Item, Key>(items: Item[], keyOf: (item: Item) => Key): [Key, Item[]][] {
  return groupedBy(items, keyOf)
    .sort((a, b) => b.length - a.length)
    .map((group) => [keyOf(group[0]), group]);
}
