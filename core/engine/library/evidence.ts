import { existsSync, statSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import { copyWhole, linkWhole } from '../../base/link-whole.ts';
import { writeWhole } from '../../base/write-whole.ts';
import { Evidence } from '../../corpus/evidence/evidence.ts';
import { holdsCounted } from '../../corpus/evidence/match.ts';
import { passAddedKeys } from '../../corpus/metadata/added-file.ts';
import type { Library } from './library.ts';

/** 0.2.0 left no mark on what was attached. What it copied in unasked came with its run, or before it. */
const MILLISECONDS_TO_COPY = 10_000;

const markOf = (path: string) => `${path}.attached`;

/**
 * The sentences behind runs. Each run has them in its own folder, so they go to the bin and away with it.
 * Runs on the same data share one file by hard links.
 */
export class RunEvidence {
  readonly #library: Library;
  readonly #open = new LRUCache<string, Evidence>({ max: 4 });
  readonly #verdicts = new WeakMap<Evidence, boolean>();

  constructor(library: Library) {
    this.#library = library;
  }

  has(run: string): boolean {
    return existsSync(this.#library.evidencePath(run));
  }

  /**
   * The one way to a run's sentences; null where it has none. A library of 0.2.0 may hold some that merely lay beside
   * the run's file and are not those that were counted. They stay in its folder, and are not used.
   */
  of(run: string): Evidence | null {
    const found = this.#read(run);
    if (!found) return null;
    const belongs =
      this.#verdicts.get(found) ??
      (found.about.hash === this.#library.record(run).dataHash ||
        this.#wasAttached(run) ||
        holdsCounted(found, this.#library.open(run)));
    this.#verdicts.set(found, belongs);
    return belongs ? found : null;
  }

  /** For sentences inside the library that the user has chosen, which may be more or fewer than were counted. */
  attach(path: string, run: string): void {
    // First, so that no reader judges them as unasked meanwhile.
    writeWhole(markOf(this.#library.evidencePath(run)), '');
    this.share(path, run);
  }

  /** Gives a run the evidence at a path inside the library. */
  share(path: string, run: string): void {
    linkWhole(path, this.#library.evidencePath(run));
    passAddedKeys(path, this.#library.evidencePath(run));
  }

  /** For a file of the user's, which may change or move. */
  copyIn(path: string, run: string): void {
    copyWhole(path, this.#library.evidencePath(run));
    passAddedKeys(path, this.#library.evidencePath(run));
  }

  #read(run: string): Evidence | null {
    const path = this.#library.evidencePath(run);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return null;
    // Another thread may have attached another corpus meanwhile.
    const key = [run, stats.ino, stats.size, stats.mtimeMs].join();
    const evidence = this.#open.get(key) ?? new Evidence(path);
    this.#open.set(key, evidence);
    evidence.noticeAddedKeys();
    return evidence;
  }

  /** To this run, or to one that it has the very file from. */
  #wasAttached(run: string): boolean {
    const library = this.#library;
    const all = library.includingBin();
    const own = statSync(all.evidencePath(run));
    return [...library.list(), ...library.listDeleted()].some(({ id, created }) => {
      const path = all.evidencePath(id);
      const its = statSync(path, { throwIfNoEntry: false });
      if (its?.size !== own.size || its.mtimeMs !== own.mtimeMs) return false;
      return existsSync(markOf(path)) || its.mtimeMs > created + MILLISECONDS_TO_COPY;
    });
  }
}
