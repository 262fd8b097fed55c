import { MAX_SLOTS } from '../base/limits.ts';
import { cellSplitter, SEPARATORS, type Separator } from '../base/text-cells.ts';
import { textKind, wrongKind } from '../base/text-kind.ts';
import { forEachLine } from '../base/text-lines.ts';
import { dropLine, emptyReport, keepLine, type ImportReport } from '../base/text-report.ts';
import { decodeText } from '../base/text.ts';
import { UserError } from '../base/user-error.ts';
import { canonicalWord } from '../hierarchy/words.ts';
import { TupleCollector } from './collect.ts';
import { PlainLines } from './plain-lines.ts';
import { FAULTS, lscFrameOf, PointCheck, tupleParser } from './tuple-cells.ts';
import type { Tuple, Tuples } from './tuples.ts';

export interface ReadOptions {
  /** The file's name, for messages. */
  name: string;
  encoding?: string;
}

export interface TupleReport extends ImportReport {
  format: 'tuples' | 'lsc';
}

interface Layout {
  separator: Separator;
  /** LSC data begins with a line that gives the number of words in a tuple. */
  lsc: { line: number; frame: string } | null;
}

const HEADER = 'a title or header above the tuples';
const ZERO = 'the frequency is 0';
const SAMPLE_LINES = 100;
const MAX_BARE_FRAMES = 50;

/** Reads a tuple file or LSC data into a canonical table. */
export function readTuples(bytes: Uint8Array, options: ReadOptions): { tuples: Tuples; report: TupleReport } {
  const collector = new TupleCollector();
  const report = scan(
    bytes,
    options,
    (tuple) => (tuple.count === 0 ? ZERO : collector.add(tuple)),
    collector,
  );
  const tuples = collector.finish();
  if (lacksFrames(tuples)) {
    throw new UserError(
      `${options.name} seems to have no frame column: its third column holds words such as "${tuples.frames[0]}". ` +
        'Add one (subj:obj), or make it LSC data with a first line that gives the number of words in a tuple.',
    );
  }
  return { tuples, report };
}

/** Lines of verb, subject and object would pass for tuples, with each subject as a frame of one slot. */
function lacksFrames({ frames }: Tuples): boolean {
  return frames.length > MAX_BARE_FRAMES && !frames.some((frame) => /:|^(subj|obj|pp-)/i.test(frame));
}

/** The same files line by line, for scoring. Here a frequency may be 0. */
export function readTupleLines(
  bytes: Uint8Array,
  options: ReadOptions,
): { lines: (Tuple & { line: number })[]; report: TupleReport } {
  const lines: (Tuple & { line: number })[] = [];
  const report = scan(bytes, options, (tuple, line) => {
    const [verb, frame, ...heads] = [tuple.verb, tuple.frame, ...tuple.heads].map(canonicalWord);
    lines.push({ ...tuple, verb, frame, heads, line });
  });
  return { lines, report };
}

/** `take` may answer with a reason to drop the line. Plain lines go straight to `collector`, if there is one. */
function scan(
  bytes: Uint8Array,
  { name, encoding }: ReadOptions,
  take: (tuple: Tuple, line: number) => string | void,
  collector?: TupleCollector,
): TupleReport {
  const file = decodeText(bytes, encoding, name);
  const kind = textKind(file);
  if (kind && kind !== 'tuples') throw wrongKind(name, kind, 'a tuple file');
  const { separator, lsc } = findLayout(file, name);
  const report: TupleReport = { ...emptyReport(name), format: lsc ? 'lsc' : 'tuples' };
  const split = cellSplitter(separator);
  const splitTyped = cellSplitter(' ');
  const parse = tupleParser(lsc && lsc.frame);
  const points = new PointCheck();

  function readLine(text: string, line: number): void {
    let cells = split(text);
    if (isBlank(cells) || line === lsc?.line) return;
    // A line that was typed into the file may be indented, or have spaces for tabs.
    if (cells.length === 1) cells = splitTyped(text);
    else if (cells[0] === '' && separator === '\t') cells = split(text.trimStart());
    const tuple = parse(cells);
    if (tuple === FAULTS.ambiguous) {
      throw new UserError(`${name}, line ${line}: ${tuple}. Write ${cells[0]} without it, or with a point.`);
    }
    points.see(cells[0], line);
    const isHeader = tuple === FAULTS.frequency && report.kept === 0 && !/^[-+]?[\d.]+$/.test(cells[0]);
    const fault = isHeader ? HEADER : typeof tuple === 'string' ? tuple : take(tuple, line);
    if (fault) dropLine(report, fault, line, text);
    else keepLine(report);
  }

  if (collector && separator === '\t') {
    const utf8 = Buffer.from(file);
    readMostlyPlain(utf8, new PlainLines(utf8, lsc && lsc.frame, collector), report, readLine);
  } else forEachLine(file, name, readLine);
  if (report.kept === 0) throw nothingUsable(report);
  const doubtful = points.ambiguous(separator === ';');
  if (doubtful) {
    throw new UserError(
      `${name}, line ${doubtful.line}: the point in the frequency ${doubtful.cell} could mark decimals or thousands. ` +
        'Save the file without thousands separators, or with tabs and decimal points.',
    );
  }
  return report;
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

function isBlank(cells: string[]): boolean {
  return cells.length === 0 || cells[0].startsWith('#');
}

/** The layout under which most of the first lines are tuples. */
function findLayout(file: string, name: string): Layout {
  const sample: { text: string; line: number }[] = [];
  forEachLine(file.slice(0, 100_000), name, (text, line) => {
    if (sample.length < SAMPLE_LINES && /^[\s"]*[\d.]/.test(text)) sample.push({ text: text.trim(), line });
  });
  const words = Number(/^"?(\d+)"?[\s,;]*$/.exec(sample.at(0)?.text ?? '')?.[1]);
  const heads =
    words >= 2 && words <= MAX_SLOTS ? [{ line: sample[0].line, frame: lscFrameOf(words) }, null] : [null];
  const layouts = heads.flatMap((lsc) => SEPARATORS.map((separator) => ({ separator, lsc })));
  const scores = layouts.map(({ separator, lsc }) => {
    const [split, parse] = [cellSplitter(separator), tupleParser(lsc && lsc.frame)];
    const rows = sample.map(({ text }) => split(text));
    const tuples = rows.filter((cells) => typeof parse(cells) !== 'string').length;
    // Where no line is a tuple, the separator that yields columns gives the most helpful message.
    return tuples + (rows.some((cells) => cells.length > 2) ? 0.5 : 0);
  });
  return layouts[scores.indexOf(Math.max(...scores))];
}

function nothingUsable({ name, dropped }: ImportReport): UserError {
  const worst = dropped.find(({ reason }) => reason !== HEADER) ?? dropped.at(0);
  if (!worst) return new UserError(`${name} holds no tuples: it is empty, or has only comments.`);
  const { line, text } = worst.examples[0];
  const reason = worst.reason === HEADER ? FAULTS.frequency : worst.reason;
  return new UserError(
    `${name} holds no usable tuple. On line ${line} ("${text}"), ${reason}. ` +
      'Each line should read like this, with tabs between: 3 drink subj:obj girl tea',
  );
}
