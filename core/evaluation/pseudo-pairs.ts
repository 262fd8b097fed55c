import { cellSplitter, SEPARATORS } from '../base/text-cells.ts';
import { textKind, wrongKind } from '../base/text-kind.ts';
import { forEachLine } from '../base/text-lines.ts';
import { dropLine, emptyReport, type ImportReport, keepLine } from '../base/text-report.ts';
import { decodeText } from '../base/text.ts';
import { UserError } from '../base/user-error.ts';
import { type ReadOptions, readTupleLines } from '../corpus/read-tuples.ts';
import { slotNames, type Tuple } from '../corpus/tuples.ts';
import { leavesSlotOpen } from '../hierarchy/look-up.ts';
import { canonicalWord } from '../hierarchy/words.ts';
import type { PseudoPair } from './pseudo-word.ts';

const SAMPLE_LINES = 100;
/** In LSC's order, which a header row may change and add to. */
const COLUMNS = ['verb', 'noun', 'confounder'];

interface Line {
  text: string;
  line: number;
}

export interface PseudoPairs {
  pairs: PseudoPair[];
  report: ImportReport;
}

/**
 * Reads a tuple file in pairs of lines, or LSC's lines of verb, noun and confounder. Those name no
 * frame, and get the only one of the model's `frames`.
 */
export function readPseudoPairs(bytes: Uint8Array, options: ReadOptions, frames: string[]): PseudoPairs {
  const { name, encoding } = options;
  const file = decodeText(bytes, encoding, name);
  const kind = textKind(file);
  if (kind && kind !== 'tuples') throw wrongKind(name, kind, 'a pseudo-word test');
  const lines: Line[] = [];
  forEachLine(file, name, (text, line) => {
    if (!/^[\s,;"]*(#|$)/.test(text)) lines.push({ text: text.trim(), line });
  });
  const sample = lines.slice(0, SAMPLE_LINES);
  const split = SEPARATORS.map(cellSplitter).find((cellsOf) => {
    const rows = sample.map(({ text }) => cellsOf(text));
    return (
      rows.some((cells) => !placesIn(cells).includes(-1)) || rows.filter(isTriple).length > rows.length / 2
    );
  });
  if (!split && sample.length > 0 && !sample.some(({ text }) => /^"?[\d.]/.test(text))) {
    throw new UserError(
      `${name}, line ${sample[0].line}: a pseudo-word test has pairs of tuple lines, which begin with a ` +
        'frequency, or exactly three columns: verb, noun and confounder.',
    );
  }
  if (!split) return readPairedLines(bytes, options);
  const endsWithBreak = /[\r\n]/.test(file.slice(file.trimEnd().length));
  if (!endsWithBreak && split(lines[lines.length - 1].text).length < COLUMNS.length) {
    throw new UserError(`${name} is truncated: it breaks off within its last line.`);
  }
  if (frames.length > 1 || slotNames(frames[0]).length > 1) {
    throw new UserError(
      `${name} is in LSC’s format (verb, noun, confounder), which needs a model with one frame of one slot. ` +
        'For this model, write pairs of tuple lines.',
    );
  }
  return readTriples(lines, split, name, frames[0]);
}

/** Where a header row has each of `COLUMNS`, or -1. */
function placesIn(cells: string[]): number[] {
  return COLUMNS.map((column) => cells.findIndex((cell) => cell.toLowerCase() === column));
}

/** A tuple begins with its frequency. */
function isTriple(cells: string[]): boolean {
  return cells.length === COLUMNS.length && !cells.includes('') && !/^[\d.,]+$/.test(cells[0]);
}

function readTriples(
  lines: Line[],
  split: (text: string) => string[],
  name: string,
  frame: string,
): PseudoPairs {
  const report = emptyReport(name);
  const pairs: PseudoPair[] = [];
  let [order, width] = [[0, 1, 2], COLUMNS.length];
  for (const { text, line } of lines) {
    const cells = split(text).map(canonicalWord);
    const named = placesIn(cells);
    const namesAll = !named.includes(-1);
    const [verb, noun, confounder] = order.map((column) => cells[column]);
    if (pairs.length === 0 && (namesAll || named[0] === 0)) {
      if (namesAll) [order, width] = [named, cells.length];
      dropLine(report, 'a header above the pairs', line, text);
    } else if (cells.length > width || !verb || !noun || !confounder) {
      dropLine(report, 'the line is not a verb, a noun and a confounder', line, text);
    } else {
      keepLine(report);
      const real = { count: 1, verb, frame, heads: [noun] };
      pairs.push([real, { ...real, verb: confounder }]);
    }
  }
  if (pairs.length === 0) throw new UserError(`${name} holds a header, but no pairs.`);
  return { pairs, report };
}

function readPairedLines(bytes: Uint8Array, options: ReadOptions): PseudoPairs {
  const { lines, report } = readTupleLines(bytes, options);
  // A line that is dropped among the pairs would swap real tuples and confounders from there on.
  for (const { reason, examples } of report.dropped) {
    const broken = examples.find(({ line }) => line > lines[0].line);
    if (broken) throw new UserError(`${options.name}, line ${broken.line}: ${reason}.`);
  }
  const pairs: PseudoPair[] = [];
  for (let i = 0; i < lines.length; i += 2) {
    const [real, confounder] = [lines[i], lines.at(i + 1)];
    if (!confounder) {
      throw new UserError(
        `${options.name} is truncated: the tuple on line ${real.line} has no confounder after it.`,
      );
    }
    if (!isPair(real, confounder)) {
      throw new UserError(
        `${options.name}, line ${confounder.line}: this is no confounder of line ${real.line}. ` +
          'A pair has one frame and the same open slots, and differs in one word.',
      );
    }
    pairs.push([real, confounder]);
  }
  return { pairs, report };
}

function isPair(real: Tuple, confounder: Tuple): boolean {
  const changed = real.heads.flatMap((head, i) =>
    head === confounder.heads[i] ? [] : [[head, confounder.heads[i]]],
  );
  const changes = changed.length + (real.verb === confounder.verb ? 0 : 1);
  return real.frame === confounder.frame && changes <= 1 && !changed.flat().some(leavesSlotOpen);
}
