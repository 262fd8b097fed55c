import { TupleCollector } from '../../core/corpus/collect.ts';
import type { CorpusFile } from '../../core/corpus/conllu/files.ts';
import { readCorpus } from '../../core/corpus/conllu/read.ts';
import { surfaceOf } from '../../core/corpus/conllu/surface.ts';
import type { Evidence } from '../../core/corpus/evidence/evidence.ts';
import { firstRecords } from '../../core/corpus/evidence/layout.ts';
import { marksOf, type Span } from '../../core/corpus/evidence/marks.ts';
import { hashTuples } from '../../core/corpus/hash.ts';
import { tupleAt, type Tuples } from '../../core/corpus/tuples.ts';
import type { Address } from './addresses.ts';
import { editorsNotes, isTable } from './not-speech.ts';
import { digestOf, type PlacedSentence, type PlacedToken, type Positions, startAfter } from './positions.ts';

interface ParsedSentence {
  text: string;
  /** [word] */
  starts: number[];
  tokens: PlacedToken[];
}

/** `evidence` is what `extract` made of the parse. Tables and editors' notes keep their place, and are not counted. */
export async function takePositions(
  addresses: Address[],
  parse: CorpusFile,
  evidence: Evidence,
): Promise<{ positions: Positions; tuples: Tuples }> {
  const tokensByLine = tokensOf(evidence);
  const parsed = new Map(addresses.map(({ file }): [string, ParsedSentence[]] => [file, []]));
  await readCorpus([parse], {}, () => (sentence) => {
    const { text, starts } = surfaceOf(sentence);
    const tokens = tokensByLine.get(sentence.line) ?? [];
    parsed.get(sentence.metadata.get('document'))?.push({ text, starts, tokens });
  });
  const placed = addresses.map((address) => ({
    file: address.file,
    digest: digestOf(address.text),
    sentences: place(address, parsed.get(address.file)!),
  }));
  const kept = placed.flatMap(({ sentences }) => sentences.flatMap(({ tokens }) => tokens));
  const tuples = recount(kept, evidence.tuples);
  return { positions: { tuples: hashTuples(tuples), addresses: placed }, tuples };
}

/** By the line of their sentence, in the order of its clauses. */
function tokensOf(evidence: Evidence): Map<number, PlacedToken[]> {
  const { clause, verbId, passive } = evidence.records;
  const first = firstRecords(evidence.tuples);
  const byLine = new Map<number, PlacedToken[]>();
  let row = 0;
  evidence.sentencesOf(Array.from(clause.keys())).forEach(({ line, clauses }, token) => {
    while (first[row + 1] <= token) row++;
    const tokens = byLine.get(line) ?? [];
    byLine.set(line, tokens);
    const marks = clauses[clause[token]];
    tokens[clause[token]] = { row, id: verbId[token], isPassive: passive[token] === 1, marks };
  });
  return byLine;
}

function place({ file, text }: Address, sentences: ParsedSentence[]): PlacedSentence[] {
  const notes = editorsNotes(text);
  const misfit = (at: number) =>
    new Error(`The parse of ${file} departs from its text at “${text.slice(at, at + 60)}”.`);
  let end = 0;
  const placed = sentences.map(({ text: own, starts, tokens }) => {
    const from = startAfter(text, end);
    if (!text.startsWith(own, from)) throw misfit(from);
    end = from + own.length;
    if (isTable(own)) return { length: own.length, words: 0, tokens: [] };
    const isSpoken = (span: Span) =>
      !notes.some((note) => note.start < from + span.end && from + span.start < note.end);
    return {
      length: own.length,
      words: starts.filter((start) => isSpoken({ start, end: start + 1 })).length,
      tokens: tokens.filter(({ marks }) => marksOf([{ clause: marks, slots: [] }]).every(isSpoken)),
    };
  });
  if (end < text.length) throw misfit(end);
  return placed;
}

/** The table of these tokens alone. It changes their rows to its own. */
function recount(tokens: PlacedToken[], all: Tuples): Tuples {
  const collector = new TupleCollector();
  for (const { row } of tokens) collector.add({ ...tupleAt(all, row), count: 1 });
  const rows = new Int32Array(tokens.length);
  const tuples = collector.finish(rows);
  tokens.forEach((token, at) => (token.row = rows[at]));
  return tuples;
}
