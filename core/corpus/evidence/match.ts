import { existsSync } from 'node:fs';
import { filterTuples } from '../filter.ts';
import { twinRows } from '../find-rows.ts';
import { sum } from '../totals.ts';
import type { Tuples } from '../tuples.ts';
import { Evidence, type RelevantSlots } from './evidence.ts';

/** Unrelated corpora share far fewer: the two examples, under a fifth of the smaller one's. */
const LEAST_SHARED_TYPES = 0.5;
/** Below 1, so that a tuple file may be corrected by hand. */
const LEAST_SHARE_UNASKED = 0.95;

export interface Match {
  /** The share of the trained tokens that have a sentence. */
  share: number;
  /** Whether one corpus is the other, or a part of it. */
  isRelated: boolean;
  /** Whether a trained tuple has more sentences than its count: some were left out, and nothing tells which. */
  holdsUncounted: boolean;
}

/** How well extracted tuples account for those that a model was trained on. */
export function matchTuples(all: Tuples, trained: Tuples, relevantSlots: RelevantSlots): Match {
  const extracted = filterTuples(all, { relevantSlots }).tuples;
  // Pins give one tuple several rows.
  const counted = new Float64Array(extracted.count.length);
  twinRows(extracted, trained).forEach((twin, row) => twin >= 0 && (counted[twin] += trained.count[row]));
  const frames = new Set(trained.frames);
  const isOffered = extracted.frames.map((frame) => frames.has(frame));
  let [tokens, types, offered, holdsUncounted] = [0, 0, 0, false];
  extracted.count.forEach((count, row) => {
    if (isOffered[extracted.frame[row]]) offered++;
    if (counted[row] === 0) return;
    types++;
    tokens += Math.min(count, counted[row]);
    holdsUncounted ||= count > counted[row];
  });
  return {
    share: tokens / sum(trained.count),
    isRelated: types > LEAST_SHARED_TYPES * Math.min(offered, trained.count.length),
    holdsUncounted,
  };
}

/** Counts that sentences may belong to: a run, or a table that no setting has touched. */
export interface Counted {
  tuples: Tuples | null;
  data?: { hash: string } | null;
  settings?: { relevantSlots: RelevantSlots } | null;
}

/** Whether sentences that no user has vouched for are those that were counted. */
export function holdsCounted(evidence: Evidence, { tuples, data, settings }: Counted): boolean {
  if (!tuples) return false;
  if (data?.hash === evidence.about.hash) return true;
  const { share, holdsUncounted } = matchTuples(evidence.tuples, tuples, settings?.relevantSlots ?? null);
  return share >= LEAST_SHARE_UNASKED && !holdsUncounted;
}

/**
 * The sentences in a file that merely has the right name, or null unless they are those that were counted.
 * Every reader of a file that lies beside a model or a tuple file goes through here.
 */
export function evidenceFor(path: string, counted: Counted): Evidence | null {
  if (!counted.tuples || !existsSync(path)) return null;
  try {
    const evidence = new Evidence(path);
    return holdsCounted(evidence, counted) ? evidence : null;
  } catch {
    // Damaged evidence must not keep a model from being trained or opened.
    return null;
  }
}
