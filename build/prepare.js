// npm's `prepare` script: builds a checkout that has no build, for `npm link` and installs from git.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { calledByBuild, npm } from './npm.js';

/** The build writes this last. */
const PROOF_OF_BUILD = 'dist/THIRD-PARTY-NOTICES.md';

/**
 * To install from git with --global, npm links its temporary clone into the global folder, unpacks through
 * that link, and deletes the clone (https://github.com/npm/cli/issues/6984). This puts back the empty folder.
 */
function undoLinkToTemporaryClone() {
  const clone = realpathSync('.');
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix || !basename(clone).startsWith('git-clone')) return;
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'verbscope');
  if (!existsSync(installed) || realpathSync(installed) !== clone) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

undoLinkToTemporaryClone();
if (!calledByBuild && !existsSync(PROOF_OF_BUILD)) npm('run build');
