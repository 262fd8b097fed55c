import { setImmediate } from 'node:timers/promises';

/** Long work that yields wherever it may be paused. */
export type Steps<Result> = Generator<void, Result, void>;

const SLICE_MS = 15;

export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Lets other questions be answered in between. */
export async function finishInSlices<Result>(steps: Steps<Result>): Promise<Result> {
  for (let began = performance.now(); ;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - began < SLICE_MS) continue;
    await setImmediate();
    began = performance.now();
  }
}
