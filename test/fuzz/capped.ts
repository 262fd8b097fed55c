import { spawnSync } from 'node:child_process';

export const CAP_MB = 1000;
/** V8 reserves this for each thread's code and hardly touches it, but the cap counts it. */
const CODE_RANGE_KIB = 512 * 1024;
const CAP_KIB = Math.floor((CAP_MB * 1e6) / 1024) + CODE_RANGE_KIB;

/** The command that runs Node with these arguments, where Linux gives it no more than `CAP_MB` of memory. */
export function capped(...args) {
  return ['sh', '-c', `ulimit -d ${CAP_KIB} && exec "$@"`, 'sh', process.execPath, ...args];
}

/** `timeout` only ends a hang, which the test runner cannot do. */
export function runCapped(args, { cwd = process.cwd(), timeout = 150_000 } = {}) {
  const [program, ...rest] = capped(...args);
  return spawnSync(program, rest, { cwd, timeout, encoding: 'utf8' });
}
