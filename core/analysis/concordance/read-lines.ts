import type { Steps } from '../../base/steps.ts';
import { type Mark, marksOf, type Span } from '../../corpus/evidence/marks.ts';
import type { StoredSentence } from '../../corpus/evidence/store.ts';
import { tokenKey } from '../../corpus/evidence/token-key.ts';
import { tupleAt } from '../../corpus/tuples.ts';
import { slotsByFrame } from '../scope.ts';
import { type Hits, shareOf, type Source } from './line-list.ts';

/** A line with its sentence. */
export interface ReadLine {
  hits: Hits;
  sentence: StoredSentence;
  /** The verb, without its particle. */
  node: Span;
}

/** A line as it is shown. Plain data. */
export interface Line extends Omit<StoredSentence, 'clauses'> {
  marks: Mark[];
  /** Its first token's number, which holds only for this evidence file. */
  token: number;
  node: Span;
  verb: string;
  /** One, or several where arguments are coordinated. `id` is the token's key, as stored edits have it. */
  tuples: { id: string; frame: string; heads: string[] }[];
  /** The part of its tuple that is in the scope. */
  share: number;
}

/** So many are read between two pauses. */
const BATCH_LINES = 1000;

export function readLines({ evidence }: Source, lines: Hits[]): ReadLine[] {
  const { clause, sentence: numberOf } = evidence.records;
  const tokens = lines.map(([{ token }]) => token);
  const order = [...tokens.keys()].sort((a, b) => numberOf[tokens[a]] - numberOf[tokens[b]]);
  const read = Array.from<ReadLine>({ length: lines.length });
  evidence.sentencesOf(order.map((at) => tokens[at])).forEach((sentence, place) => {
    const marks = sentence.clauses[clause[tokens[order[place]]]];
    read[order[place]] = { hits: lines[order[place]], sentence, node: { start: marks[1], end: marks[2] } };
  });
  return read;
}

/** Reads any number of lines, and holds only a few at a time. */
export function* inBatches(source: Source, lines: Hits[]): Generator<ReadLine[]> {
  for (let at = 0; at < lines.length; at += BATCH_LINES)
    yield readLines(source, lines.slice(at, at + BATCH_LINES));
}

export function* forEachLine(source: Source, lines: Hits[], visit: (line: ReadLine) => void): Steps<void> {
  for (const batch of inBatches(source, lines)) {
    for (const line of batch) visit(line);
    yield;
  }
}

export function marksIn({ run: { tuples }, evidence }: Source, { hits, sentence }: ReadLine): Mark[] {
  const slots = slotsByFrame(tuples.frames);
  return marksOf(
    hits.map(({ token, row }) => ({
      clause: sentence.clauses[evidence.records.clause[token]] ?? [],
      slots: slots[tuples.frame[row]],
    })),
  );
}

export function spelledOut(source: Source, read: ReadLine): Line {
  const { tuples } = source.run;
  const { hits, sentence, node } = read;
  const { file, line, id, document, text } = sentence;
  return {
    token: hits[0].token,
    file,
    line,
    id,
    document,
    text,
    node,
    marks: marksIn(source, read),
    verb: tuples.verbs[tuples.verb[hits[0].row]],
    tuples: hits.map(({ token, row }) => {
      const { frame, heads } = tupleAt(tuples, row);
      return { id: tokenKey(sentence, source.evidence.records.clause[token]), frame, heads };
    }),
    share: shareOf(hits),
  };
}
