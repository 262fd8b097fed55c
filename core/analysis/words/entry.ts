import { addTo, largestFirst } from '../../base/tally.ts';
import { sum } from '../../corpus/totals.ts';
import { leavesSlotOpen } from '../../hierarchy/look-up.ts';
import { OTHER } from '../../run/entry-edits.ts';
import type { Note } from '../../run/notes.ts';
import type { Run } from '../../run/run.ts';
import { type Assignment, assignmentOf, type Rule } from '../readings/assign.ts';
import { editsWithNotes } from '../readings/cluster-notes.ts';
import type { Description } from '../readings/describe.ts';
import { phrasesOf } from '../readings/phrases.ts';
import { holdsTuples, verbNumber } from '../scope.ts';
import { modelReadings } from './model-readings.ts';
import { LEAST_FRAME_SHARE, MOST_NOUNS, type Reading } from './reading.ts';

export interface VerbEntry {
  verb: string;
  /** Observed. Null where the run holds no tuples. */
  tokens: number | null;
  /** The tokens that the filters took from the verb besides. Null where the run had filters and does not say. */
  leftOut: number | null;
  /** The largest first, and "other uses" last. */
  readings: Reading[];
  /** The keys of the tokens that its user chose as examples. */
  chosen: string[];
  isEdited: boolean;
}

export function verbEntry(run: Run, verb: string, notes: readonly Note[] = run.notes ?? []): VerbEntry {
  verbNumber(run.model, verb);
  const leftOut = leftOutOf(run, verb);
  if (!holdsTuples(run))
    return {
      verb,
      tokens: null,
      leftOut,
      readings: modelReadings(run, verb, notes),
      chosen: [],
      isEdited: false,
    };
  const edits = editsWithNotes(run, verb, notes);
  const assignment = assignmentOf(run, verb, edits);
  const tokens = sum(assignment.rules.map((rule) => rule.tokens));
  const readings = assignment.rules
    .map((rule) => readingOf(assignment, rule, tokens))
    .filter((reading) => reading.share > 0 || reading.name || reading.note);
  return {
    verb,
    tokens,
    leftOut,
    readings,
    chosen: edits?.examples.map(({ id }) => id) ?? [],
    isEdited: edits !== undefined,
  };
}

function leftOutOf({ settings, data }: Run, verb: string): number | null {
  if (data?.leftOut) return data.leftOut.find(([own]) => own === verb)?.[1] ?? 0;
  // A minimum for verbs takes all of a verb's tokens or none.
  return settings?.frames || settings?.minCount || settings?.minNounCount ? null : 0;
}

function readingOf(assignment: Assignment, rule: Rule, verbTokens: number): Reading {
  const { run, verb } = assignment;
  const { id, tokens, uses, edited } = rule;
  const { pattern, label, descriptions } = phrasesOf(assignment).get(rule)!;
  const { name = '', note = '', hidden = false } = edited ?? {};
  const frames = new Map<string, number>();
  for (const { row, share } of uses)
    addTo(frames, run.tuples.frames[run.tuples.frame[row]], run.tuples.count[row] * share);
  return {
    id,
    scope: { reading: id },
    owner: { verb, reading: id },
    name,
    note,
    hidden: hidden && !name && !note && id !== OTHER,
    share: tokens / verbTokens || 0,
    tokens,
    pattern,
    label,
    isReworded: Boolean(edited?.pattern),
    frames: largestFirst(frames)
      .map(([frame, count]) => ({ name: frame, share: count / tokens }))
      .filter(({ share }, rank) => rank === 0 || share >= LEAST_FRAME_SHARE),
    slots: slotsOf(descriptions),
  };
}

/** A slot that several families of frames have is worded as in the largest, and counts the nouns of all. */
function slotsOf(descriptions: Description[]): Reading['slots'] {
  const slots = descriptions.at(0)?.slots.map((slot) => ({ ...slot, heads: new Map(slot.heads) })) ?? [];
  for (const other of descriptions.slice(1)) {
    for (const slot of other.slots) {
      const same = slots.find(({ name }) => name === slot.name);
      if (same) slot.heads.forEach((count, head) => addTo(same.heads, head, count));
      else if (other.tokens >= descriptions[0].tokens * LEAST_FRAME_SHARE)
        slots.push({ ...slot, heads: new Map(slot.heads) });
    }
  }
  return slots.map(({ heads, ...label }) => ({
    ...label,
    nouns: largestFirst(heads)
      .filter(([noun]) => !leavesSlotOpen(noun))
      .slice(0, MOST_NOUNS)
      .map(([noun, count]) => ({ noun, count })),
  }));
}
