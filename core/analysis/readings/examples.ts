import { cached } from '../../base/cached.ts';
import type { Evidence } from '../../corpus/evidence/evidence.ts';
import { findRow } from '../../corpus/find-rows.ts';
import { editsOf } from '../../run/entry-edits.ts';
import { exampleLines, linesWithKeys } from '../concordance/examples.ts';
import type { Line } from '../concordance/read-lines.ts';
import type { Trained } from '../scope.ts';
import { type Assignment, assignmentOf, type Rule, ruleOfToken } from './assign.ts';
import type { Description } from './describe.ts';
import { phrasesOf } from './phrases.ts';

const PROPOSED = 2;

export type Example = Line & { isChosen: boolean };

/** Descriptions outlast the edits of other readings, and so do their examples. */
const proposals = cached(1, (_evidence: Evidence) => new WeakMap<Description, Map<string, Line[]>>());

/** The reading's line is true of each. */
function proposed(assignment: Assignment, evidence: Evidence, rule: Rule): Line[] {
  const { run, verb, moved } = assignment;
  const main = phrasesOf(assignment).get(rule)!.descriptions.at(0);
  if (!main) return [];
  const known = proposals(evidence).get(main) ?? new Map<string, Line[]>();
  proposals(evidence).set(main, known);
  const key = rule.uses
    .flatMap(({ row }) => Array.from(moved.get(row) ?? [], ([id, to]) => [id, to.id]))
    .join();
  if (!known.has(key))
    known.set(key, exampleLines(run, evidence, { verb, reading: rule.id }, PROPOSED, main.doubtOf));
  return known.get(key)!;
}

/** By reading: the lines that the user has chosen, or else a few typical ones. */
export function examplesOf(run: Trained, evidence: Evidence, verb: string): Map<string, Example[]> {
  const assignment = assignmentOf(run, verb);
  const keys = editsOf(run, verb)?.examples.map(({ id }) => id) ?? [];
  const chosen = linesWithKeys(run, evidence, verb, keys).map((line) => {
    const [tuple] = line.tuples;
    return { line, rule: ruleOfToken(assignment, findRow(run.tuples, { ...tuple, verb }), () => tuple.id) };
  });
  return new Map(
    assignment.rules.map((rule) => {
      const own = chosen.filter((each) => each.rule === rule).map(({ line }) => line);
      const lines = own.length > 0 ? own : proposed(assignment, evidence, rule);
      return [rule.id, lines.map((line) => ({ ...line, isChosen: own.length > 0 }))];
    }),
  );
}
