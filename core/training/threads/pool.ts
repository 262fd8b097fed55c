import { readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { builtFile } from '../../built-file.ts';
import { BOARD_WORDS, type Job, type Task, TaskBoard } from './task-board.ts';

export interface Pool<Phase extends string> {
  /** `ownWork` is done on this thread while the others begin. */
  run(phase: Phase, ownWork?: () => void): void;
  close(): void;
}

let kernels: WebAssembly.Module | undefined;

/** One thread for each scratch space, this one included. Work starts at once; the others join when they are up. */
export function startPool<Phase extends string>(
  memory: WebAssembly.Memory,
  phases: Record<Phase, Task[]>,
  [ownScratch, ...otherScratches]: number[],
): Pool<Phase> {
  kernels ??= new WebAssembly.Module(readFileSync(builtFile('kernels.wasm')));
  const names = Object.keys(phases);
  const board = new Int32Array(new SharedArrayBuffer(BOARD_WORDS * Int32Array.BYTES_PER_ELEMENT));
  const job: Job = { kernels, memory, board, phases: Object.values<Task[]>(phases) };
  const leader = new TaskBoard(job, ownScratch);
  for (const scratch of otherScratches) {
    new Worker(builtFile('kernel-worker.cjs'), { workerData: { job, scratch } }).unref();
  }
  return { run: (phase, ownWork) => leader.run(names.indexOf(phase), ownWork), close: () => leader.close() };
}
