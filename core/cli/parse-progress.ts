import { SingleBar } from 'cli-progress';
import type { ParseProgress } from '../parsing/parse-texts.ts';
import { note } from './terminal.ts';

/** Without a terminal, a line this often. */
const MILLISECONDS_PER_LINE = 10_000;
const STAGES = { reading: 'Reading', parsing: 'Parsing', writing: 'Writing' };

export function parseProgress(): { show: (progress: ParseProgress) => void; close: () => void } {
  const bar = process.stderr.isTTY
    ? new SingleBar({ format: '{bar} {status}', barsize: 24, linewrap: true })
    : null;
  let last = performance.now();
  return {
    show({ stage, share, secondsLeft: seconds }) {
      const left =
        seconds === null
          ? ''
          : `, ${seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`} left`;
      const status = `${STAGES[stage]}: ${Math.floor(100 * share)}%${left}`;
      if (bar?.isActive) bar.update(share, { status });
      else if (bar) bar.start(1, share, { status });
      else if (performance.now() - last >= MILLISECONDS_PER_LINE) {
        note(status);
        last = performance.now();
      }
      if (stage === 'writing' && share === 1) bar?.stop();
    },
    close: () => bar?.stop(),
  };
}
