import { addTo, groupedBy } from '../../base/tally.ts';
import type { Evidence } from '../../corpus/evidence/evidence.ts';
import { isSubject } from '../../corpus/slot-names.ts';
import type { Tuples } from '../../corpus/tuples.ts';
import { NONE, PLACEHOLDERS, UNKNOWN } from '../../hierarchy/words.ts';
import { usesOf } from '../scope-tuples.ts';
import { type HeadScope, slotsByFrame, type Trained } from '../scope.ts';
import { tokensOf } from '../tokens.ts';
import { type Hit, hitsOf, linesOf, MOST, type Source } from './line-list.ts';
import { type Line, marksIn, type ReadLine, readLines, spelledOut } from './read-lines.ts';
import { faultsOf, wordsIn } from './sentence-faults.ts';

/** How many sentences are read: in all, for one noun, and for one tuple. In format 1, each costs a block's unpacking. */
const READ = { all: 240, inFormat1: 40, ofNoun: 60, ofTuple: 12 };
/** A line without a noun shows little, unless the rest of its sentence does. */
const FEWEST_WORDS_WITHOUT_NOUN = 7;
const REPEATED = { noun: 1.2, document: 1 };
/** A further example may have so many more faults than the first. */
const MOST_WORSE = 3;

/** A tuple as an example of its scope. */
interface Candidate {
  hits: Hit[];
  /** The head that it shows best, or null if it has only pronouns and names. */
  noun: string | null;
  faults: number;
}

/**
 * At most `count` lines of a scope that an export may quote: short, whole, typical, and each of another tuple.
 * `doubtOf` adds to a tuple's faults, and rules it out with Infinity.
 */
export function exampleLines(
  run: Trained,
  evidence: Evidence,
  scope: HeadScope,
  count: number,
  doubtOf: (row: number) => number = () => 0,
): Line[] {
  const source = { run, evidence };
  const tokens = tokensOf(run, evidence);
  // A reading's share of a tuple is that of its lines, which `hitsOf` tells apart.
  const uses = usesOf(run, scope).filter(
    ({ row, share }) => tokens.isQuotable(row) && (scope.reading || share >= MOST),
  );
  const possible = candidatesOf(run.tuples, hitsOf(source, uses, scope));
  for (const candidate of possible) candidate.faults += doubtOf(candidate.hits[0].row);
  const candidates = bestOf(
    possible.filter(({ faults }) => faults < Infinity),
    evidence.isFormat1,
  );
  const byRow = new Map(candidates.map((candidate) => [candidate.hits[0].row, candidate]));
  const lines = candidates.flatMap(({ hits }) => hits.map((hit) => [hit]));
  let judged = readLines(source, lines)
    .map((line) => {
      const { row, token } = line.hits[0];
      const { noun, faults } = byRow.get(row)!;
      const document = evidence.sections.document[tokens.sectionOf[token]];
      return { line, row, noun, document, faults: faults + faultsOfLine(source, line) };
    })
    .filter(({ noun, line }) => noun !== null || wordsIn(line.sentence.text) >= FEWEST_WORDS_WITHOUT_NOUN);

  const chosen: typeof judged = [];
  const repeats = ({ noun, document }: (typeof judged)[number]) =>
    (chosen.some((other) => other.noun === noun) ? REPEATED.noun : 0) +
    (chosen.some((other) => other.document === document) ? REPEATED.document : 0);
  while (chosen.length < count && judged.length > 0) {
    const best = judged.reduce((a, b) => (b.faults + repeats(b) < a.faults + repeats(a) ? b : a));
    chosen.push(best);
    judged = judged.filter(
      ({ row, line, faults }) =>
        row !== best.row &&
        line.sentence.text !== best.line.sentence.text &&
        faults <= chosen[0].faults + MOST_WORSE,
    );
  }
  return chosen.map(({ line }) => spelledOut(source, line));
}

