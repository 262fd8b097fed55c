import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Alignment } from '../../analysis/compare/align.ts';
import { ComparedSlot } from '../../analysis/compare/compared-slot.ts';
import { linksOf } from '../../analysis/compare/links.ts';
import type { ComparedRun } from '../../analysis/compare/pairing.ts';
import { bytesOf, type Model } from '../../model/model.ts';
import type { SlotSide } from '../api/compare.ts';
import { seedsOf } from '../api/runs.ts';
import type { Library } from '../library/library.ts';
import type { EngineParts } from '../parts.ts';
import type { Tasks } from '../workers/job-worker.ts';
import { runTask } from '../workers/run-task.ts';
import { comparedRun } from './compare-runs.ts';

const MOST_SEED_BYTES = 256e6;

type Question = 'align' | 'agreement' | 'changes' | 'alternations';

/** Does the long part of comparing on worker threads. A run's model never changes, so the answers are kept. */
export class Comparisons {
  readonly #library: Library;
  readonly #evidence: EngineParts['evidence'];
  readonly #home: string;
  readonly #answers = new LRUCache<string, Promise<unknown>>({ max: 24 });
  readonly #alignments = new LRUCache<string, Promise<Alignment>>({ max: 500 });
  /** Without their tuples and their state of training, which are most of a run. */
  readonly #seeds = new LRUCache<string, Model>({ maxSize: MOST_SEED_BYTES, sizeCalculation: bytesOf });

  constructor({ library, evidence, home }: Pick<EngineParts, 'library' | 'evidence' | 'home'>) {
    this.#evidence = evidence;
    this.#library = library;
    this.#home = home;
  }

  /** `version` names whatever else the answer depends on. */
  ask<Name extends Question>(task: Name, input: Parameters<Tasks[Name]>[1], version: unknown = null) {
    const key = JSON.stringify([task, input, version]);
    const options = { home: this.#home, signal: new AbortController().signal };
    const answer = this.#answers.get(key) ?? remember(this.#answers, key, runTask(task, input, options));
    return answer as Promise<Awaited<ReturnType<Tasks[Name]>>>;
  }

  align(run: string, others: string[]): Promise<Alignment[]> {
    const missing = others.filter((other) => !this.#alignments.has(run + other));
    const batch = missing.length > 0 && this.ask('align', { run, others: missing });
    return Promise.all(
      others.map((other) =>
        batch && missing.includes(other)
          ? remember(
              this.#alignments,
              run + other,
              batch.then((all) => all[missing.indexOf(other)]),
            )
          : this.#alignments.get(run + other)!,
      ),
    );
  }

  open(run: string): ComparedRun {
    const stores = { library: this.#library, evidence: this.#evidence };
    return comparedRun(stores, this.family(run), (id) => this.#modelOf(id));
  }

  changes(a: string, b: string) {
    const sentences = [a, b].map((run) => this.#evidence.of(run)?.about);
    return this.ask('changes', { a: this.family(a), b: this.family(b) }, sentences);
  }

  /** The run's id, and then those of its other seeds. */
  family(run: string): string[] {
    return seedsOf({ ...this.#library.record(run), id: run }, this.#library.list()).map(({ id }) => id);
  }

  /**
   * A slot in each other seed that has it. For a cluster, that is the slot of its match. Where the cluster that it is
   * held against is one of its parts in another seed, that part stands for the seed: such a split is seed variation too.
   */
  async otherSeeds({ run, ...scope }: SlotSide, opposite: SlotSide): Promise<ComparedSlot[]> {
    const others = this.family(run).slice(1);
    const alignments = scope.clusters && (await this.align(run, others));
    const mixes = [];
    for (const [at, id] of others.entries()) {
      const matchesOf = (alignment: Alignment, cluster: number) => {
        const links = linksOf(alignment).filter(({ kind, a }) => kind !== 'unmatched' && a === cluster);
        const part = links.find(
          ({ b }) => id === opposite.run && b !== null && opposite.clusters?.includes(b),
        );
        return (part ?? alignment.pairs.find(({ a }) => a === cluster))?.b ?? [];
      };
      const clusters = alignments && scope.clusters!.flatMap((cluster) => matchesOf(alignments[at], cluster));
      if (clusters?.length === 0) continue;
      await setImmediate();
      mixes.push(ComparedSlot.of(this.#modelOf(id), { ...scope, clusters }));
    }
    return mixes.filter((mix) => mix !== null);
  }

  #modelOf(seed: string): Model {
    const model = this.#seeds.get(seed) ?? this.#library.open(seed).model;
    this.#seeds.set(seed, model);
    return model;
  }
}

/** A failure is forgotten, so that asking again tries again. */
function remember<Answer>(
  cache: { set(key: string, answer: Promise<Answer>): unknown; delete(key: string): unknown },
  key: string,
  answer: Promise<Answer>,
) {
  cache.set(key, answer);
  answer.catch(() => cache.delete(key));
  return answer;
}
