import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { CAP_MB, capped } from '../fuzz/capped.ts';
import { OVERSIZED } from '../fuzz/oversized.ts';
import { workFile } from './inputs.ts';
import { printTable, whole } from './measure.ts';

/** How long a whole process takes to refuse input past each limit, and its peak resident memory, by GNU time. */
export async function limits() {
  const [cwd, report] = [workFile('limits'), workFile('time')];
  mkdirSync(cwd);
  const rows = [];
  for (const { what, args, message, write } of OVERSIZED) {
    await write(cwd);
    const timed = ['-q', '-f', '%e %U %S %M', '-o', report, ...capped(...args)];
    const { stderr } = spawnSync('time', timed, { cwd, encoding: 'utf8' });
    if (!stderr?.includes(message)) throw new Error(`${what} was not refused. ${stderr}`);
    const [seconds, user, system, kibibytes] = readFileSync(report, 'utf8').split(' ').map(Number);
    rows.push([what, seconds.toFixed(2), (user + system).toFixed(2), whole((kibibytes * 1024) / 1e6)]);
  }
  printTable([`Refused under a cap of ${whole(CAP_MB)} MB`, 'Seconds', 'CPU seconds', 'Peak MB'], rows);
}
