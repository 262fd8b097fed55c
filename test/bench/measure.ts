import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { builtFile } from '../../core/built-file.ts';
import { workFile } from './inputs.ts';

/** Wall time and peak resident memory of a whole process, by GNU time. */
export function measure(program, ...args) {
  console.error(`  ${[program, ...args].map((word) => String(word).split('/').at(-1)).join(' ')}`);
  const report = workFile('time');
  execFileSync('time', ['-f', '%e %M', '-o', report, program, ...args.map(String)], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const [seconds, kibibytes] = readFileSync(report, 'utf8').split(' ').map(Number);
  return { seconds, megabytes: (kibibytes * 1024) / 1e6 };
}

export const verbscope = (...args) =>
  [process.execPath, builtFile('cli.cjs'), ...args.map(String)] as [string, ...string[]];

export function median(values) {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

export const whole = (value) => Math.round(value).toLocaleString('en');

export function printTable(header, rows) {
  for (const cells of [header, header.map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`);
  console.log();
}
