import { stimuliOf } from '../analysis/words/typed-list.ts';
import { readStated, readTyped } from '../analysis/words/typed-tuple.ts';
import type { Rereading } from '../analysis/words/typed-words.ts';
import { decodeText } from '../base/text.ts';
import { UserError } from '../base/user-error.ts';
import { readTupleLines } from '../corpus/read-tuples.ts';
import { slotNames, type Tuple } from '../corpus/tuples.ts';
import { UNKNOWN } from '../hierarchy/words.ts';
import type { RunScorer } from '../model/run-scorer.ts';
import type { Run } from '../run/run.ts';
import { readInput } from './files.ts';
import { noteDropped } from './inputs.ts';

export const STIMULI_HELP = 'a tuple file, or phrases such as “John ate the eggs”, one on each line';
export const LITERAL_HELP =
  'take each word as it is spelled: no name as a placeholder, and no form as its lemma';

export interface StimulusFlags {
  encoding?: string;
  literal?: boolean;
}

export type LoadedStimulus = { tuple: Tuple; reread: Rereading[] } | { text: string; fault: string };

/** A file's lines in their order, read as the app's Score page reads them. */
export function loadStimuli(
  path: string,
  run: Run,
  scorer: RunScorer,
  flags: StimulusFlags,
): LoadedStimulus[] {
  const bytes = readInput(path);
  const { encoding, literal } = flags;
  let read;
  try {
    read = readTupleLines(bytes, { name: path, encoding });
  } catch (error) {
    const phrases = error instanceof UserError && !literal ? asPhrases() : null;
    if (phrases) return phrases;
    throw error;
  }
  // In "eat obj bread 9", the second column is a slot and no frame.
  const namesSlots = read.lines.every(
    (tuple) => slotNames(tuple.frame).length === 1 && scorer.ofModel.numbersOf(tuple).frame === undefined,
  );
  const phrases = !literal && (namesSlots || read.report.kept < read.report.read / 2) ? asPhrases() : null;
  if (phrases) return phrases;
  noteDropped(read.report);
  return read.lines.map((typed) => {
    if (literal) return { tuple: typed, reread: [] };
    const { tuple, reread } = readStated(run, typed, (at, head) => {
      const heads = typed.heads.map((_, each) => (each === at ? head : UNKNOWN));
      return !scorer.ofModel.probability(scorer.seen({ ...typed, heads })).unknown.includes(head);
    });
    return { tuple: { ...typed, ...tuple }, reread };
  });

  /** Null unless most lines are such. */
  function asPhrases(): LoadedStimulus[] | null {
    let list;
    try {
      list = decodeText(bytes, encoding, path);
    } catch {
      // A workbook is no text, and the reader of tuples has its own words for the rest.
      return null;
    }
    const lines = stimuliOf(list, path).map(({ text, words }) => ({
      text,
      ...(typeof words === 'string' ? readTyped(run, words) : words),
    }));
    if (lines.filter((line) => !('fault' in line)).length < Math.max(lines.length / 2, 1)) return null;
    return lines.map((line) =>
      'tuple' in line && line.tuple
        ? { tuple: { count: 1, ...line.tuple }, reread: line.reread ?? [] }
        : { text: line.text, fault: 'fault' in line ? line.fault : '' },
    );
  }
}
