import { existsSync, statSync } from 'node:fs';
import { writeWhole } from '../../base/write-whole.ts';
import type { Evidence } from '../../corpus/evidence/evidence.ts';
import { holdsCounted } from '../../corpus/evidence/match.ts';
import type { Library } from '../library/library.ts';
import type { Stores } from '../library/stores.ts';

/** 0.2.0 left no mark on what was attached. What it copied in unasked came with its run, or before it. */
const MILLISECONDS_TO_COPY = 10_000;

const verdicts = new WeakMap<Evidence, boolean>();
const markOf = (path: string) => `${path}.attached`;

/**
 * A run's sentences, or null. A library of 0.2.0 may hold some that merely lay beside the run's file and are not those
 * that were counted. They stay in its folder, and are not used.
 */
export function sentencesOf({ library, evidence }: Stores, run: string): Evidence | null {
  const found = evidence.open(run);
  if (!found) return null;
  const belongs =
    verdicts.get(found) ??
    (found.about.hash === library.record(run).dataHash ||
      wasAttached(library, run) ||
      holdsCounted(found, library.open(run)));
  verdicts.set(found, belongs);
  return belongs ? found : null;
}

/** For sentences that the user has chosen, which may be more or fewer than were counted. */
export function attachSentences({ library, evidence }: Stores, path: string, run: string): void {
  // First, so that no reader judges them as unasked meanwhile.
  writeWhole(markOf(library.evidencePath(run)), '');
  evidence.share(path, run);
}

/** To this run, or to one that it has the very file from. */
function wasAttached(library: Library, run: string): boolean {
  const all = library.includingBin();
  const own = statSync(all.evidencePath(run));
  return [...library.list(), ...library.listDeleted()].some(({ id, created }) => {
    const path = all.evidencePath(id);
    const its = statSync(path, { throwIfNoEntry: false });
    if (its?.size !== own.size || its.mtimeMs !== own.mtimeMs) return false;
    return existsSync(markOf(path)) || its.mtimeMs > created + MILLISECONDS_TO_COPY;
  });
}
