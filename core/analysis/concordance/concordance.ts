import type { Steps } from '../../base/steps.ts';
import { addTo, largestFirst } from '../../base/tally.ts';
import type { Span } from '../../corpus/evidence/marks.ts';
import { type Spread, spreadOf } from '../../corpus/evidence/spread.ts';
import type { TupleKey } from '../../corpus/find-rows.ts';
import type { Condition } from '../../corpus/subcorpus.ts';
import type { Tuples } from '../../corpus/tuples.ts';
import { type HeadScope, slotsByFrame } from '../scope.ts';
import { tokensOf } from '../tokens.ts';
import {
  type Hits,
  hitsOf,
  isQuotable,
  linesOf,
  MOST,
  shareOf,
  type Source,
  usesWithTokens,
} from './line-list.ts';
import { type Order, sorted, sortedOn, valueOf } from './order.ts';
import { forEachLine, type Line, readLines, spelledOut } from './read-lines.ts';
import { type Sample, sampled } from './sample.ts';
import { textFilter } from './text-filter.ts';

/** Which lines are wanted. They are chosen in the order of these parts. */
export interface LineRequest extends HeadScope {
  tuple?: TupleKey | null;
  where?: Condition[];
  /** Also lists the lines whose tuple is in a cluster, or under a concept, by less than half. */
  withLesser?: boolean;
  text?: string;
  sample?: Sample | null;
  order?: Order;
  commonestFirst?: boolean;
}

/** What is true of a concordance as a whole. Plain data. */
export interface LineCounts {
  /** The lines before the text filter, and before the sample. */
  selected: number;
  matching: number;
  /** The lines that are in the scope by less than half. They are listed on request, and where there are no others. */
  lesser: { lines: number; areListed: boolean };
  /** Whether any tuple is in the scope only in part. */
  isSoft: boolean;
  /** The scope has tuples, but the sentences are of a part of the corpus that holds none of them. */
  lacksSentences: boolean;
  /** The listed lines that no export may quote. */
  unquotable: number;
  /** Of the matching lines. Null for a corpus that marks no documents. */
  spread: Spread | null;
  /** Those of the selected lines, the commonest first. */
  slots: string[];
  hasSeveralVerbs: boolean;
}

export interface Concordance extends LineCounts {
  lines: Hits[];
}

export interface ListedLine extends Line {
  /** What the text filter found. */
  found: Span[];
  sortedOn: Span[];
  /** Its value for the metadata key that the lines are sorted by. */
  value: string | null;
}

/** Below this, a share is no rounded 1. */
const WHOLE = 0.995;

export function* concordance(source: Source, request: LineRequest): Steps<Concordance> {
  const { tuples } = source.run;
  const { first } = tokensOf(source.run, source.evidence);
  const { tuple, sample, order = { by: 'corpus' } } = request;
  const uses = usesWithTokens(source.run, request).filter(({ row }) => !tuple || isRowOf(tuples, row, tuple));
  const all = linesOf(source, hitsOf(source, uses, request, request.where));
  yield;
  const most = all.filter((hits) => shareOf(hits) >= MOST);
  const areListed = request.withLesser === true || most.length === 0;
  const selected = areListed ? all : most;

  const filter = textFilter(request.text ?? '');
  const matching = filter ? [] : selected;
  if (filter)
    yield* forEachLine(
      source,
      selected,
      ({ hits, sentence }) => filter.passes(sentence.text) && matching.push(hits),
    );
  const drawn = sample ? sampled(source, matching, sample) : matching;
  const lines = yield* sorted(source, drawn, order, request.commonestFirst ?? false);
  return {
    lines,
    selected: selected.length,
    matching: matching.length,
    lesser: { lines: all.length - most.length, areListed },
    isSoft: uses.some(({ share }) => share < WHOLE),
    lacksSentences: uses.length > 0 && uses.every(({ row }) => first[row] === first[row + 1]),
    unquotable: lines.filter((hits) => !isQuotable(source, hits)).length,
    spread: spreadOfLines(source, matching),
    slots: slotsOf(tuples, selected),
    hasSeveralVerbs: selected.some(([{ row }]) => tuples.verb[row] !== tuples.verb[selected[0][0].row]),
  };
}

/** Some lines of the concordance that this request gave. */
export function listedLines(source: Source, lines: Hits[], request: LineRequest): ListedLine[] {
  const { order = { by: 'corpus' } } = request;
  const filter = textFilter(request.text ?? '');
  return readLines(source, lines).map((line) =>
    Object.assign(spelledOut(source, line), {
      found: filter?.foundIn(line.sentence.text) ?? [],
      sortedOn: sortedOn(source, line, order),
      value: order.by === 'key' ? valueOf(source, line.hits, order.name) : null,
    }),
  );
}

function isRowOf(tuples: Tuples, row: number, { verb, frame, heads }: TupleKey): boolean {
  return (
    tuples.verbs[tuples.verb[row]] === verb &&
    tuples.frames[tuples.frame[row]] === frame &&
    heads.every((head, slot) => tuples.words[tuples.heads[tuples.firstHead[row] + slot]] === head)
  );
}

function spreadOfLines({ evidence }: Source, lines: Hits[]): Spread | null {
  const [{ document }, { section }] = [evidence.sections, evidence.records];
  const byDocument = new Map<number, number>();
  for (const [{ token }] of lines) addTo(byDocument, document[section[token]]);
  return spreadOf(byDocument, evidence.about.documents);
}

function slotsOf({ frames, frame }: Tuples, lines: Hits[]): string[] {
  const byFrame = new Map<number, number>();
  for (const [{ row }] of lines) addTo(byFrame, frame[row]);
  const bySlot = new Map<string, number>();
  for (const [at, count] of byFrame) for (const slot of slotsByFrame(frames)[at]) addTo(bySlot, slot, count);
  return largestFirst(bySlot).map(([slot]) => slot);
}
