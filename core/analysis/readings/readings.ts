import { cached } from '../../base/cached.ts';
import { editsOf, OTHER } from '../../run/entry-edits.ts';
import type { Trained } from '../scope.ts';
import { type Assignment, assignmentOf, type Rule, ruleOfToken } from './assign.ts';
import { phrasesOf } from './phrases.ts';

export { OTHER };

export interface VerbReading {
  /** What `Scope.reading` takes. */
  id: string;
  /** Its pattern as plain text. No two readings of a verb have the same. It is worked out when first read. */
  readonly label: string;
  tokens: number;
}

export interface VerbReadings {
  /** The largest first, and last the one whose id is `OTHER`. None is empty. */
  readings: VerbReading[];
  /** The reading of one of the verb's rows of `run.tuples`, whatever lines were moved out of it. */
  ofRow: (row: number) => VerbReading;
  /** The reading of a token of that row. `keyOf` is that of `RunTokens`, and is called only where lines were moved. */
  ofToken: (row: number, token: number, keyOf: (token: number) => string) => VerbReading;
}

const readingsIn = cached(1, (assignment: Assignment): VerbReadings => {
  const readingOf = (rule: Rule): VerbReading => ({
    id: rule.id,
    get label() {
      return phrasesOf(assignment).get(rule)!.label;
    },
    tokens: rule.tokens,
  });
  const byRule = new Map(assignment.rules.map((rule) => [rule, readingOf(rule)]));
  return {
    readings: [...byRule.values()].filter(({ tokens }) => tokens > 0),
    ofRow: (row) => byRule.get(assignment.byRow.get(row)!)!,
    ofToken: (row, token, keyOf) => byRule.get(ruleOfToken(assignment, row, () => keyOf(token)))!,
  };
});

/** A verb's readings, with the run's edits unless others are given. */
export function readingsOf(run: Trained, verb: string, edits = editsOf(run, verb)): VerbReadings {
  return readingsIn(assignmentOf(run, verb, edits));
}
