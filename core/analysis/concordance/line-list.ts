import { UserError } from '../../base/user-error.ts';
import { metadataKey } from '../../corpus/conllu/metadata.ts';
import type { Evidence } from '../../corpus/evidence/evidence.ts';
import { type Condition, sectionsWhere } from '../../corpus/subcorpus.ts';
import type { Use } from '../../model/table-posteriors.ts';
import { readingsOf } from '../readings/readings.ts';
import { usesOf } from '../scope-tuples.ts';
import type { HeadScope, Trained } from '../scope.ts';
import { tokensOf } from '../tokens.ts';

/** A token, with its row of the run's tuples and the part of that row which is in the scope. */
export interface Hit extends Use {
  token: number;
}

/** One verb in one sentence. Coordinated arguments give it several tokens, in the order of their clauses. */
export type Hits = Hit[];

/** What lines are read from. */
export interface Source {
  run: Trained;
  evidence: Evidence;
}

/** A line belongs to a cluster or a concept if so much of its tuple does. */
export const MOST = 0.5;

export function shareOf(hits: Hits): number {
  return hits.reduce((most, { share }) => Math.max(most, share), 0);
}

/** The tuples that have tokens in a scope. Which of them are in its reading, only `hitsOf` can tell. */
export function usesWithTokens(run: Trained, scope: HeadScope): Use[] {
  // The rows of a slot's tree are numbered for its reading.
  if (!scope.reading || (scope.item ?? null) !== null) return usesOf(run, scope);
  return usesOf(run, { ...scope, reading: null, clusters: null });
}

/** The tokens of these tuples that are in the scope's reading, moved lines included, and that meet the conditions. */
export function hitsOf(
  { run, evidence }: Source,
  uses: Use[],
  { verb, reading }: HeadScope,
  where: Condition[] = [],
): Hit[] {
  const all = tokensOf(run, evidence);
  const passes = where.length > 0 ? passingSections(evidence, where) : null;
  const readings = verb && reading ? readingsOf(run, verb) : null;
  const keyOf = (token: number) => all.keyOf(token);
  const hits: Hit[] = [];
  for (const { row, share } of uses) {
    for (let at = all.first[row]; at < all.first[row + 1]; at++) {
      const token = all.tokens[at];
      if (passes?.[all.sectionOf[token]] === 0) continue;
      if (!readings || readings.ofToken(row, token, keyOf).id === reading) hits.push({ token, row, share });
    }
  }
  return hits;
}

function passingSections(evidence: Evidence, where: Condition[]): Uint8Array {
  const { sections, sentenceKeys, isFormat1 } = evidence;
  const lacking = where.map(({ key }) => metadataKey(key)).find((key) => !sections.values.has(key));
  if (lacking !== undefined && sentenceKeys.includes(lacking))
    throw new UserError(
      `"${lacking}" differs for nearly each sentence, and can only choose them in extraction.`,
    );
  if (lacking !== undefined && isFormat1) {
    throw new UserError(
      `These sentences were stored by an earlier version, without "${lacking}". Extract or attach the corpus again.`,
    );
  }
  return sectionsWhere(sections, where);
}

/** Puts tokens in the order of the corpus, and joins those of one verb. */
export function linesOf({ run, evidence }: Source, hits: Hit[]): Hits[] {
  const { sentence, clause, verbId } = evidence.records;
  const { verb } = run.tuples;
  function shareVerb(a: Hit, b: Hit): boolean {
    if (sentence[a.token] !== sentence[b.token] || verb[a.row] !== verb[b.row]) return false;
    if (!evidence.isFormat1) return verbId[a.token] === verbId[b.token];
    const [{ clauses }] = evidence.sentencesOf([a.token, b.token]);
    return clauses[clause[a.token]][1] === clauses[clause[b.token]][1];
  }
  hits.sort((a, b) => sentence[a.token] - sentence[b.token] || clause[a.token] - clause[b.token]);
  const lines: Hits[] = [];
  for (const hit of hits) {
    const last = lines.at(-1);
    if (last && shareVerb(last[0], hit)) last.push(hit);
    else lines.push([hit]);
  }
  return lines;
}

/** Whether an export may quote it. */
export function isQuotable({ run, evidence }: Source, hits: Hits): boolean {
  const tokens = tokensOf(run, evidence);
  return hits.every(({ row }) => tokens.isQuotable(row));
}
