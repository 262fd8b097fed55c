import { existsSync, statSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import { copyWhole, linkWhole } from '../../base/link-whole.ts';
import { Evidence } from '../../corpus/evidence/evidence.ts';
import type { Library } from './library.ts';

/**
 * The sentences behind runs. Each run has them in its own folder, so they go to the bin and away with it.
 * Runs on the same data share one file by hard links.
 */
export class RunEvidence {
  readonly #library: Library;
  readonly #open = new LRUCache<string, Evidence>({ max: 4 });

  constructor(library: Library) {
    this.#library = library;
  }

  has(run: string): boolean {
    return existsSync(this.#library.evidencePath(run));
  }

  /** Null where the run has no sentences. Pass the run's `relevantSlots` setting to the queries. */
  open(run: string): Evidence | null {
    const path = this.#library.evidencePath(run);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return null;
    // Another thread may have attached another corpus meanwhile.
    const key = [run, stats.ino, stats.size, stats.mtimeMs].join();
    const evidence = this.#open.get(key) ?? new Evidence(path);
    this.#open.set(key, evidence);
    return evidence;
  }

  /** Gives a run the evidence at a path inside the library. */
  share(path: string, run: string): void {
    linkWhole(path, this.#library.evidencePath(run));
  }

  /** For a file of the user's, which may change or move. */
  copyIn(path: string, run: string): void {
    copyWhole(path, this.#library.evidencePath(run));
  }
}
