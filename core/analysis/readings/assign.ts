import { cached } from '../../base/cached.ts';
import { addTo, largestFirst } from '../../base/tally.ts';
import { findRow } from '../../corpus/find-rows.ts';
import type { Use } from '../../model/table-posteriors.ts';
import { type EditedReading, editsOf, type EntryEdits, OTHER } from '../../run/entry-edits.ts';
import type { Trained } from '../scope.ts';
import { type Cell, cellsOf, tokensIn } from './cells.ts';
import { draftReadings } from './draft.ts';

/** A reading as a rule, before it is put into words. */
export interface Rule {
  /** The same for as long as the run's tuples are; and for an edited reading, for ever. */
  id: string;
  /** The commonest first. */
  cells: Cell[];
  /** Its rows in their order. A row's share is below 1 only where single lines were moved. */
  uses: Use[];
  tokens: number;
  edited?: EditedReading;
}

const draftOf = cached(32, (run: Trained, verb: string) => {
  const cells = cellsOf(run.tuples, verb);
  // Counting the readings of all verbs never asks for it.
  let byRow: Map<number, Cell> | undefined;
  const index = () => new Map(cells.flatMap((cell) => cell.rows.map((row) => [row, cell] as const)));
  return {
    cells,
    cellOf: (row: number) => (byRow ??= index()).get(row)!,
    groups: draftReadings(run, cells),
  };
});

/**
 * Edited readings take the cells that they list. What is left of a drafted reading goes with the edited one that
 * took most of it, as do the new nouns of a larger corpus; otherwise it stays a reading of its own.
 */
function ruleByCell(run: Trained, verb: string, edits: EntryEdits | undefined) {
  const { cells, groups } = draftOf(run, verb);
  const rules = new Map<string, Rule>();
  function ruleCalled(id: string, edited?: EditedReading): Rule {
    if (!rules.has(id)) rules.set(id, { id, cells: [], uses: [], tokens: 0, edited });
    return rules.get(id)!;
  }
  const claims = new Map<string, Rule>();
  for (const edited of edits?.readings ?? []) {
    const rule = ruleCalled(edited.id, edited);
    for (const key of edited.cells) claims.set(key, rule);
  }
  for (const group of groups) {
    const taken = new Map<Rule, number>();
    for (const { key, tokens } of group) if (claims.has(key)) addTo(taken, claims.get(key)!, tokens);
    const left = group.filter(({ key }) => !claims.has(key));
    if (left.length === 0) continue;
    const heir = largestFirst(taken).at(0);
    const rule = heir && heir[1] > tokensIn(group) / 2 ? heir[0] : ruleCalled(left[0].key);
    for (const { key } of left) claims.set(key, rule);
  }
  const other = ruleCalled(OTHER);
  for (const cell of cells) (claims.get(cell.key) ?? other).cells.push(cell);
  return rules;
}

/** A verb's rules, and the rule of each of its rows and moved tokens. */
export interface Assignment {
  run: Trained;
  verb: string;
  /** The largest first, and "other" last. Some may be empty. */
  rules: Rule[];
  byRow: ReadonlyMap<number, Rule>;
  cellOf: (row: number) => Cell;
  /** By row, and then by the token's key. */
  moved: ReadonlyMap<number, ReadonlyMap<string, Rule>>;
}

function assign(run: Trained, verb: string, edits: EntryEdits | undefined): Assignment {
  const { count } = run.tuples;
  const rules = ruleByCell(run, verb, edits);
  const byRow = new Map<number, Rule>();
  for (const rule of rules.values())
    for (const { rows } of rule.cells) for (const row of rows) byRow.set(row, rule);

  const moved = new Map<number, Map<string, Rule>>();
  for (const line of edits?.moved ?? []) {
    const [row, rule] = [findRow(run.tuples, { ...line, verb }), rules.get(line.reading)];
    if (row >= 0 && rule) moved.set(row, (moved.get(row) ?? new Map<string, Rule>()).set(line.id, rule));
  }
  function add(rule: Rule, row: number, tokens: number): void {
    if (tokens > 0) rule.uses.push({ row, share: tokens / count[row] });
    rule.tokens += tokens;
  }
  for (const [row, rule] of byRow) {
    const lines = moved.get(row);
    if (!lines) {
      add(rule, row, count[row]);
      continue;
    }
    const parts = new Map([[rule, Math.max(count[row] - lines.size, 0)]]);
    for (const its of lines.values()) addTo(parts, its);
    for (const [its, tokens] of parts) add(its, row, tokens);
  }
  for (const { uses } of rules.values()) uses.sort((a, b) => a.row - b.row);
  const size = ({ id, tokens }: Rule) => (id === OTHER ? -1 : tokens);
  // Ties go by id, so that naming a reading does not move it.
  const sorted = [...rules.values()].sort((a, b) => size(b) - size(a) || (a.id < b.id ? -1 : 1));
  const { cellOf } = draftOf(run, verb);
  return { run, verb, rules: sorted, byRow, cellOf, moved };
}

const unedited = cached(32, (run: Trained, verb: string) => assign(run, verb, undefined));
const edited = cached(1, (_run: Trained) => new WeakMap<EntryEdits, Assignment>());

/** The same object comes back until the verb is edited, so that caches can hang on it. */
export function assignmentOf(run: Trained, verb: string, edits = editsOf(run, verb)): Assignment {
  if (!edits) return unedited(run, verb);
  const known = edited(run);
  if (!known.has(edits)) known.set(edits, assign(run, verb, edits));
  return known.get(edits)!;
}

/** The rule of a token of a row. Its key is asked for only where lines of that row were moved. */
export function ruleOfToken({ moved, byRow }: Assignment, row: number, keyOf: () => string): Rule {
  return moved.get(row)?.get(keyOf()) ?? byRow.get(row)!;
}

/** None for a reading that the verb no longer has. */
export function usesOfReading(run: Trained, verb: string, reading: string): Use[] {
  return assignmentOf(run, verb).rules.find(({ id }) => id === reading)?.uses ?? [];
}
