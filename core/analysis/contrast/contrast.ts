import type { Steps } from '../../base/steps.ts';
import type { Census, Counted } from './census.ts';
import { kindOf } from './features.ts';
import { type ByUnit, FEWEST_UNITS, type Item, testingDifferences, type Verdict } from './permutation.ts';
import { ranked } from './ranking.ts';
import { cellsOf, DOCUMENT, type Question, type Sides, sidesOf, unitsOf } from './sides.ts';
import { Tally, totalOf } from './tallies.ts';

/** A verb with fewer tokens on both sides together has no frames, readings or preferences that could be told apart. */
export const LEAST_VERB_TOKENS = 20;

/** What one side has of a feature. */
export interface Observed {
  count: number;
  /** The words or tokens that the count is a share of. */
  total: number;
  documents: number;
}

export interface Difference extends Verdict {
  counted: Counted;
  a: Observed;
  b: Observed;
  /** A stronger finding has much the same tokens: a noun's type, a type's noun, or a reading's frame. */
  repeats: boolean;
}

export interface SideSize {
  /** 0 where the corpus's length is not known. */
  words: number;
  tokens: number;
  documents: number;
  units: number;
}

export interface ContrastSummary extends Omit<Sides, 'sideOf'> {
  question: Question;
  sizes: { a: SideSize; b: SideSize };
  hasWords: boolean;
  /** How many units have tokens on both sides. */
  sharedUnits: number;
  tooFew: boolean;
  permutations: number;
  tested: number;
  findings: number;
}

export interface Contrast extends ContrastSummary {
  /** Findings first. */
  differences: Difference[];
}

/** All that is searched. It depends on which sections take part, but not on their sides. */
export function* featuresIn(census: Census, takesPart: (section: number) => boolean): Steps<Counted[]> {
  const all = [...(yield* census.clusters())];
  const within: Counted[][] = [census.frames()];
  for (const verb of census.run.tuples.verbs) {
    const own = census.verb(verb);
    all.push(own);
    const { units, counts } = own.counts;
    let tokens = 0;
    for (let at = 0; at < units.length; at++) if (takesPart(units[at])) tokens += counts[at];
    if (tokens < LEAST_VERB_TOKENS) continue;
    within.push(census.readings(verb));
    yield;
    within.push(census.withinVerb(verb));
    yield;
  }
  return all.concat(within.flat());
}

/** Counts by section as items by cell, without those that are too rare or are all that there is. */
export function* itemsOf(features: Counted[], cellOf: Int32Array): Steps<(Item & { counted: Counted })[]> {
  const tally = new Tally(cellOf.length);
  const items = [];
  let last: { bySection: ByUnit; totals: ByUnit; size: number } | undefined;
  for (const counted of features) {
    const counts = tally.regroup(counted.counts, cellOf);
    const size = totalOf(counts);
    if (size < FEWEST_UNITS) continue;
    if (last?.bySection !== counted.totals) {
      const totals = tally.regroup(counted.totals, cellOf);
      last = { bySection: counted.totals, totals, size: totalOf(totals) };
    }
    if (size < last.size) items.push({ counted, counts, totals: last.totals });
    yield;
  }
  return items;
}

/** Compares two parts of one run's corpus in their verbs, frames, clusters, readings and preferences. */
export function* contrasting(census: Census, question: Question, seed = 1): Steps<Contrast> {
  const { sections } = census.tokens;
  const { sideOf, overlap, where } = sidesOf(sections, question);
  const { cellOf, sides, partners } = cellsOf(sideOf, unitsOf(sections, question.unit));
  const items = yield* itemsOf(yield* featuresIn(census, (section) => sideOf[section] >= 0), cellOf);
  const { verdicts, units, tooFew, permutations } = yield* testingDifferences(
    items,
    { sides, partners },
    seed,
  );

  const observe = observer(sideOf, unitsOf(sections, DOCUMENT));
  const differences: Difference[] = [];
  let totals = observe(census.lengths);
  for (const [at, { counted }] of items.entries()) {
    if (counted.totals !== items[at - 1]?.counted.totals) totals = observe(counted.totals);
    // A slot that one side never fills has no share there.
    if (totals.some(({ count }) => count === 0)) continue;
    const [a, b] = observe(counted.counts).map((side, which) => ({ ...side, total: totals[which].count }));
    differences.push({ ...verdicts[at], counted, a, b, repeats: false });
    yield;
  }
  const [lengths, tokens] = [observe(census.lengths), observe(census.allTokens)];
  const [a, b] = [0, 1].map((side) => ({
    words: census.hasWords ? lengths[side].count : 0,
    tokens: tokens[side].count,
    documents: lengths[side].documents,
    units: units[side],
  }));
  return {
    question,
    sizes: { a, b },
    hasWords: census.hasWords,
    sharedUnits: partners.filter((partner) => partner >= 0).length / 2,
    overlap,
    where,
    tooFew,
    permutations,
    tested: verdicts.filter(({ tested }) => tested).length,
    findings: verdicts.filter(({ real }) => real).length,
    differences: yield* ranked(differences),
  };
}

/** Adds up counts by section for each side, with their documents. */
function observer(sideOf: Int32Array, documentOf: Int32Array) {
  const lastSeen = new Int32Array(2 * documentOf.length);
  let turn = 0;
  return ({ units: sections, counts }: ByUnit) => {
    const sides = [0, 1].map(() => ({ count: 0, documents: 0 }));
    turn++;
    for (let at = 0; at < sections.length; at++) {
      const side = sideOf[sections[at]];
      if (side < 0) continue;
      const place = 2 * documentOf[sections[at]] + side;
      sides[side].count += counts[at];
      if (lastSeen[place] !== turn) sides[side].documents++;
      lastSeen[place] = turn;
    }
    return sides;
  };
}

export interface DifferenceFilter {
  kind?: string | null;
  /** The verb, or how verbs begin where none is spelled so. */
  verb?: string | null;
  findingsOnly?: boolean;
}

export function filterDifferences(
  all: Difference[],
  { kind, verb, findingsOnly }: DifferenceFilter,
): Difference[] {
  const typed = verb?.trim().toLowerCase().replaceAll(' ', '_');
  const verbOf = ({ counted }: Difference) => counted.feature.verb?.toLowerCase() ?? '';
  const isWhole = !!typed && all.some((each) => verbOf(each) === typed);
  return all.filter(
    (each) =>
      (each.real || !findingsOnly) &&
      (!kind || kindOf(each.counted.feature) === kind) &&
      (!typed || (isWhole ? verbOf(each) === typed : verbOf(each).startsWith(typed))),
  );
}
