import { SingleBar } from 'cli-progress';
import type { Progress } from '../run/train.ts';
import { counted, type Log, note } from './terminal.ts';

/** Without a terminal, a line for every so many iterations. */
const ITERATIONS_PER_LINE = 10;

export interface ProgressDisplay {
  show: (progress: Progress) => void;
  close?: () => void;
}

export function progressLines(log: Log, every = 1): ProgressDisplay {
  return {
    show(progress) {
      const { iteration, lastIteration } = progress;
      if (iteration % every !== 0 && iteration !== lastIteration) return;
      log(`Iteration ${iteration} of ${lastIteration}: ${describeFit(progress)}`);
    },
  };
}

export function progressOnStandardError(): ProgressDisplay {
  if (!process.stderr.isTTY) return progressLines(note, ITERATIONS_PER_LINE);
  // Left to itself the bar turns line wrapping off, and Ctrl+C would leave the terminal so.
  const bar = new SingleBar({ format: '{bar} {value}/{total}  {status}', barsize: 24, linewrap: true });
  return {
    show(progress) {
      const status = `${describeFit(progress)}, ${Math.ceil(progress.secondsLeft)} s left`;
      if (bar.isActive) bar.update(progress.iteration, { status });
      else bar.start(progress.lastIteration, progress.iteration, { status });
    },
    close: () => bar.stop(),
  };
}

function describeFit({ bits, keptEdges }: Progress): string {
  return `${bits.toFixed(3)} bits a token${keptEdges > 0 ? `, ${counted(keptEdges, 'kept edge')}` : ''}`;
}
