// The .js files here run before anything is installed, on whatever Node the machine has.
import { spawnSync } from 'node:child_process';

/** npm hands its flags down to scripts. These are meant for the outer command, and would break an inner one. */
const OUTER_FLAGS = /^npm_config_(global|location|dry_run|allow_scripts)$/i;

export const calledByBuild = 'VERBSCOPE_BUILDING' in process.env;

/** Runs npm in this folder, and ends the process if it fails. */
export function npm(command) {
  const inherited = Object.entries(process.env).filter(([name]) => !OUTER_FLAGS.test(name));
  const env = { ...Object.fromEntries(inherited), VERBSCOPE_BUILDING: '1' };
  const { status } = spawnSync(`npm ${command}`, { shell: true, env, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
