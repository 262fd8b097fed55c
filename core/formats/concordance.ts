import { type Hits, isQuotable, type Source } from '../analysis/concordance/line-list.ts';
import { inBatches, type ReadLine } from '../analysis/concordance/read-lines.ts';
import { readingsOf } from '../analysis/readings/readings.ts';
import { verbNumber } from '../analysis/scope.ts';
import { tokensOf } from '../analysis/tokens.ts';
import { groupedBy } from '../base/tally.ts';
import { SOURCE_KEYS } from '../corpus/evidence/sections.ts';
import { tupleAt } from '../corpus/tuples.ts';
import { posteriorsOf, type Use } from '../model/table-posteriors.ts';
import { tableToLatex } from './latex-table.ts';
import { type Cell, type TableColumn, tableOf, tableToTsv } from './table.ts';

/** How a concordance's TSV begins. */
export const CONCORDANCE_START = 'file\tdocument\tsent_id\ttoken\tverb\t';
/** In print, on each side of the verb. */
const PRINTED_LETTERS = 42;
const SHARE_DIGITS = 4;

const leftOf = ({ sentence, node }: ReadLine) => sentence.text.slice(0, node.start).trimEnd();
const nodeOf = ({ sentence, node }: ReadLine) => sentence.text.slice(node.start, node.end);
const rightOf = ({ sentence, node }: ReadLine) => sentence.text.slice(node.end).trimStart();

/** One row for each line that may be quoted, in pieces. No neighbouring sentence is ever written. */
export function* concordanceTsv(source: Source, all: Hits[]): Generator<string> {
  const lines = all.filter((hits) => isQuotable(source, hits));
  const columns = columnsOf(source, lines);
  const header = tableToTsv(tableOf('', [], columns));
  yield header;
  for (const batch of inBatches(source, lines))
    yield tableToTsv(tableOf('', batch, columns)).slice(header.length);
}

export function concordanceLatex(source: Source, all: Hits[], title: string): string {
  const lines = [
    ...inBatches(
      source,
      all.filter((hits) => isQuotable(source, hits)),
    ),
  ].flat();
  const quoted = lines.length === 1 ? '1 line' : `${lines.length.toLocaleString('en')} lines`;
  const table = tableOf(`${title}. It quotes ${quoted} of the corpus.`, lines, [
    ['left', (line) => lastWords(leftOf(line))],
    ['verb', nodeOf],
    ['right', (line) => firstWords(rightOf(line))],
    ['source', ({ sentence }) => sentence.document || sentence.file],
  ]);
  // As numbers are, the left context is set flush right.
  table.columns[0].numeric = true;
  return tableToLatex({ ...table, isOneLine: true });
}

function firstWords(text: string): string {
  return text.length > PRINTED_LETTERS ? `${text.slice(0, PRINTED_LETTERS).replace(/\s+\S*$/, '')} …` : text;
}

function lastWords(text: string): string {
  return text.length > PRINTED_LETTERS ? `… ${text.slice(-PRINTED_LETTERS).replace(/^\S*\s+/, '')}` : text;
}

function columnsOf(source: Source, lines: Hits[]): TableColumn<ReadLine>[] {
  const { run, evidence } = source;
  const { verbs, verb, frames, frame } = run.tuples;
  const { verbId, passive, section } = evidence.records;
  const verbOf = ([{ row }]: Hits) => verbs[verb[row]];
  const byVerb = new Map(groupedBy(lines, verbOf).map((its) => [verbOf(its[0]), its]));
  const [clusterOf, readingOf] = [
    likeliestClusters(source, [...byVerb.keys()]),
    readingsOfLines(source, byVerb),
  ];
  const first = ({ hits }: ReadLine) => hits[0];
  const known = (column: ArrayLike<number>) => (line: ReadLine) =>
    evidence.isFormat1 ? null : column[first(line).token];
  const own: TableColumn<ReadLine>[] = [
    ['file', ({ sentence }) => sentence.file],
    ['document', ({ sentence }) => sentence.document],
    ['sent_id', ({ sentence }) => sentence.id],
    ['token', known(verbId)],
    ['verb', (line) => verbs[verb[first(line).row]]],
    ['frame', (line) => frames[frame[first(line).row]]],
    ['heads', ({ hits }) => headsOf(hits.map(({ row }) => tupleAt(run.tuples, row).heads))],
    ['tuples', ({ hits }) => hits.length],
    ['passive', known(passive)],
    ['cluster', (line) => clusterOf(first(line).row)?.cluster],
    ['cluster_share', (line) => rounded(clusterOf(first(line).row)?.share)],
    ['reading', (line) => readingOf.get(first(line).token)],
    ['left', leftOf],
    ['node', nodeOf],
    ['right', rightOf],
    ['line', ({ sentence }) => sentence.line],
  ];
  const { values } = evidence.sections;
  const keys = [...values.keys(), ...evidence.sentenceKeys].filter((key) => !SOURCE_KEYS.includes(key));
  const names = new Set(own.map(([name]) => name));
  const metadata = keys.map((key): TableColumn<ReadLine> => {
    let name = key;
    while (names.has(name)) name = `meta_${name}`;
    names.add(name);
    const valueOf = (token: number) =>
      values.get(key)?.[section[token]] ?? evidence.ownMetadataOf(token).find(([its]) => its === key)?.[1];
    return [name, (line) => asCell(valueOf(first(line).token) ?? '')];
  });
  return [...own, ...metadata];
}

/** As text, a negative number would get the apostrophe that keeps spreadsheets from running formulas. */
function asCell(value: string): Cell {
  return /^-\d+(\.\d+)?$/.test(value) ? Number(value) : value;
}

function rounded(share: number | undefined): Cell {
  return share === undefined ? null : Number(share.toFixed(SHARE_DIGITS));
}

/** One for each slot, and conjuncts joined: "girl tea|coffee". */
function headsOf(tuples: string[][]): string {
  if (tuples.length === 1) return tuples[0].join(' ');
  return tuples[0].map((_, slot) => [...new Set(tuples.map((heads) => heads[slot]))].join('|')).join(' ');
}

type Likeliest = (row: number) => { cluster: number; share: number } | undefined;

/** Undefined for a tuple that no cluster can generate. One verb's tuples are weighed without the others. */
function likeliestClusters({ run }: Source, verbs: string[]): Likeliest {
  const posteriors = posteriorsOf(run);
  if (verbs.length > 1) {
    const { first, counts, clusters, shares } = posteriors.all();
    return (row) =>
      counts[row] > 0 ? { cluster: clusters[first[row]], share: shares[first[row]] } : undefined;
  }
  const best = new Map<number, ReturnType<Likeliest>>();
  const byCluster: Use[][] = verbs.flatMap((verb) => posteriors.ofVerb(verbNumber(run.model, verb)));
  byCluster.forEach((uses, cluster) => {
    for (const { row, share } of uses)
      if (share > (best.get(row)?.share ?? 0)) best.set(row, { cluster, share });
  });
  return (row) => best.get(row);
}

/** By each line's first token. They are worked out verb by verb, since only a few verbs' readings are kept. */
function readingsOfLines({ run, evidence }: Source, byVerb: Map<string, Hits[]>): Map<number, string> {
  const tokens = tokensOf(run, evidence);
  const keyOf = (token: number) => tokens.keyOf(token);
  const labels = new Map<number, string>();
  for (const [verb, lines] of byVerb) {
    const readings = readingsOf(run, verb);
    for (const [{ row, token }] of lines) labels.set(token, readings.ofToken(row, token, keyOf).label);
  }
  return labels;
}
