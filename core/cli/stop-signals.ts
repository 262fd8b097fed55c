import { constants } from 'node:os';
import { setImmediate } from 'node:timers/promises';

/** Ctrl+C; `kill`, or a scheduler's time limit; a closed terminal. */
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
type StopSignal = (typeof STOP_SIGNALS)[number];

/** A command has heard a signal and put its work in order. The message says how things stand. */
export class Stopped extends Error {
  readonly signal: StopSignal;

  constructor(signal: StopSignal, message: string) {
    super(message);
    this.signal = signal;
  }
}

/** Ends the process as the signal would have, so that a shell's loop stops too. */
export function endBy(signal: StopSignal): void {
  process.removeAllListeners(signal);
  if (process.platform === 'win32') process.exit(128 + constants.signals[signal]);
  process.kill(process.pid, signal);
}

const tidyings: (() => void)[] = [];

/** Tidies up however the process ends, short of being killed outright. */
export function beforeEnd(tidying: () => void): void {
  if (tidyings.push(tidying) > 1) return;
  const tidy = () => tidyings.forEach((each) => each());
  process.once('exit', tidy);
  for (const signal of STOP_SIGNALS) {
    process.once(signal, () => {
      tidy();
      endBy(signal);
    });
  }
}

/** Node tells of a signal only when its event loop polls, which it is sure to do between two of these. */
export async function hearSignals(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

/** Puts off the signals that would end the process, for work that asks after them between its steps. */
export class StopSignals {
  #heard: StopSignal | null = null;
  #isHolding = false;
  readonly #listener = (signal: StopSignal) => (this.#heard ??= signal);

  hold(): void {
    if (!this.#isHolding) for (const signal of STOP_SIGNALS) process.on(signal, this.#listener);
    this.#isHolding = true;
  }

  async heard(): Promise<StopSignal | null> {
    await hearSignals();
    return this.#heard;
  }

  /** Throws `Stopped` if one came meanwhile. */
  async release(): Promise<void> {
    const heard = await this.heard();
    for (const signal of STOP_SIGNALS) process.off(signal, this.#listener);
    if (heard) throw new Stopped(heard, 'Stopped.');
  }
}

/** For work that has programs of its own to end. It throws `Stopped`, with this message, once the work has given way. */
export async function untilStopped<Result>(
  message: string,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const stop = (signal: StopSignal) => controller.abort(new Stopped(signal, message));
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    return await work(controller.signal);
  } catch (error) {
    // The programs may have heard the signal first.
    await hearSignals();
    throw controller.signal.aborted ? controller.signal.reason : error;
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}