/** The lines that a user chose, in the order of their keys. Those that are gone, or may not be quoted, are left out. */
export function linesWithKeys(run: Trained, evidence: Evidence, verb: string, keys: string[]): Line[] {
  if (keys.length === 0) return [];
  const source = { run, evidence };
  const tokens = tokensOf(run, evidence);
  const uses = usesOf(run, { verb }).filter(({ row }) => tokens.isQuotable(row));
  const hits = new Map(hitsOf(source, uses, {}).map((hit) => [hit.token, hit]));
  const found = tokens.find(keys, hits.keys());
  const places = new Map(keys.flatMap((key, at) => (found.has(key) ? [[found.get(key)!, at] as const] : [])));
  const lines = linesOf(
    source,
    Array.from(places.keys(), (token) => hits.get(token)!),
  );
  lines.sort(([a], [b]) => places.get(a.token)! - places.get(b.token)!);
  return readLines(source, lines).map((line) => spelledOut(source, line));
}

/** Judges each tuple by how usual its frame and its nouns are among these tokens. */
function candidatesOf(tuples: Tuples, all: Hit[]): Candidate[] {
  const { frame, words, heads, firstHead } = tuples;
  const slots = slotsByFrame(tuples.frames);
  const byRow = new Map(groupedBy(all, ({ row }) => row).map((hits) => [hits[0].row, hits]));
  const byFrame = new Map<number, number>();
  const bySlot = new Map<string, { nouns: Map<string, number>; most: number }>();
  for (const [row, { length }] of byRow) {
    addTo(byFrame, frame[row], length);
    slots[frame[row]].forEach((slot, at) => {
      const head = words[heads[firstHead[row] + at]];
      if (PLACEHOLDERS.has(head)) return;
      const counts = bySlot.get(slot) ?? { nouns: new Map<string, number>(), most: 0 };
      addTo(counts.nouns, head, length);
      counts.most = Math.max(counts.most, counts.nouns.get(head)!);
      bySlot.set(slot, counts);
    });
  }
  const mostInFrame = Math.max(0, ...byFrame.values());
  /** From 0 for the commonest to 1 for what occurs once. */
  const rarity = (count: number, most: number) => (most > 1 ? 1 - Math.log(count) / Math.log(most) : 0);

  return Array.from(byRow, ([row, hits]) => {
    const names = slots[frame[row]];
    const key = Math.max(
      names.findIndex((slot) => !isSubject(slot)),
      0,
    );
    const candidate: Candidate = {
      hits,
      noun: null,
      faults: 1.5 * rarity(byFrame.get(frame[row])!, mostInFrame),
    };
    names.forEach((slot, at) => {
      const head = words[heads[firstHead[row] + at]];
      const counts = bySlot.get(slot);
      const count = counts?.nouns.get(head);
      if (counts && count) {
        candidate.faults += (at === key ? 2 : 0.2) * rarity(count, counts.most);
        if (at === key || candidate.noun === null) candidate.noun = head;
      } else if (head === UNKNOWN || head === NONE) candidate.faults += at === key ? 3.5 : 0.9;
      else candidate.faults += at === key ? 2.2 : 0.35;
    });
    return candidate;
  });
}

/** The tuples whose sentences are worth reading, each with a few tokens from all over the corpus. */
function bestOf(candidates: Candidate[], isFormat1: boolean): Candidate[] {
  const scale = isFormat1 ? READ.inFormat1 / READ.all : 1;
  const byNoun = new Map<string | null, number>();
  const best: Candidate[] = [];
  let left = READ.all * scale;
  for (const { hits, noun, faults } of candidates.sort((a, b) => a.faults - b.faults)) {
    if (left <= 0) break;
    if ((byNoun.get(noun) ?? 0) >= READ.ofNoun * scale) continue;
    const length = Math.min(hits.length, Math.ceil(READ.ofTuple * scale));
    best.push({
      hits: Array.from({ length }, (_, at) => hits[Math.floor((at * hits.length) / length)]),
      noun,
      faults,
    });
    addTo(byNoun, noun, length);
    left -= length;
  }
  return best;
}

function faultsOfLine(source: Source, line: ReadLine): number {
  const { text, clauses } = line.sentence;
  const marks = marksIn(source, line);
  const verbs = new Set(clauses.map((clause) => clause[1])).size;
  const isPassive = source.evidence.records.passive[line.hits[0].token] === 1;
  // The other conjuncts may be of another reading.
  const isCoordinated = clauses.filter((clause) => clause[1] === line.node.start).length > 1;
  return faultsOf(text, marks, verbs) + (isPassive ? 0.4 : 0) + (isCoordinated ? 1 : 0);
}
