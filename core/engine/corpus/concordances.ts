import { LRUCache } from 'lru-cache';
import { type Concordance, concordance, type LineRequest } from '../../analysis/concordance/concordance.ts';
import type { Source } from '../../analysis/concordance/line-list.ts';
import { prepareUses } from '../../analysis/uses.ts';
import { finishInSlices } from '../../base/steps.ts';
import { editsOf } from '../../run/entry-edits.ts';

interface Kept {
  /** What the lines were worked out from. They hold while all of it is the same. */
  basis: unknown[];
  found: Promise<Concordance>;
}

/** The last few concordances, so that scrolling through one only reads its next lines. */
export class Concordances {
  readonly #kept = new LRUCache<string, Kept>({
    max: 4,
    ttl: 10 * 60_000,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });

  of(source: Source, request: LineRequest & { run: string }): Promise<Concordance> {
    const { run, evidence } = source;
    const edits = request.verb && request.reading ? editsOf(run, request.verb) : null;
    const basis = [run.tuples, evidence, evidence.sections, edits];
    const key = JSON.stringify(request);
    const kept = this.#kept.get(key);
    if (kept?.basis.every((part, at) => part === basis[at])) return kept.found;
    const found = prepareUses(run, request).then(() => finishInSlices(concordance(source, request)));
    this.#kept.set(key, { basis, found });
    found.catch(() => this.#kept.delete(key));
    return found;
  }
}
