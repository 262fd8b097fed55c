import { MAX_SLOTS } from '../base/limits.ts';
import { isNumeric } from '../base/table-headings.ts';
import { NA, sampleOf, type TableShape } from '../base/table-layout.ts';
import { openTable, type ReadOptions, TableReader, type TableSource, TITLE } from '../base/table.ts';
import { cellSplitter } from '../base/text-cells.ts';
import { forEachLine } from '../base/text-lines.ts';
import { excerpt, keepLine, type ImportReport } from '../base/text-report.ts';
import { UserError } from '../base/user-error.ts';
import { counted } from '../base/wording.ts';
import { canonicalWord, UNKNOWN } from '../hierarchy/words.ts';
import { TupleCollector } from './collect.ts';
import { inflectionWarning } from './inflection.ts';
import { PlainLines } from './plain-lines.ts';
import { frameSpelling, looksLikeFrame } from './slot-names.ts';
import { FAULTS, headSpelling, lscFrameOf, PointCheck, tupleParser } from './tuple-cells.ts';
import { countsUp, DOCUMENTED, headedColumns, lscColumns, UNCOUNTED } from './tuple-columns.ts';
import { type Tuple, type Tuples, UNPINNED } from './tuples.ts';

export type { ReadOptions };

export interface TupleReport extends ImportReport {
  format: 'tuples' | 'lsc';
  notes: string[];
  warnings: string[];
}

const ZERO = 'the frequency is 0';
const MAX_BARE_FRAMES = 50;
/** Fewer rows may count 1, 2, 3 by chance. */
const LEAST_NUMBERED_ROWS = 5;
const ADVICE =
  'Each line should read like this, with tabs between: 3 drink subj:obj girl tea. In another order or among ' +
  'others, the columns need a header row, such as: verb, subj, obj, count.';

/** Reads a tuple file or LSC data into a canonical table. */
export function readTuples(bytes: Uint8Array, options: ReadOptions): { tuples: Tuples; report: TupleReport } {
  const collector = new TupleCollector();
  const report = scan(
    openTable(bytes, options, 'a tuple file'),
    ADVICE,
    (tuple) => (tuple.count === 0 ? ZERO : collector.add(tuple)),
    collector,
  );
  const tuples = collector.finish();
  if (!report.columns?.some(({ heading }) => heading)) checkFrames(tuples, report);
  let pinned = 0;
  for (const pin of tuples.pin) if (pin !== UNPINNED) pinned++;
  report.notes.push(
    `${pinned ? counted(pinned, 'tuple is', 'tuples are') : 'No tuple is'} pinned to a cluster.`,
  );
  if (tuples.words.includes(NA)) {
    report.warnings.push(
      'NA is read as a word. If it marks a missing head, add a header row, or write <UNKNOWN>.',
    );
  }
  const inflected = report.format === 'tuples' && inflectionWarning(tuples);
  if (inflected) report.warnings.push(inflected);
  return { tuples, report };
}

/** Lines of verb, subject and object would pass for tuples, with each subject as a frame of one slot. */
function checkFrames({ frames }: Tuples, { name, warnings }: TupleReport): void {
  const words = frames.filter((frame) => !looksLikeFrame(frame));
  if (words.length < 3 || words.length < 0.8 * frames.length) return;
  const message =
    `${name} seems to have no frame column: its third column holds words such as "${excerpt(words[0])}". ` +
    'Add one (subj:obj), or a header row that names the slots: count, verb, subj, obj.';
  if (frames.length > MAX_BARE_FRAMES) throw new UserError(message);
  warnings.push(message);
}

/** The same files line by line, for scoring. Here a frequency may be 0. */
export function readTupleLines(
  bytes: Uint8Array,
  options: ReadOptions,
): { lines: (Tuple & { line: number })[]; report: TupleReport } {
  return tupleLinesOf(openTable(bytes, options, 'a tuple file'));
}

/** `advice` closes the message for a file that has too few. */
export function tupleLinesOf(source: TableSource, advice = ADVICE) {
  const lines: (Tuple & { line: number })[] = [];
  const report = scan(source, advice, (tuple, line) => {
    const [verb, frame, ...heads] = [tuple.verb, tuple.frame, ...tuple.heads].map(canonicalWord);
    lines.push({ ...tuple, verb, frame, heads, line });
  });
  return { lines, report };
}

