import type { Evidence, RelevantSlots } from '../corpus/evidence/evidence.ts';
import { firstRecords } from '../corpus/evidence/layout.ts';
import type { Sections } from '../corpus/evidence/sections.ts';
import { filterTuples } from '../corpus/filter.ts';
import { twinRows } from '../corpus/find-rows.ts';
import { slotNames, type Tuples } from '../corpus/tuples.ts';
import { NONE } from '../hierarchy/words.ts';
import type { Trained } from './scope.ts';

/**
 * A run's tuples as they occur. A token is one occurrence of a tuple: a record's number in the evidence file. It is
 * of one row at most; those of tuples that a filter or a correction took out are of none.
 */
export interface RunTokens {
  sections: Sections;
  /** [token] */
  sectionOf: Uint32Array;
  /** [token] 1 if its verb is passive. Null in format 1. */
  passive: Uint8Array | null;
  /** [row of `run.tuples` + 1] Where each row's stretch of `tokens` begins. */
  first: Uint32Array;
  tokens: Uint32Array;
  /** Names a token in stored edits. It stays the same after retraining, export and import. It reads the file. */
  keyOf(token: number): string;
  /** The other way, and quick: those of some tokens that have one of these keys, by their key. */
  find(keys: Iterable<string>, among: Iterable<number>): Map<string, number>;
  /**
   * False where a row has more tokens than its count, as an attached corpus may give it. Some of them were left out,
   * maybe for want of consent, and nothing tells which. So no export may quote any.
   */
  isQuotable(row: number): boolean;
}

const known = new WeakMap<Evidence, WeakMap<Tuples, RunTokens>>();

export function tokensOf(run: Trained, evidence: Evidence): RunTokens {
  let ofEvidence = known.get(evidence);
  if (!ofEvidence) known.set(evidence, (ofEvidence = new WeakMap()));
  let found = ofEvidence.get(run.tuples);
  if (found) return found;
  const { first, tokens } = asExtracted(run, evidence) ?? matched(run, evidence);
  const { count } = run.tuples;
  found = {
    get sections() {
      return evidence.sections;
    },
    sectionOf: evidence.records.section,
    passive: evidence.isFormat1 ? null : evidence.records.passive,
    first,
    tokens,
    keyOf: (token) => evidence.keysOf([token])[0],
    find: (keys, among) => evidence.findTokens(keys, among),
    isQuotable: (row) => first[row + 1] - first[row] <= count[row],
  };
  ofEvidence.set(run.tuples, found);
  return found;
}

type Stretches = Pick<RunTokens, 'first' | 'tokens'>;

/** Most runs have the file's very tuples, which then need not be read. */
function asExtracted({ tuples, data }: Trained, { about, tokenCount }: Evidence): Stretches | null {
  if (data?.hash !== about.hash) return null;
  const first = firstRecords(tuples);
  if (first.at(-1) !== tokenCount) return null;
  const tokens = new Uint32Array(tokenCount);
  for (let token = 0; token < tokenCount; token++) tokens[token] = token;
  return { first, tokens };
}

function matched({ tuples, settings }: Trained, evidence: Evidence): Stretches {
  const { table, start, pool } = pooled(evidence.tuples, settings?.relevantSlots ?? null);
  const twins = twinRows(table, tuples);
  // Pins give one tuple several rows. Each takes its count, and the last the rest.
  const lastRow = new Int32Array(table.count.length);
  twins.forEach((twin, row) => twin >= 0 && (lastRow[twin] = row));
  const next = start.slice();
  const first = new Uint32Array(twins.length + 1);
  const tokens = new Uint32Array(evidence.tokenCount);
  let size = 0;
  twins.forEach((twin, row) => {
    if (twin >= 0) {
      const wanted = lastRow[twin] === row ? Infinity : Math.floor(tuples.count[row]);
      for (const end = Math.min(start[twin + 1], next[twin] + wanted); next[twin] < end; next[twin]++)
        tokens[size++] = pool ? pool[next[twin]] : next[twin];
    }
    first[row + 1] = size;
  });
  return { first, tokens: tokens.subarray(0, size) };
}

/** The extracted tuples as the run sees them. `start` leads into `pool`, or without one straight to the tokens. */
function pooled(extracted: Tuples, relevantSlots: RelevantSlots) {
  const own = firstRecords(extracted);
  if (!relevantSlots) return { table: extracted, start: own, pool: null };
  const table = filterTuples(extracted, { relevantSlots }).tuples;
  const start = firstRecords(table);
  const next = start.slice();
  const pool = new Uint32Array(own[own.length - 1]);
  twinRows(table, blanked(extracted, relevantSlots)).forEach((twin, row) => {
    for (let token = own[row]; token < own[row + 1]; token++) pool[next[twin]++] = token;
  });
  return { table, start, pool };
}

/** The same rows in the same order, with `<NONE>` in the other slots. */
function blanked(tuples: Tuples, relevantSlots: readonly string[]): Tuples {
  const slots = tuples.frames.map(slotNames);
  const heads = tuples.heads.slice();
  tuples.frame.forEach((frame, row) =>
    slots[frame].forEach((slot, at) => {
      if (!relevantSlots.includes(slot)) heads[tuples.firstHead[row] + at] = tuples.words.length;
    }),
  );
  return { ...tuples, words: [...tuples.words, NONE], heads };
}
