import { expect } from 'vitest';
import { scopeMethods } from '../../../core/engine/api/scope.ts';
import { wordMethods } from '../../../core/engine/api/words.ts';
import { scopeHandlers } from '../../../core/engine/scope/handlers.ts';
import { wordHandlers } from '../../../core/engine/words/handlers.ts';
import { lscRun } from '../../../core/formats/lsc/lsc-run.ts';
import { run } from '../kitchen.ts';

export const near = (value) => expect.closeTo(value, 5);

/** Calls a method of the Words view on a run. */
export async function ask(name, input, source = run) {
  const handlers = { ...wordHandlers(() => source), ...scopeHandlers(() => source) };
  return handlers[name](
    { ...wordMethods, ...scopeMethods }[name].input.parse({ run: 'a'.repeat(20), ...input }),
  );
}

export const bare = { ...run, tuples: null };

/** Two clusters of equal size: "eat, have bread, ice cream" and "drive, have car". */
export const lsc = lscRun(Float64Array.of(0.5, 0.5), [
  { words: ['eat', 'drive', 'have'], wordProb: Float32Array.of(0.25, 0, 0, 0.75, 0.75, 0.25) },
  { words: ['bread', 'car', 'ice cream'], wordProb: Float32Array.of(0.75, 0, 0, 1, 0.25, 0) },
]);
