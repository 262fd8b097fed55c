import { UserError } from '../../base/user-error.ts';
import { outgrown } from '../layout/arena.ts';

/** The exports of kernels/index.ts. */
export type Kernel =
  | 'openFrame'
  | 'loadWords'
  | 'descend'
  | 'countTuples'
  | 'estimateWords'
  | 'weighNouns'
  | 'ascend'
  | 'gatherVerbs'
  | 'estimateVerbs'
  | 'estimateEdges';

/** Calls that one thread makes in order. They may hand results on in its scratch space. */
export type Task = [kernel: Kernel, record: number][];

/** What every thread of a job gets. */
export interface Job {
  kernels: WebAssembly.Module;
  memory: WebAssembly.Memory;
  /** The tasks of one phase may run in any order, and at once. They are taken from the end. */
  phases: Task[][];
  /** Three shared words, named below. */
  board: Int32Array;
}

/** The phase in the high bits and its unclaimed tasks in the low ones: one word, so that a claim is atomic. */
const OPEN = 0;
const UNFINISHED = 1;
const FAILED = 2;
export const BOARD_WORDS = 3;
const TASK_BITS = 24;
const TASK_MASK = 2 ** TASK_BITS - 1;
const CLOSED = -1;
const FAILURES = { fault: 1, memory: 2 };

/** One thread's view of the board on which a job's threads share out tasks. */
export class TaskBoard {
  readonly #job: Job;
  readonly #scratch: number;
  readonly #kernels: Record<Kernel, (record: number, scratch: number) => void>;

  constructor(job: Job, scratch: number) {
    this.#job = job;
    this.#scratch = scratch;
    const outOfMemory = () => {
      throw outgrown();
    };
    const { exports } = new WebAssembly.Instance(job.kernels, {
      env: { memory: job.memory },
      room: { outOfMemory },
    });
    this.#kernels = exports as Record<Kernel, (record: number, scratch: number) => void>;
  }

  /** For the leading thread: opens a phase, does its own work, joins in, and returns when all of it is done. */
  run(phase: number, ownWork?: () => void): void {
    const { board, phases } = this.#job;
    Atomics.store(board, UNFINISHED, phases[phase].length);
    Atomics.store(board, OPEN, (phase << TASK_BITS) | phases[phase].length);
    Atomics.notify(board, OPEN);
    ownWork?.();
    this.#work();
    for (let left; (left = Atomics.load(board, UNFINISHED)) > 0;) Atomics.wait(board, UNFINISHED, left);
    const failure = Atomics.load(board, FAILED);
    if (failure) throw failure === FAILURES.memory ? outgrown() : new Error('A training thread failed.');
  }

  /** For the other threads: works on whatever is opened, until the board closes. */
  serve(): void {
    for (let idle; (idle = this.#work()) !== CLOSED;) Atomics.wait(this.#job.board, OPEN, idle);
  }

  close(): void {
    Atomics.store(this.#job.board, OPEN, CLOSED);
    Atomics.notify(this.#job.board, OPEN);
  }

  /** Runs tasks until none is left to claim, and returns the word that said so. */
  #work(): number {
    const { board, phases } = this.#job;
    for (;;) {
      const open = Atomics.load(board, OPEN);
      if (open === CLOSED || (open & TASK_MASK) === 0) return open;
      if (Atomics.compareExchange(board, OPEN, open, open - 1) !== open) continue;
      try {
        for (const [kernel, record] of phases[open >> TASK_BITS][(open & TASK_MASK) - 1]) {
          this.#kernels[kernel](record, this.#scratch);
        }
      } catch (error) {
        Atomics.store(board, FAILED, error instanceof UserError ? FAILURES.memory : FAILURES.fault);
        if (!(error instanceof UserError)) throw error;
      } finally {
        if (Atomics.sub(board, UNFINISHED, 1) === 1) Atomics.notify(board, UNFINISHED);
      }
    }
  }
}
