import { limitOf, MAX_CLUSTERS, MAX_UNPACKED_BYTES, sizeLimitOf } from '../base/limits.ts';
import { UserError } from '../base/user-error.ts';

/** Gathers p(word | cluster) from a text format, in any order. What is never set is 0. */
export class WordTable {
  /** Pairs of cluster and probability, by word. */
  readonly #entries = new Map<string, number[]>();

  /** Call it before `finish`: a short text can name many clusters and many words, and the tables hold their product. */
  static checkSize(tables: WordTable[], clusterCount: number): void {
    if (clusterCount > MAX_CLUSTERS)
      throw new UserError(`The model has more than ${limitOf(MAX_CLUSTERS, 'clusters')}.`);
    const words = tables.reduce((sum, table) => sum + table.#entries.size, 0);
    if (words * clusterCount * Float32Array.BYTES_PER_ELEMENT <= MAX_UNPACKED_BYTES) return;
    throw new UserError(
      `${words} words in ${clusterCount} clusters would take more than ${sizeLimitOf(MAX_UNPACKED_BYTES)}.`,
    );
  }

  set(word: string, cluster: number, probability: number): void {
    const entries = this.#entries.get(word);
    if (entries) entries.push(cluster, probability);
    else this.#entries.set(word, [cluster, probability]);
  }

  /** `wordProb` is [word × cluster]. */
  finish(clusterCount: number): { words: string[]; wordProb: Float32Array } {
    const wordProb = new Float32Array(this.#entries.size * clusterCount);
    [...this.#entries.values()].forEach((entries, word) => {
      for (let i = 0; i < entries.length; i += 2) wordProb[word * clusterCount + entries[i]] = entries[i + 1];
    });
    return { words: [...this.#entries.keys()], wordProb };
  }
}
