import { UserError } from '../../base/user-error.ts';
import type { EngineEvent } from '../api/index.ts';
import type { UnsavedRun } from '../api/troubles.ts';
import { describeFailure } from '../failure.ts';
import type { Library } from '../library/library.ts';
import type { PackedRun } from '../library/packed-run.ts';

/** A finished run that the library could not take. It carries the run from its worker to the engine. */
export class UnsavedError extends UserError {
  readonly run: PackedRun;

  constructor(message: string, run: PackedRun) {
    super(message);
    this.run = run;
  }
}

/** For the end of a training, whose result must not be lost. */
export function shelveTrained(library: Library, run: PackedRun): void {
  try {
    library.add(run);
  } catch (error) {
    throw new UnsavedError(describeFailure(error), run);
  }
}

/** Holds such runs in memory until the user has saved or discarded them. */
export class UnsavedRuns {
  readonly #held = new Map<string, UnsavedError>();
  readonly #emit: (event: EngineEvent) => void;

  constructor(emit: (event: EngineEvent) => void) {
    this.#emit = emit;
  }

  list(): UnsavedRun[] {
    return Array.from(this.#held, ([id, { run, message }]) => ({
      id,
      name: run.record.name,
      failure: message,
    }));
  }

  /** For `promise.catch`: keeps the error's run, if it has one, and fails on. */
  hold(error: unknown): never {
    if (!(error instanceof UnsavedError)) throw error;
    this.#held.set(error.run.id, error);
    this.#emit({ type: 'unsaved-changed' });
    throw new UserError(`The run is trained, but could not be saved. ${error.message}`);
  }

  get(id: string): PackedRun {
    const run = this.#held.get(id)?.run;
    if (!run) throw new UserError('This run has been saved or discarded meanwhile.');
    return run;
  }

  release(id: string): void {
    if (this.#held.delete(id)) this.#emit({ type: 'unsaved-changed' });
  }
}