/** `take` may answer with a reason to drop the line. Plain lines go straight to `collector`, if there is one. */
function scan(
  source: TableSource,
  advice: string,
  take: (tuple: Tuple, line: number) => string | void,
  collector?: TupleCollector,
): TupleReport {
  const { name, text } = source;
  const sample = sampleOf(text, name);
  const lscStart = lscStartOf(sample);
  const parse = tupleParser();
  const points = new PointCheck();
  /** The frequency of the row at hand, as the file has it. */
  let frequency = '';
  let open = 0;

  const shape: TableShape<Tuple> = {
    headed: headedColumns,
    bare: [...(lscStart ? [lscStart.columns] : []), DOCUMENTED, UNCOUNTED],
    parse(cells) {
      frequency = cells[0];
      return parse(cells);
    },
  };
  const reader: TableReader<Tuple> = new TableReader(source, shape, {
    explain(fault, line) {
      if (fault === FAULTS.ambiguous)
        throw new UserError(
          `${name}, line ${line}: ${fault}. Write ${frequency} without it, or with a point.`,
        );
      const lacksStart = fault === FAULTS.noFrame || (fault === FAULTS.frequency && !isNumeric(frequency));
      return reader.report.kept === 0 && !header && lacksStart ? TITLE : fault;
    },
    take({ count, verb, frame, heads, pin }, line) {
      points.see(frequency, line);
      const isOpen = (head: string) => isNaMissing && head === NA;
      open += heads.filter(isOpen).length;
      const spelled = heads.map((head) => (isOpen(head) ? UNKNOWN : headSpelling(head)));
      // The first word of LSC's tuples need be no verb, and LSC's own models keep its case.
      return take(
        { count, verb: lsc ? verb : verb.toLowerCase(), frame: frameSpelling(frame), heads: spelled, pin },
        line,
      );
    },
  });
  const { separator, header, columns } = reader.layout;
  const lsc = columns === lscStart?.columns ? lscStart : null;
  // In the documented layout NA may be a corpus's word. R leaves its mark in other ways too.
  const isNaMissing =
    header !== null || separator !== '\t' || /^\S+\t"[^"\t]+"\t"/.test(sample.at(0)?.text ?? '');
  const readLine = (text: string, line: number) =>
    line === lsc?.line ? undefined : reader.readLine(text, line);

  if (header) reader.readAll();
  else if (collector && separator === '\t' && columns !== UNCOUNTED && !isNaMissing) {
    const utf8 = Buffer.from(text);
    const plain = new PlainLines(utf8, lsc && lscFrameOf(lsc.words), collector);
    readMostlyPlain(utf8, plain, reader.report, readLine);
  } else forEachLine(text, name, readLine);

  const report = reader.finish(advice, [ZERO]);
  const doubtful = points.ambiguous(separator === ';');
  if (doubtful) {
    throw new UserError(
      `${name}, line ${doubtful.line}: the point in the frequency ${doubtful.cell} could mark decimals or thousands. ` +
        'Save the file without thousands separators, or with tabs and decimal points.',
    );
  }
  const rows = sample.map((each) => cellSplitter(separator)(each.text)).filter(([cell]) => isNumeric(cell));
  const isNumbered = !header && rows.length >= LEAST_NUMBERED_ROWS && countsUp(rows);
  return {
    ...report,
    format: lsc ? 'lsc' : 'tuples',
    notes: [
      ...(report.notes ?? []),
      ...(open > 0
        ? [`${counted(open, 'slot stays', 'slots stay')} open, where the cell is empty or NA.`]
        : []),
    ],
    warnings: isNumbered
      ? ['The frequencies look like row numbers. If they are, add a header row that names the columns.']
      : [],
  };
}

/** LSC data begins with a line that gives the number of words in a tuple. */
function lscStartOf(sample: { text: string; line: number }[]) {
  const first = sample.find(({ text }) => /^[\s"]*[\d.]/.test(text));
  const words = Number(/^\s*"?(\d+)"?[\s,;]*$/.exec(first?.text ?? '')?.[1]);
  return first && words >= 2 && words <= MAX_SLOTS
    ? { line: first.line, words, columns: lscColumns(words) }
    : null;
}

function readMostlyPlain(
  utf8: Buffer,
  plain: PlainLines,
  report: ImportReport,
  readLine: (text: string, line: number) => void,
): void {
  for (let start = 0, line = 0; start < utf8.length;) {
    let next = plain.take(start);
    if (next < 0) {
      next = utf8.indexOf('\n', start) + 1 || utf8.length;
      line = forEachLine(utf8.toString('utf8', start, next), report.name, readLine, line);
    } else {
      line++;
      keepLine(report);
    }
    start = next;
  }
}
