import { isNumeric, VERB_HEADING } from '../base/table-headings.ts';
import { findLayout, sampleOf } from '../base/table-layout.ts';
import { openTable, type ReadOptions, type TableSource } from '../base/table.ts';
import { cellSplitter } from '../base/text-cells.ts';
import type { ImportReport } from '../base/text-report.ts';
import { UserError } from '../base/user-error.ts';
import { tupleLinesOf } from '../corpus/read-tuples.ts';
import { looksLikeFrame } from '../corpus/slot-names.ts';
import { slotNames, type Tuple } from '../corpus/tuples.ts';
import { leavesSlotOpen } from '../hierarchy/look-up.ts';
import { canonicalWord } from '../hierarchy/words.ts';
import type { PseudoPair } from './pseudo-word.ts';
import { type FixedTable, readTable, shapeOf } from './read-table.ts';

const ADVICE =
  'A pseudo-word test has pairs of tuple lines, or exactly three columns: verb, noun and confounder.';

/** In LSC's order. */
const TRIPLES: FixedTable<string[]> = {
  columns: [
    ['verb', VERB_HEADING],
    ['noun', /^nouns?$/],
    ['confounder', /^confounders?$/],
  ],
  parse: (cells) => (isNumeric(cells[0]) ? 'the verb is no word' : cells.map(canonicalWord)),
};

export interface PseudoPairs {
  pairs: PseudoPair[];
  report: ImportReport;
}

/**
 * Reads a tuple file in pairs of lines, or LSC's lines of verb, noun and confounder. Those name no
 * frame, and get the only one of the model's `frames`.
 */
export function readPseudoPairs(bytes: Uint8Array, options: ReadOptions, frames: string[]): PseudoPairs {
  const { name } = options;
  const source = openTable(bytes, options, 'a pseudo-word test');
  const sample = sampleOf(source.text, name);
  const { separator, header } = findLayout(sample, shapeOf(TRIPLES));
  const split = cellSplitter(separator);
  const rows = sample.map(({ text }) => split(text));
  // A tuple has a frequency or a frame, or else a header that names its slots.
  const isTuple = (cells: string[]) => isNumeric(cells[0]) || looksLikeFrame(cells[1] ?? '');
  const namesTriples =
    header?.headings.some((heading) => /^confounder/i.test(heading)) ||
    !(header?.headings.slice(1).every(looksLikeFrame) || rows.slice(1).every(isTuple));
  const triples = rows.filter((cells) => cells.length === 3 && !isTuple(cells));
  if (header ? !namesTriples : triples.length <= rows.length / 2) return readPairedLines(source);
  const endsWithBreak = /[\r\n]/.test(source.text.slice(source.text.trimEnd().length));
  const lastLine = source.text.slice(source.text.lastIndexOf('\n') + 1);
  if (!endsWithBreak && split(lastLine).length < TRIPLES.columns.length) {
    throw new UserError(`${name} is truncated: it breaks off within its last line.`);
  }
  if (frames.length > 1 || slotNames(frames[0]).length > 1) {
    throw new UserError(
      `${name} is in LSC’s format (verb, noun, confounder), which needs a model with one frame of one slot. ` +
        'For this model, write pairs of tuple lines.',
    );
  }
  const { rows: read, report } = readTable(source, TRIPLES);
  const pairs = read.map(([verb, noun, confounder]): PseudoPair => {
    const real = { count: 1, verb, frame: frames[0], heads: [noun] };
    return [real, { ...real, verb: confounder }];
  });
  return { pairs, report };
}

function readPairedLines(source: TableSource): PseudoPairs {
  const { lines, report } = tupleLinesOf(source, ADVICE);
  // A line that is dropped among the pairs would swap real tuples and confounders from there on.
  for (const { reason, examples } of report.dropped) {
    const broken = examples.find(({ line }) => line > lines[0].line);
    if (broken) throw new UserError(`${source.name}, line ${broken.line}: ${reason}.`);
  }
  const pairs: PseudoPair[] = [];
  for (let i = 0; i < lines.length; i += 2) {
    const [real, confounder] = [lines[i], lines.at(i + 1)];
    if (!confounder) {
      throw new UserError(
        `${source.name} is truncated: the tuple on line ${real.line} has no confounder after it.`,
      );
    }
    if (!isPair(real, confounder)) {
      throw new UserError(
        `${source.name}, line ${confounder.line}: this is no confounder of line ${real.line}. ` +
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
